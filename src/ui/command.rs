//! Everything a person can ask for, by any means.

use crate::challenge::Difficulty;
use crate::checker::Overrides;
use crate::files::export::Format;
use crate::files::settings::{Tab, ThemeChoice};
use crate::lesson::Chapter;
use crate::puzzle::{Peg, Puzzle, Rules, Turn};
use crate::text::{Text, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Picks up from this peg, or drops on it.
    Peg(Peg),
    /// Backs out of the innermost thing: a held disk, a hint, a retry, presentation mode.
    Escape,
    Move(Peg, Peg),
    SendTip(Turn),
    Hint,
    SolveOrPause,
    Step,
    Forward,
    /// Like `Forward`, but never past the history, as a held key must not run into the answer.
    ForwardInHistory,
    Back,
    Home,
    End,
    Seek(u128),
    /// Lets go of the timeline.
    EndSeek,
    BadMoveNumber,
    Undo,
    Redo,
    Restart,
    Start(Puzzle),
    SetDisks(u8),
    SetGoal(Peg),
    Shuffle,
    ShuffleUnder(Rules),
    NextPuzzle,
    ToggleTipOnly,
    Lesson(Chapter),
    LeaveLesson,
    /// Tries the move with this number again.
    Retry(u128),
    EndRetry,
    Show(Page),
    ToggleLearn,
    TogglePresentation,
    ZoomIn,
    ZoomOut,
    Set(Setting),
    Open,
    Save,
    SaveAs,
    Export(Export),
    CancelExport,
    CopyCode,
    Paste,
    CheckAgain(Overrides),
    /// Puts another list of the checked file on the board.
    ShowList(usize),
    DismissAlert,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    NewPuzzle,
    Records,
    Export,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Theme(ThemeChoice),
    Language(Option<&'static str>),
    Zoom(u16),
    ReducedMotion(bool),
    SpeedPlay(bool),
    Speed(f32),
    Difficulty(Difficulty),
    ShuffleGoal(bool),
    Tab(Tab),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Export {
    /// Else the moves played.
    pub best_finish: bool,
    pub format: Format,
}

impl Command {
    /// For buttons, menus and the help page. Commands that only a picture stands for have none.
    pub fn label(self, text: &Text) -> String {
        match self {
            Self::Peg(_) => tr!(text, "command-peg"),
            Self::Escape => tr!(text, "command-escape"),
            Self::Move(from, to) => format!("{from} → {to}"),
            Self::SendTip(Turn::Left) => tr!(text, "command-tip-left"),
            Self::SendTip(Turn::Right) => tr!(text, "command-tip-right"),
            Self::Hint => tr!(text, "command-hint"),
            Self::SolveOrPause => tr!(text, "command-solve"),
            Self::Step => tr!(text, "command-step"),
            Self::Forward => tr!(text, "command-forward"),
            Self::Back => tr!(text, "command-back"),
            Self::Home => tr!(text, "command-home"),
            Self::End => tr!(text, "command-end"),
            Self::Undo => tr!(text, "command-undo"),
            Self::Redo => tr!(text, "command-redo"),
            Self::Restart => tr!(text, "command-restart"),
            Self::Shuffle | Self::ShuffleUnder(_) => tr!(text, "command-shuffle"),
            Self::NextPuzzle => tr!(text, "command-next-puzzle"),
            Self::ToggleTipOnly => tr!(text, "command-tip-only"),
            Self::Lesson(_) => tr!(text, "command-lesson"),
            Self::LeaveLesson => tr!(text, "command-leave-lesson"),
            Self::Retry(_) => tr!(text, "command-retry"),
            Self::Show(page) => page.title(text),
            Self::ToggleLearn => tr!(text, "command-learn"),
            Self::TogglePresentation => tr!(text, "command-presentation"),
            Self::ZoomIn => tr!(text, "command-zoom-in"),
            Self::ZoomOut => tr!(text, "command-zoom-out"),
            Self::Set(Setting::Zoom(_)) => tr!(text, "command-zoom-reset"),
            Self::Open => tr!(text, "command-open"),
            Self::Save => tr!(text, "command-save"),
            Self::SaveAs => tr!(text, "command-save-as"),
            Self::Export(_) => tr!(text, "command-export"),
            Self::CancelExport => tr!(text, "cancel"),
            Self::CopyCode => tr!(text, "command-copy-code"),
            Self::Paste => tr!(text, "command-paste"),
            Self::DismissAlert => tr!(text, "command-dismiss"),
            Self::Quit => tr!(text, "command-quit"),
            _ => String::new(),
        }
    }
}

impl Page {
    pub fn title(self, text: &Text) -> String {
        match self {
            Self::NewPuzzle => tr!(text, "page-new-puzzle"),
            Self::Records => tr!(text, "page-records"),
            Self::Export => tr!(text, "page-export"),
            Self::Settings => tr!(text, "page-settings"),
            Self::Help => tr!(text, "page-help"),
        }
    }
}
