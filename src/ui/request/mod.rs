//! Everything a person can ask of the window: a command for the game, or something around it.

pub mod chord;
pub mod keymap;
mod label;
pub mod shortcuts;

use jiff::civil::Date;

use crate::challenge::Difficulty;
use crate::checker::Assignment;
use crate::files::export::Format;
use crate::files::settings::{Tab, ThemeChoice, Topic};
use crate::lesson::listing::Language;
use crate::lesson::program::{BaseCase, Execution, ParameterOrder};
use crate::platform::system::IS_BROWSER;
use crate::play::{Command, Fact, Intent, Source, Visible};
use crate::puzzle::Position;
use crate::set::PuzzleSet;
use crate::ui::marking::class::{Column, ListId};
use crate::ui::request::chord::Keystroke;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Play(Command),
    Show(Page),
    ToggleLearn,
    StartSpeedPlay,
    LeaveSpeedPlay,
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
    CopyListing(Box<Execution>),
    /// Opens the program that prints the checked list, at its start.
    StepSlip,
    CopyCode,
    Paste,
    /// Sets the assignment.
    CheckAgain(Box<Assignment>),
    SortClass(Column),
    ShowClassList(ListId),
    NextFile,
    PreviousFile,
    SaveSheet,
    /// The feedback on the checked list.
    CopyReport,
    /// The feedback on each of the class's files.
    SaveReports,
    /// Puts another list of the checked file on the board.
    ShowList(usize),
    /// Judges the checked file, and no later one, from this start.
    CheckFrom(Position),
    OpenSet(Box<PuzzleSet>),
    /// Its link, or its code.
    CopySet(String),
    /// Where pupils open the page.
    SetPageAddress(String),
    /// Under this name.
    SaveResults(String),
    SaveProgress,
    DismissAlert,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Play,
    /// The Play page, opened at the levels.
    Journey,
    Records,
    Class,
    Export,
    Picture,
    Settings,
    Keys,
    Help,
    /// That of the lesson on the board.
    Rule,
    Sets,
    SetResults,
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
    ParameterOrder(ParameterOrder),
    BaseCase(BaseCase),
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

impl From<&Self> for Request {
    fn from(request: &Self) -> Self {
        request.clone()
    }
}

impl Request {
    /// A page cannot close itself.
    pub fn is_offered(&self) -> bool {
        !(IS_BROWSER && *self == Self::Quit)
    }

    /// What the policy in `play` is asked before the request is offered or carried out.
    pub fn intent(&self, play: Visible<'_>, source: Source) -> Intent {
        match *self {
            Self::Play(command) => play.intent_of(command, source),
            Self::ToggleMute
            | Self::LeaveSpeedPlay
            | Self::Quit
            | Self::DismissAlert
            | Self::CancelExport
            | Self::CancelReading => Intent::Harmless,
            Self::Save | Self::SaveAs | Self::CopyCode => Intent::Save,
            Self::Show(Page::Export | Page::Picture) => Intent::Export(Fact::Position),
            Self::StepSlip => Intent::StepCode,
            Self::Export(export) => Intent::Export(export.content.fact()),
            Self::CopyPicture(subject) | Self::SavePicture(subject) => {
                Intent::Export(subject.fact())
            }
            Self::ToggleLearn
            | Self::Open
            | Self::OpenFolder
            | Self::Show(
                Page::Play | Page::Journey | Page::Records | Page::Class | Page::Rule | Page::Sets,
            ) => Intent::Browse,
            Self::StartSpeedPlay
            | Self::OpenSet(_)
            | Self::Paste
            | Self::ShowClassList(_)
            | Self::NextFile
            | Self::PreviousFile
            | Self::CheckFrom(_)
            | Self::ShowList(_) => Intent::Switch,
            _ => Intent::Distract,
        }
    }
}

impl Content {
    /// The most telling fact in it.
    pub fn fact(self) -> Fact {
        match self {
            Self::Played => Fact::Position,
            Self::Timed => Fact::Mistakes,
            Self::BestFinish => Fact::BestMoves,
        }
    }
}

impl Subject {
    /// The most telling fact in it.
    pub fn fact(self) -> Fact {
        match self {
            Self::Board => Fact::Position,
            Self::Map | Self::Tree => Fact::BestMoves,
        }
    }
}
