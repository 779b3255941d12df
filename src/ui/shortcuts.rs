//! The one table of keys. Input, menus, tooltips and the help page all read it.

use eframe::egui::{Context, Key, Modifiers};

use super::request::{Page, Request, Setting};
use crate::lesson::program::Stride;
use crate::play::Command;
use crate::puzzle::Peg::{A, B, C, D};
use crate::puzzle::Turn;
use crate::text::{Text, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chord {
    Plain(Key),
    /// The key in this place on a US keyboard, whatever is printed on it.
    Place(Key),
    Ctrl(Key),
    CtrlShift(Key),
}
use Chord::{Ctrl, CtrlShift, Place, Plain};

/// Where a key press fits two chords, the earlier wins.
const GAME: &[(Chord, Command)] = &[
    (Place(Key::Num1), Command::Peg(A)),
    (Place(Key::Num2), Command::Peg(B)),
    (Place(Key::Num3), Command::Peg(C)),
    (Place(Key::Num4), Command::Peg(D)),
    (Plain(Key::Num1), Command::Peg(A)),
    (Plain(Key::Num2), Command::Peg(B)),
    (Plain(Key::Num3), Command::Peg(C)),
    (Plain(Key::Num4), Command::Peg(D)),
    (Plain(Key::Escape), Command::Escape),
    (Plain(Key::ArrowRight), Command::Forward),
    (Plain(Key::PageDown), Command::Forward),
    (Plain(Key::ArrowLeft), Command::Back),
    (Plain(Key::PageUp), Command::Back),
    (Plain(Key::Home), Command::Home),
    (Plain(Key::End), Command::End),
    (CtrlShift(Key::Z), Command::Redo),
    (Ctrl(Key::Y), Command::Redo),
    (Ctrl(Key::Z), Command::Undo),
    (Plain(Key::Z), Command::SendTip(Turn::Left)),
    (Plain(Key::X), Command::SendTip(Turn::Right)),
    (Plain(Key::I), Command::Code(Stride::Into)),
    (Plain(Key::O), Command::Code(Stride::Over)),
    (Plain(Key::U), Command::Code(Stride::Out)),
    (Ctrl(Key::R), Command::Restart),
];

const WINDOW: &[(Chord, Request)] = &[
    (Ctrl(Key::N), Request::Show(Page::NewPuzzle)),
    (CtrlShift(Key::O), Request::OpenFolder),
    (Ctrl(Key::O), Request::Open),
    (Plain(Key::N), Request::NextFile),
    (Plain(Key::P), Request::PreviousFile),
    (Plain(Key::T), Request::Show(Page::Class)),
    (CtrlShift(Key::S), Request::SaveAs),
    (Ctrl(Key::S), Request::Save),
    (Ctrl(Key::C), Request::CopyCode),
    (Ctrl(Key::V), Request::Paste),
    (Ctrl(Key::L), Request::ToggleLearn),
    (Ctrl(Key::Plus), Request::ZoomIn),
    (Ctrl(Key::Equals), Request::ZoomIn),
    (Ctrl(Key::Minus), Request::ZoomOut),
    (Ctrl(Key::Num0), Request::Set(Setting::Zoom(100))),
    (Ctrl(Key::Comma), Request::Show(Page::Settings)),
    (Plain(Key::F1), Request::Show(Page::Help)),
    (Plain(Key::F11), Request::TogglePresentation),
    (Ctrl(Key::Q), Request::Quit),
];

/// Off in speed play, where a slip would void a record.
const HELPING: &[(Chord, Command)] =
    &[(Plain(Key::H), Command::Hint), (Plain(Key::Space), Command::SolveOrPause)];

pub const SPEED_PLAY: &[(Chord, Command)] = &[
    (Place(Key::D), Command::Move(A, B)),
    (Place(Key::F), Command::Move(A, C)),
    (Place(Key::S), Command::Move(B, A)),
    (Place(Key::L), Command::Move(B, C)),
    (Place(Key::J), Command::Move(C, A)),
    (Place(Key::K), Command::Move(C, B)),
    (Place(Key::R), Command::Restart),
];

fn table(speed_play: bool) -> impl Iterator<Item = (Chord, Request)> {
    let game = (if speed_play { SPEED_PLAY } else { HELPING }).iter().chain(GAME);
    game.map(|&(chord, command)| (chord, command.into())).chain(WINDOW.iter().copied())
}

pub fn request_for(
    key: Key,
    place: Option<Key>,
    modifiers: Modifiers,
    speed_play: bool,
) -> Option<Request> {
    let plain = !modifiers.command && !modifiers.ctrl;
    let fits = |chord: Chord| match chord {
        Plain(wanted) => plain && key == wanted,
        Place(wanted) => plain && place.unwrap_or(key) == wanted,
        Ctrl(wanted) => modifiers.command && key == wanted,
        CtrlShift(wanted) => modifiers.command && modifiers.shift && key == wanted,
    };
    table(speed_play).find(|&(chord, _)| !modifiers.alt && fits(chord)).map(|(_, command)| command)
}

/// The keys for a command, as they are written, the main one first.
pub fn keys_for(command: Request, speed_play: bool, ctx: &Context, text: &Text) -> Vec<String> {
    let mut keys: Vec<String> = table(speed_play)
        .filter(|row| row.1 == command)
        .map(|row| row.0.written(ctx, text))
        .collect();
    keys.dedup();
    keys
}

impl Chord {
    pub fn written(self, ctx: &Context, text: &Text) -> String {
        let (Plain(key) | Place(key) | Ctrl(key) | CtrlShift(key)) = self;
        let prefix = match (self, ctx.os().is_mac()) {
            (Plain(_) | Place(_), _) => "",
            (Ctrl(_), false) => "Ctrl+",
            (CtrlShift(_), false) => "Ctrl+Shift+",
            (Ctrl(_), true) => "⌘",
            (CtrlShift(_), true) => "⇧⌘",
        };
        let name = match key {
            Key::Space => return tr!(text, "key-space"),
            Key::Escape => "Esc",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            _ => key.symbol_or_name(),
        };
        format!("{prefix}{name}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_chord_hides_another() {
        for speed_play in [false, true] {
            for (chord, command) in table(speed_play) {
                let (key, modifiers) = match chord {
                    Plain(key) | Place(key) => (key, Modifiers::NONE),
                    Ctrl(key) => (key, Modifiers::COMMAND),
                    CtrlShift(key) => (key, Modifiers::COMMAND | Modifiers::SHIFT),
                };
                assert_eq!(
                    request_for(key, Some(key), modifiers, speed_play),
                    Some(command),
                    "{chord:?}"
                );
            }
        }
    }
}
