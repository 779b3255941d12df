//! The one table of what keys can do, and their usual keys. The names are stored in the settings.

use eframe::egui::Key;

use crate::lesson::program::Stride;
use crate::play::Command;
use crate::puzzle::Peg::{A, B, C, D};
use crate::puzzle::Turn;
use crate::ui::request::chord::Chord::{self, Ctrl, CtrlShift, MacBoth, Place, Plain};
use crate::ui::request::{Page, Request, Setting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Always,
    SpeedPlay,
    /// Speed play forbids what it asks for, and so may use its key for something else.
    Helping,
    /// Always, on a key that cannot be changed.
    Fixed,
}

#[derive(Debug)]
pub struct Shortcut {
    pub name: &'static str,
    pub request: Request,
    pub usual: &'static [Chord],
    pub scope: Scope,
}

impl Shortcut {
    pub fn is_on(&self, speed_play: bool) -> bool {
        match self.scope {
            Scope::SpeedPlay => speed_play,
            Scope::Helping => !speed_play,
            Scope::Always | Scope::Fixed => true,
        }
    }

    const fn only(mut self, scope: Scope) -> Self {
        self.scope = scope;
        self
    }
}

const fn window(name: &'static str, request: Request, usual: &'static [Chord]) -> Shortcut {
    Shortcut { name, request, usual, scope: Scope::Always }
}

const fn game(name: &'static str, command: Command, usual: &'static [Chord]) -> Shortcut {
    window(name, Request::Play(command), usual)
}

pub static SHORTCUTS: &[Shortcut] = &[
    game("b_to_a", Command::Move(B, A), &[Place(Key::S)]).only(Scope::SpeedPlay),
    game("a_to_b", Command::Move(A, B), &[Place(Key::D)]).only(Scope::SpeedPlay),
    game("a_to_c", Command::Move(A, C), &[Place(Key::F)]).only(Scope::SpeedPlay),
    game("c_to_a", Command::Move(C, A), &[Place(Key::J)]).only(Scope::SpeedPlay),
    game("c_to_b", Command::Move(C, B), &[Place(Key::K)]).only(Scope::SpeedPlay),
    game("b_to_c", Command::Move(B, C), &[Place(Key::L)]).only(Scope::SpeedPlay),
    game("run_again", Command::Restart, &[Place(Key::R)]).only(Scope::SpeedPlay),
    game("peg_a", Command::Peg(A), &[Place(Key::Num1), Plain(Key::Num1)]),
    game("peg_b", Command::Peg(B), &[Place(Key::Num2), Plain(Key::Num2)]),
    game("peg_c", Command::Peg(C), &[Place(Key::Num3), Plain(Key::Num3)]),
    game("peg_d", Command::Peg(D), &[Place(Key::Num4), Plain(Key::Num4)]),
    game("escape", Command::Escape, &[Plain(Key::Escape)]).only(Scope::Fixed),
    game("hint", Command::Hint, &[Plain(Key::H)]).only(Scope::Helping),
    game("solve", Command::SolveOrPause, &[Plain(Key::Space)]).only(Scope::Helping),
    game("forward", Command::Forward, &[Plain(Key::ArrowRight), Plain(Key::PageDown)]),
    game("back", Command::Back, &[Plain(Key::ArrowLeft), Plain(Key::PageUp)]),
    game("home", Command::Home, &[Plain(Key::Home)]),
    game("end", Command::End, &[Plain(Key::End)]),
    game("undo", Command::Undo, &[Ctrl(Key::Z)]),
    game("redo", Command::Redo, &[CtrlShift(Key::Z), Ctrl(Key::Y)]),
    game("restart", Command::Restart, &[Ctrl(Key::R)]),
    game("replay", Command::Replay, &[]),
    game("tip_left", Command::SendTip(Turn::Left), &[Plain(Key::Z)]),
    game("tip_right", Command::SendTip(Turn::Right), &[Plain(Key::X)]),
    game("step_into", Command::Code(Stride::Into), &[Plain(Key::I)]),
    game("step_over", Command::Code(Stride::Over), &[Plain(Key::O)]),
    game("step_out", Command::Code(Stride::Out), &[Plain(Key::U)]),
    window("mute", Request::ToggleMute, &[Plain(Key::M)]),
    window("play", Request::Show(Page::Play), &[Ctrl(Key::N)]),
    window("learn", Request::ToggleLearn, &[Ctrl(Key::L)]),
    window("open", Request::Open, &[Ctrl(Key::O)]),
    window("open_folder", Request::OpenFolder, &[CtrlShift(Key::O)]),
    window("save", Request::Save, &[Ctrl(Key::S)]),
    window("save_as", Request::SaveAs, &[CtrlShift(Key::S)]),
    window("copy", Request::CopyCode, &[Ctrl(Key::C)]).only(Scope::Fixed),
    window("paste", Request::Paste, &[Ctrl(Key::V)]).only(Scope::Fixed),
    window("next_file", Request::NextFile, &[Plain(Key::N)]),
    window("previous_file", Request::PreviousFile, &[Plain(Key::P)]),
    window("class", Request::Show(Page::Class), &[Plain(Key::T)]),
    window("zoom_in", Request::ZoomIn, &[Ctrl(Key::Plus), Ctrl(Key::Equals)]),
    window("zoom_out", Request::ZoomOut, &[Ctrl(Key::Minus)]),
    window("zoom_reset", Request::Set(Setting::Zoom(100)), &[Ctrl(Key::Num0)]),
    window("settings", Request::Show(Page::Settings), &[Ctrl(Key::Comma)]),
    window("help", Request::Show(Page::Help), &[Plain(Key::F1)]),
    window("presentation", Request::TogglePresentation, &[Plain(Key::F11), MacBoth(Key::F)]),
    window("quit", Request::Quit, &[Ctrl(Key::Q)]),
];
