//! Everything a person can ask of the window: a command for the game, or something around it.

pub mod chord;
pub mod keymap;
pub mod shortcuts;

use jiff::civil::Date;

use crate::challenge::Difficulty;
use crate::checker::Overrides;
use crate::files::export::Format;
use crate::files::settings::{Tab, ThemeChoice, Topic};
use crate::game::Attempt;
use crate::lesson::listing::Language;
use crate::lesson::program::{Execution, Stride};
use crate::platform::system::IS_BROWSER;
use crate::play::Command;
use crate::puzzle::Turn;
use crate::solver::Solver;
use crate::text::{Text, tr};
use crate::ui::marking::class::{Column, ListId};
use crate::ui::request::chord::Keystroke;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Play(Command),
    Show(Page),
    ToggleLearn,
    /// Opens the Learn panel at Review.
    Review,
    StartSpeedPlay,
    ToggleMute,
    ToggleBlindfold,
    /// Gives the shortcut of this name a key.
    Bind(&'static str, Keystroke),
    ResetKeys,
    /// Of this day's puzzle.
    CopyResult(Date),
    TogglePresentation,
    ZoomIn,
    ZoomOut,
    Set(Setting),
    Open,
    OpenFolder,
    CancelReading,
    Save,
    SaveAs,
    Export(Export),
    CancelExport,
    CopyPicture(Subject),
    SavePicture(Subject),
    CopyListing(Execution),
    CopyCode,
    Paste,
    /// Sets the assignment.
    CheckAgain(Overrides),
    SortClass(Column),
    ShowClassList(ListId),
    NextFile,
    PreviousFile,
    SaveSheet,
    /// Puts another list of the checked file on the board.
    ShowList(usize),
    DismissAlert,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    Records,
    Class,
    Export,
    Picture,
    Settings,
    Keys,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Theme(ThemeChoice),
    Language(Option<&'static str>),
    Zoom(u16),
    ReducedMotion(bool),
    Volume(u8),
    SpeedPlay(bool),
    Ghost(bool),
    Speed(f32),
    Difficulty(Difficulty),
    ShuffleGoal(bool),
    Tab(Tab),
    Wide(bool),
    Topic(Topic),
    CodeLanguage(Language),
    RowsRevealed(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Export {
    pub content: Content,
    pub format: Format,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Content {
    #[default]
    Played,
    /// The moves played with their times, and the refused attempts. It is always CSV.
    Timed,
    BestFinish,
}

/// What a picture for slides shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Board,
    Map,
    Tree,
}

impl From<Command> for Request {
    fn from(command: Command) -> Self {
        Self::Play(command)
    }
}

impl Request {
    /// A page cannot close itself.
    pub fn is_offered(self) -> bool {
        !(IS_BROWSER && self == Self::Quit)
    }

    /// For buttons, menus and the help page.
    pub fn label(self, text: &Text) -> String {
        let id = match self {
            Self::Play(command) => match command {
                Command::Move(from, to) => return format!("{from} → {to}"),
                Command::Peg(peg) => return tr!(text, "command-peg-named", peg = peg),
                Command::Escape | Command::PutBack => "command-escape",
                Command::Interrupt => "command-pause",
                Command::SendTip(Turn::Left) => "command-tip-left",
                Command::SendTip(Turn::Right) => "command-tip-right",
                Command::Hint => "command-hint",
                Command::SolveOrPause | Command::RevealFinish => "command-solve",
                Command::Step => "command-step",
                Command::Forward | Command::ForwardInHistory => "command-forward",
                Command::Back => "command-back",
                Command::Home => "command-home",
                Command::End => "command-end",
                Command::Seek(_) | Command::EndSeek | Command::GoTo(_) => "timeline",
                Command::Code(Stride::Into | Stride::To(_)) => "code-into",
                Command::Code(Stride::Over) => "code-over",
                Command::Code(Stride::Out) => "code-out",
                Command::Code(Stride::Back) => "code-back",
                Command::Undo => "command-undo",
                Command::Redo => "command-redo",
                Command::Restart => "command-restart",
                Command::Start(_) | Command::ShuffleUnder(_) => "play",
                Command::SetDisks(_) => "disks",
                Command::SetGoal(_) => "goal",
                Command::Shuffle => "command-shuffle",
                Command::NextPuzzle => "command-next-puzzle",
                Command::ToggleTipOnly => "command-tip-only",
                Command::ResumeLesson | Command::Lesson(_) => "command-lesson",
                Command::LeaveLesson => "command-leave-lesson",
                Command::Retry(_) => "command-retry",
                Command::EndRetry => "retry-back",
                Command::Replay | Command::ReplayBest(_) => "command-replay",
            },
            Self::Show(page) => return page.title(text),
            Self::ToggleLearn => "command-learn",
            Self::Review => "tab-review",
            Self::StartSpeedPlay => "speed-play",
            Self::ToggleMute => "command-mute",
            Self::ToggleBlindfold => "blindfold",
            Self::Bind(..) => "page-keys",
            Self::ResetKeys => "keys-reset",
            Self::CopyResult(_) => "daily-copy",
            Self::TogglePresentation => "command-presentation",
            Self::ZoomIn => "command-zoom-in",
            Self::ZoomOut => "command-zoom-out",
            Self::Set(Setting::Zoom(_)) => "command-zoom-reset",
            Self::Set(Setting::Theme(ThemeChoice::System)) => "theme-system",
            Self::Set(Setting::Theme(ThemeChoice::Light)) => "theme-light",
            Self::Set(Setting::Theme(ThemeChoice::Dark)) => "theme-dark",
            Self::Set(Setting::Wide(true)) => "learn-widen",
            Self::Set(Setting::Wide(false)) => "learn-narrow",
            Self::Set(_) => "page-settings",
            Self::Open | Self::ShowClassList(_) => "command-open",
            Self::OpenFolder => "command-open-folder",
            Self::SortClass(Column::File) => "class-file",
            Self::SortClass(Column::Verdict) => "class-verdict",
            Self::SortClass(Column::Moves) => "stat-moves",
            Self::SortClass(Column::Diagnosis) => "class-diagnosis",
            Self::NextFile => "class-next",
            Self::PreviousFile => "class-previous",
            Self::SaveSheet => "class-save",
            Self::Save | Self::SavePicture(_) => "command-save",
            Self::SaveAs => "command-save-as",
            Self::Export(_) => "command-export",
            Self::CancelExport | Self::CancelReading => "cancel",
            Self::CopyPicture(_) | Self::CopyListing(_) => "copy",
            Self::CopyCode if IS_BROWSER => "command-copy-link",
            Self::CopyCode => "command-copy-code",
            Self::Paste => "command-paste",
            Self::CheckAgain(_) => "report-infer",
            Self::ShowList(_) => "report-next",
            Self::DismissAlert => "command-dismiss",
            Self::Quit => "command-quit",
        };
        tr!(text, id)
    }
}

impl Export {
    /// How many moves it would hold, if that is known yet.
    pub fn moves(self, attempt: &Attempt, solver: Option<&Solver>) -> Option<u128> {
        match self.content {
            Content::Played => Some(attempt.cursor()),
            Content::Timed => solver.and(Some(attempt.cursor())),
            Content::BestFinish => Some(solver?.distance(attempt.position())),
        }
    }
}

impl Page {
    pub fn title(self, text: &Text) -> String {
        match self {
            Self::Play => tr!(text, "page-play"),
            Self::Keys => tr!(text, "page-keys"),
            Self::Class => tr!(text, "page-class"),
            Self::Records => tr!(text, "page-records"),
            Self::Export => tr!(text, "page-export"),
            Self::Picture => tr!(text, "page-picture"),
            Self::Settings => tr!(text, "page-settings"),
            Self::Help => tr!(text, "page-help"),
        }
    }
}
