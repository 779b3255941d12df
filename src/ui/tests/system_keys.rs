//! The keys of each system, pressed as its own keyboard reports them.

use super::*;

const CTRL: Modifiers = Modifiers::CTRL.plus(Modifiers::COMMAND);
const CMD: Modifiers = Modifiers::MAC_CMD.plus(Modifiers::COMMAND);

fn window_on(system: OperatingSystem) -> Window {
    let launch = Launch { puzzle: Some(puzzle(&tower(3))), ..Launch::default() };
    Window::open_on(system, launch, None, Restored::default())
}

fn chord(modifiers: Modifiers, key: Key) -> [Event; 2] {
    [true, false].map(|pressed| key_event(key, modifiers, pressed))
}

#[test]
fn each_system_plays_with_its_own_command_key_and_writes_it_its_own_way() {
    for (system, command, undo) in [
        (OperatingSystem::Nix, CTRL, "Ctrl+Z"),
        (OperatingSystem::Windows, CTRL, "Ctrl+Z"),
        (OperatingSystem::Mac, CMD, "⌘Z"),
    ] {
        let mut window = window_on(system);
        window.keys("1 3 1 2").send(chord(command, Key::Z)).settles_on("AAC", 1);
        window.send(chord(command | Modifiers::SHIFT, Key::Z)).settles_on("ABC", 2);
        window.send(chord(command, Key::R)).settles_on("AAA", 0);
        window.keys("F1").see(undo);
    }
}

#[test]
fn a_mac_keeps_f11_and_its_control_key() {
    let is_presenting = |window: &Window| window.app().appearance.presenting.is_some();
    assert!(is_presenting(window_on(OperatingSystem::Nix).keys("F11")));

    let mut mac = window_on(OperatingSystem::Mac);
    mac.keys("1 3").send(chord(Modifiers::CTRL, Key::Z)).settles_on("AAC", 1);
    assert!(!is_presenting(mac.keys("F11")));
    assert!(is_presenting(mac.send(chord(CMD | Modifiers::CTRL, Key::F))));
}
