//! What each request is called.

use super::{Page, Request, Setting};
use crate::files::settings::ThemeChoice;
use crate::lesson::Lesson;
use crate::lesson::program::Stride;
use crate::platform::system::IS_BROWSER;
use crate::play::Command;
use crate::puzzle::Turn;
use crate::text::{Text, tr};
use crate::ui::marking::class::Column;

impl Request {
    /// For buttons, menus and the help page.
    pub fn label(&self, text: &Text) -> String {
        let id = match *self {
            Self::Play(command) => match command {
                Command::Move(from, to) => return format!("{from} → {to}"),
                Command::Peg(peg) => return tr!(text, "command-peg-named", peg = peg),
                Command::Escape | Command::PutBack => "command-escape",
                Command::Interrupt => "command-pause",
                Command::SendTip(Turn::Left) => "command-tip-left",
                Command::SendTip(Turn::Right) => "command-tip-right",
                Command::Hint => "command-hint",
                Command::SolveOrPause | Command::RevealFinish => "command-solve",
                Command::SeeAnswer => "learn-reveal",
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
                Command::Restart | Command::ApplyConditions => "command-restart",
                Command::Start(_)
                | Command::Arrive(_)
                | Command::Continue(_)
                | Command::Daily(_)
                | Command::PastedCode(_)
                | Command::Link(_)
                | Command::ShuffleUnder(_) => "play",
                Command::SetDisks(_) => "disks",
                Command::SetGoal(_) => "goal",
                Command::Shuffle => "command-shuffle",
                Command::NextPuzzle | Command::InSet(_) => "command-next-puzzle",
                Command::ToggleTipOnly => "command-tip-only",
                Command::ResumeLesson(Lesson::Tip) => "command-tip-lesson",
                Command::ResumeLesson(Lesson::Chain) | Command::Lesson(_) => "command-lesson",
                Command::AdoptGame => "adopt-game",
                Command::DeleteRecord(_) => "records-delete",
                Command::Retry(_) => "command-retry",
                Command::LeaveTrip => "retry-back",
                Command::Replay | Command::ReplayBest(_) => "command-replay",
            },
            Self::Show(page) => return page.title(text),
            Self::ToggleLearn => "command-learn",
            Self::StartSpeedPlay => "speed-play",
            Self::LeaveSpeedPlay => "speed-leave",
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
            Self::SortClass(Column::Moves) => "class-moves",
            Self::SortClass(Column::Diagnosis) => "class-diagnosis",
            Self::NextFile => "class-next",
            Self::PreviousFile => "class-previous",
            Self::SaveSheet => "class-save",
            Self::CopyReport => "report-copy",
            Self::SaveReports => "reports-save",
            Self::Save | Self::SavePicture(_) => "command-save",
            Self::SaveAs => "command-save-as",
            Self::Export(_) => "command-export",
            Self::CancelExport | Self::CancelReading => "cancel",
            Self::CopyPicture(_) | Self::CopyListing(_) => "copy",
            Self::StepSlip => "code-step-slip",
            Self::CopyCode if IS_BROWSER => "command-copy-link",
            Self::CopyCode => "command-copy-code",
            Self::Paste => "command-paste",
            Self::CheckAgain(_) => "report-infer",
            Self::CheckFrom(_) => "report-override",
            Self::ShowList(_) => "report-next",
            Self::OpenSet(_) => "sets-start",
            Self::CopySet(_) => "share-copy-link",
            Self::SetPageAddress(_) => "share-address",
            Self::SaveResults(_) => "results-save",
            Self::SaveProgress => "progress-save",
            Self::DismissAlert => "command-dismiss",
            Self::Quit => "command-quit",
        };
        tr!(text, id)
    }
}

impl Page {
    pub fn title(self, text: &Text) -> String {
        match self {
            Self::Play => tr!(text, "page-play"),
            Self::Journey => tr!(text, "journey-see"),
            Self::Rule => tr!(text, "page-rule"),
            Self::Sets => tr!(text, "page-sets"),
            Self::SetResults => tr!(text, "page-set-results"),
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
