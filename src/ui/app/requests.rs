//! Carries out requests, once the policy in `play` has let them through.

use eframe::egui::{ColorImage, ViewportCommand};

use super::App;
use crate::files::settings::{Tab, Topic};
use crate::lesson::program::Stride;
use crate::platform::background::Job;
use crate::platform::system::page_address;
use crate::play::{Command, Fact, Intent, Source};
use crate::ui::dialogs::Dialog;
use crate::ui::file_jobs::file_request::FileRequest;
use crate::ui::request::{Content, Export, Page, Request, Setting, Subject};
use crate::ui::view::notification::Notification;

impl App {
    pub(in crate::ui) fn execute(&mut self, request: impl Into<Request>) {
        self.execute_from(request, Source::Pointer);
    }

    pub(super) fn execute_from(&mut self, request: impl Into<Request>, source: Source) {
        // No key strays into a dialog.
        let source = if self.screen.dialog.is_some() { Source::Pointer } else { source };
        match request.into() {
            Request::Play(command) => self.command(command, source),
            request if self.permits(&request, source) => self.carry_out(&request),
            _ => {}
        }
        self.ctx.request_repaint();
    }

    /// If not, the player is told why.
    pub(super) fn permits(&mut self, request: &Request, source: Source) -> bool {
        let intent = request.intent(self.play.visible(), source);
        let Err(restriction) = self.play.may(intent, source) else { return true };
        self.notifications.retain(Notification::is_alert);
        self.update_play(|play| play.forbid(restriction));
        false
    }

