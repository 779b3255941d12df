//! Random use of the whole window. `HANOI_SOAK_EVENTS` makes the run longer, and
//! `HANOI_SOAK_SEED` makes it another.

use eframe::egui::{MouseWheelSource, MouseWheelUnit, TouchPhase};
use fastrand::Rng;

use super::*;
use crate::files::settings::Tab;
use crate::play::Command;
use crate::testing::from_environment;
use crate::ui::dialogs::Dialog;
use crate::ui::request::{Page, Request, Setting};

const KEYS: &str = "1 1 1 2 2 2 3 3 3 4 Escape Escape H Space ArrowLeft ArrowRight PageUp PageDown Home End Z X I I O U D F S L J K R Tab \
    Tab Enter ArrowUp Backspace ctrl+Z ctrl+Z ctrl+Y ctrl+R ctrl+N ctrl+L ctrl+Comma ctrl+Plus ctrl+Minus F1 F11 M ctrl+S";
const PASTED: [&str; 8] = [
    "classic:ABBBB:BAAAA",
    "adjacent:AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA:C",
    "cyclic:ABC:B",
    "four-pegs:ABCDABC:DDDDDDA",
    "classic:A:A",
    "A->C\nA->B\nA->B\n",
    "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\nagain\n1 2\n",
    "::",
];

fn random_events(window: &mut Window, random: &mut Rng) -> Vec<Event> {
    let screen = window.0.ctx.content_rect().expand(30.0);
    let controls = window.0.ctx.interactive_rects_last_pass();
    let mut place = || {
        let within = random.choice(&controls).filter(|_| random.u8(..5) > 0).unwrap_or(&screen);
        within.lerp_inside(vec2(random.f32(), random.f32()))
    };
    let here = place();
    let there = place();
    let commands = [
        Command::ToggleTipOnly.into(),
        Command::SetDisks(64).into(),
        Command::SetDisks(8).into(),
        Request::Set(Setting::Tab(Tab::Code)),
        Request::Show(Page::Records),
        Request::Show(Page::Export),
        Request::Show(Page::Keys),
        Request::StartSpeedPlay,
        Request::Set(Setting::SpeedPlay(false)),
        Request::ToggleBlindfold,
        Request::ToggleLearn,
        Command::Replay.into(),
        Command::Retry(1).into(),
        Command::LeaveTrip.into(),
        Request::Show(Page::Journey),
    ];
    match random.u8(..100) {
        0..16 => click(here),
        16..28 => super::touching::swipe(here, here).concat(),
        28..32 => super::touching::swipe(here, there).concat(),
        32..36 => flick(here, there),
        36..42 => vec![Event::PointerMoved(here), button(here, random.bool())],
        42..48 => vec![Event::PointerMoved(here)],
        48..88 => keys(random.choice(KEYS.split_whitespace().collect::<Vec<_>>()).unwrap()),
        88..91 => {
            let delta = vec2(0.0, random.f32() * 2000.0 - 1000.0);
            vec![Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta,
                phase: TouchPhase::Move,
                source: MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            }]
        }
        91..93 => vec![Event::Text(
            random.choice(["7", "B", "d", "99999999999999999999", "-"]).unwrap().into(),
        )],
        93 => vec![Event::Paste(random.choice(PASTED).unwrap().into())],
        94 => vec![Event::PointerGone, Event::WindowFocused(random.bool())],
        95..97 => {
            let scale = if random.bool() { 0.2 } else { 1.0 };
            let size =
                vec2(200.0 + random.f32() * 3640.0 * scale, 160.0 + random.f32() * 2000.0 * scale);
            let zoom = window.0.ctx.zoom_factor();
            window.0.set_size(size / zoom);
            Vec::new()
        }
        97 => {
            window.0.state_mut().execute(Command::Lesson(
                random.choice(crate::lesson::Part::all().collect::<Vec<_>>()).unwrap(),
            ));
            Vec::new()
        }
        _ => {
            window.0.state_mut().execute(random.choice(commands).unwrap());
            Vec::new()
        }
    }
}

#[test]
fn no_input_panics_and_the_board_always_settles_on_the_game() {
    let wanted = from_environment("HANOI_SOAK_EVENTS", 4000);
    let seed = from_environment("HANOI_SOAK_SEED", 1);
    let mut random = Rng::with_seed(seed);
    fastrand::seed(seed);
    let mut window = Window::with(&tower(3), Settings { learn_open: true, ..Settings::default() });
    let mut sent = 0;
    let mut checked_at = 0;
    let mut puzzles = std::collections::HashSet::new();
    while sent < wanted {
        let events: Vec<Event> =
            (0..random.u8(1..4)).flat_map(|_| random_events(&mut window, &mut random)).collect();
        sent += events.len() as u64;
        window.0.input_mut().events.extend(events);
        loop {
            window.0.step();
            // Random typing must not choose where a file is written.
            window.0.state_mut().screen.dialog.take_if(|dialog| matches!(dialog, Dialog::Path(_)));
            if window.0.ctx.with_plugin(|queue: &mut crate::ui::app::input_queue::InputQueue| {
                !queue.is_behind()
            }) == Some(true)
            {
                break;
            }
        }
        puzzles.insert(window.app().play.game().puzzle());
        if sent > checked_at + 150 {
            checked_at = sent;
            window.0.state_mut().execute(Command::Interrupt);
            window.wait(1.3).assert_picture_is_true();
        }
    }
    assert!(puzzles.len() > 10, "the soak got stuck");
}
