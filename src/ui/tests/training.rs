//! Speed play, the blindfold, and keys of the player's own.

use super::*;

fn in_speed_play() -> Window {
    Window::with(&tower(3), Settings { speed_play: true, ..Settings::default() })
}

#[test]
fn no_stray_key_voids_a_run() {
    let mut window = in_speed_play();
    window.keys("F");
    let meant = [Key::S, Key::D, Key::F, Key::J, Key::K, Key::L, Key::R];
    let moves = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::ArrowLeft, Key::PageUp];
    for &key in Key::ALL {
        let plain =
            Some(Modifiers::NONE).filter(|_| !meant.contains(&key) && !moves.contains(&key));
        let ctrl = Some(Modifiers::COMMAND).filter(|_| ![Key::R, Key::Z, Key::Q].contains(&key));
        for modifiers in plain.into_iter().chain(ctrl) {
            window
                .0
                .input_mut()
                .events
                .extend([true, false].map(|down| key_event(key, modifiers, down)));
        }
    }
    window.send([Event::Paste(tower(5))]).see("That key is off");
    for name in ["Hint", "Solve", "Step", "Shuffle", "Learn", "More disks"] {
        window.control(name).focus();
        window.wait(0.1).keys("Enter Space");
    }
    for _ in 0..12 {
        assert!(!window.keys("Tab").0.ctx.text_edit_focused());
    }
    window.strike("ctrl+Z ctrl+Z F D K F S L F").see("Perfect").see("Recent runs");
    assert!(!window.shows("Best time: –"));
}

#[test]
fn the_keys_stay_in_sight_and_a_second_run_is_set_against_the_first() {
    let mut window = in_speed_play();
    window.strike("F").wait(1.0).strike("D K F").see("A → C: F").see("Disk 3: 0:01.250");
    window.strike("S L F R").see("Finish: 0:01.500 to beat");
    window.strike("F").strike("D K F").see("Disk 3: 0:00.250 −1.00");
    window.strike("S L F").see("Best time: 0:00.500").see("Moves per second: 14.00");
    window.see("down from 0:01.500");
}

#[test]
fn a_blindfold_hides_the_disks_from_eye_and_ear_until_the_end() {
    let mut window = in_speed_play();
    window.click("Blindfold").keys("F F").see("Peg A: hidden").see("That move is not allowed");
    assert!(
        !window.shows("disk 1")
            && !window.shows("To go: 6")
            && !window.keys("D").shows("Disk 2 went")
    );
    assert!(!window.click("Learn").click("Map").see("hides this too").shows("to go"));
    window.keys("K F S L F").see("Peg C: disks 3, 2, 1").see("3 of 3 stars");
}

#[test]
fn a_key_is_rebound_with_its_clash_named_and_comes_back_with_a_reset() {
    let home = tempfile::tempdir().unwrap();
    let open = || Window::at_home(home.path(), Launch::default());
    let mut window = open();
    window
        .keys("ctrl+Comma")
        .click("Speed play")
        .click("Keys")
        .click("Restart: R")
        .keys("ShiftLeft Enter");
    window.see("key is reserved").keys("F").see("F is the key for “A → C”").keys("F");
    window
        .see("Restart: F")
        .click("A → C: No key")
        .keys("Space")
        .click("B → A: S")
        .keys("Escape")
        .see("B → A: S");
    drop(window);
    let mut window = open();
    window
        .see("A → C: Space")
        .keys("R Space D K Space S L Space ArrowLeft D")
        .see("Press F to start another");
    window.keys("F").settles_on("AAA", 0).keys("F1").see("Restart: F").keys("Escape");
    window
        .keys("ctrl+Comma")
        .click("Keys")
        .click("Reset all keys")
        .keys("Escape F")
        .settles_on("AAC", 1);
}