    fn carry_out(&mut self, request: &Request) {
        let settings = &mut self.preferences.settings;
        match request.clone() {
            Request::Play(command) => self.command(command, Source::Pointer),
            Request::Show(page) => self.toggle_page(page),
            Request::ToggleLearn => self.toggle_learn(),
            Request::StartSpeedPlay => {
                settings.speed_play = true;
                self.execute(Command::Arrive(self.play.game().puzzle()));
                self.preferences.settings.learn_open = false;
            }
            Request::LeaveSpeedPlay => self.leave_speed_play(),
            Request::ToggleBlindfold => {
                settings.blindfold ^= true;
                self.execute(Command::ApplyConditions);
            }
            Request::ToggleMute => self.toggle_mute(),
            Request::Bind(name, keystroke) => self.preferences.bind(name, keystroke),
            Request::ResetKeys => self.preferences.reset_keys(),
            Request::TogglePresentation => self.toggle_presentation(),
            Request::ZoomIn => self.preferences.zoom(true),
            Request::ZoomOut => self.preferences.zoom(false),
            Request::Set(setting) => self.set(setting),
            Request::Open => self.choose(FileRequest::Open),
            Request::OpenFolder => self.choose(FileRequest::Folder),
            Request::CancelReading => self.cancel_reading(),
            Request::Save => self.save(false),
            Request::SaveAs => self.save(true),
            Request::Export(export) => self.export(export),
            Request::CancelExport => self.file_jobs.exporting.iter().for_each(Job::cancel),
            Request::CopyPicture(subject) => {
                let picture = self.hand_over_picture(subject);
                self.ctx.copy_image(picture);
                self.notify_once_copied(Notification::PictureCopied);
            }
            Request::SavePicture(subject) => {
                let picture = self.hand_over_picture(subject);
                self.choose(FileRequest::Picture(picture.into()));
            }
            Request::CopyResult(day) => {
                let result = self.preferences.text.daily_result(self.play.visible(), day);
                self.screen.dialog = None;
                if let Some(result) = result {
                    self.copy(result, Notification::ResultCopied);
                }
            }
            Request::CopyListing(execution) => {
                let rows = settings.code_language.listing(*execution, settings.parameter_order);
                let program =
                    rows.iter().map(|row| row.code.trim_end().to_owned() + "\n").collect();
                self.copy(program, Notification::ListingCopied);
            }
            Request::StepSlip => {
                settings.learn_tab = Tab::Code;
                settings.topic = Topic::Recursion;
                self.execute(Command::Home);
            }
            Request::CopyCode => {
                let start = page_address().map_or(String::new(), |address| address + "#");
                let code = format!("{start}{}", self.play.game().puzzle());
                self.copy(code.clone(), Notification::CodeCopied(code));
            }
            Request::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::CheckAgain(assignment) => self.assign(*assignment),
            Request::CheckFrom(start) => self.check_from(start),
            Request::ShowList(index) => self.show_list(Some(index)),
            Request::SortClass(column) => {
                if let Some(class) = &mut self.marking.class {
                    class.sort(column, class.sorted_by == column && !class.descending);
                }
            }
            Request::ShowClassList(row) => self.show_class_list(|_| Some(row)),
            Request::NextFile => self.show_class_list(|class| class.neighbour(true)),
            Request::PreviousFile => self.show_class_list(|class| class.neighbour(false)),
            Request::SaveSheet => self.save_sheet(),
            Request::CopyReport => self.copy_report(),
            Request::SaveReports => self.save_reports(),
            Request::OpenSet(set) => self.open_set(*set),
            Request::CopySet(link) => self.copy(link, Notification::SetCopied),
            Request::SetPageAddress(address) => settings.page_address = address,
            Request::SaveResults(pupil) => self.save_results(&pupil),
            Request::SaveProgress => self.save_progress(),
            Request::DismissAlert => {
                if let Some(index) = self.notifications.iter().rposition(Notification::is_alert) {
                    self.notifications.remove(index);
                }
            }
            Request::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn command(&mut self, command: Command, source: Source) {
        let rows = self.preferences.settings.rows_revealed;
        match command {
            // A clicker reveals the table's rows.
            Command::Forward | Command::ForwardInHistory | Command::Code(Stride::Into)
                if self.shows_counting() =>
            {
                return self.set(Setting::RowsRevealed(rows + 1));
            }
            Command::Back if self.shows_counting() => {
                return self.set(Setting::RowsRevealed(rows.saturating_sub(1)));
            }
            Command::Escape if !self.play.can_back_out() => {
                let dismissed = self.notifications.pop();
                if dismissed.is_none() && self.appearance.presenting.is_some() {
                    self.toggle_presentation();
                }
            }
            _ => {}
        }
        self.clock.last_command_at = self.clock.now;
        self.notifications.retain(Notification::is_alert);
        let intent = self.play.visible().intent_of(command, source);
        let switches = matches!(intent, Intent::Switch | Intent::Alter | Intent::Browse);
        if self.update_play(|play| play.execute(command, source)) && switches {
            self.screen.dialog = None;
            // The panel would give away what these ask for.
            let is_lesson = matches!(command, Command::ResumeLesson(_) | Command::Lesson(_));
            let is_for_stars =
                matches!(command, Command::Daily(_) | Command::Continue(_) | Command::NextPuzzle);
            if is_lesson || is_for_stars && self.appearance.presenting.is_none() {
                self.preferences.settings.learn_open = false;
            }
        }
    }

    /// After a win with wasted moves, those are what there is to learn from.
    fn toggle_learn(&mut self) {
        let settings = &mut self.preferences.settings;
        settings.learn_open ^= true;
        if settings.learn_open && self.play.visible().outcome().is_some_and(|it| it.win.extra > 0) {
            settings.learn_tab = Tab::Review;
        }
    }

    fn shows_counting(&self) -> bool {
        self.preferences.settings.shows_counting() && self.play.visible().answers().is_some()
    }

    fn toggle_page(&mut self, page: Page) {
        let lacks_class = page == Page::Class && self.marking.class.is_none();
        if lacks_class || page == Page::SetResults && self.play.visible().open_set().is_none() {
            return;
        }
        let was_open = self.screen.dialog.as_ref().and_then(Dialog::page) == Some(page);
        self.clear_the_way();
        if !was_open {
            self.screen.dialog = Some(Dialog::new(page, self.play.visible()));
        }
    }

    /// An attempt keeps its conditions, so this begins another.
    fn leave_speed_play(&mut self) {
        self.preferences.settings.speed_play = false;
        if self.play.visible().conditions().speed_play {
            self.execute(Command::Arrive(self.play.game().puzzle()));
        }
    }

    fn clear_the_way(&mut self) {
        self.screen.dialog = None;
        self.execute(Command::Interrupt);
    }

    pub(super) fn choose(&mut self, file_request: FileRequest) {
        self.clear_the_way();
        self.file_jobs.choose(file_request, &self.preferences.text);
    }

    fn save(&mut self, under_new_name: bool) {
        let (game, id) = self.play.game_to_save();
        self.file_jobs.save(game.attempt(), id, under_new_name, &self.preferences.text);
    }

    fn export(&mut self, export: Export) {
        if self.file_jobs.exporting.is_some() {
            self.clear_the_way();
            return self.notifications.push(Notification::ExportRunning);
        }
        if export.content == Content::BestFinish {
            self.execute(Command::RevealFinish);
        }
        let (game, _) = self.play.game_to_save();
        let attempt = Box::new(game.attempt().clone());
        self.choose(FileRequest::Export { attempt, solver: game.solver().cloned(), export });
    }

    fn hand_over_picture(&mut self, subject: Subject) -> ColorImage {
        self.clear_the_way();
        if subject.fact() == Fact::BestMoves {
            self.execute(Command::SeeAnswer);
        }
        self.picture(subject)
    }
}
