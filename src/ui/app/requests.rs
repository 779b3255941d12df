//! Carries out requests, and passes the game its commands.

use eframe::egui::ViewportCommand;

use super::App;
use crate::checker::CheckError;
use crate::files::settings::{Settings, Tab, Topic, ZOOM_PERCENTS};
use crate::platform::background::Job;
use crate::platform::system::page_address;
use crate::play::Command;
use crate::puzzle::{MAX_DISKS, Puzzle, Rules};
use crate::text::Text;
use crate::ui::dialogs::Dialog;
use crate::ui::file_jobs::FileOutcome;
use crate::ui::file_jobs::file_request::FileRequest;
use crate::ui::request::keymap::Keymap;
use crate::ui::request::{Content, Export, Page, Request, Setting};
use crate::ui::view::notification::Notification;

impl App {
    pub(in crate::ui) fn execute(&mut self, request: impl Into<Request>) {
        match request.into() {
            Request::Play(command) => self.command(command),
            Request::Show(Page::Class) if self.class.is_none() => {}
            Request::Show(page) => {
                let is_open = self.dialog.as_ref().and_then(Dialog::page) == Some(page);
                self.clear_the_way();
                self.dialog = (!is_open).then(|| Dialog::new(page, self.play.game()));
            }
            Request::ToggleLearn => {
                self.settings.learn_open ^= true;
                self.execute(Command::EndRetry);
            }
            Request::Review => {
                (self.settings.learn_open, self.settings.learn_tab) = (true, Tab::Review);
            }
            Request::StartSpeedPlay => {
                (self.settings.speed_play, self.settings.learn_open, self.dialog) =
                    (true, false, None);
                self.update_play(|play| play.arrive_at(play.game().puzzle()));
            }
            Request::ToggleMute => {
                self.settings.muted ^= true;
                self.notifications.push(Notification::Muted(self.settings.muted));
                self.sound_a_sample();
            }
            Request::ToggleBlindfold => self.settings.blindfold ^= true,
            Request::Bind(name, keystroke) => {
                self.keymap.bind(name, keystroke, &mut self.settings.keys);
                self.keymap = Keymap::new(self.keymap.host, &self.settings.keys);
            }
            Request::ResetKeys => {
                self.settings.keys.clear();
                self.keymap = Keymap::new(self.keymap.host, &self.settings.keys);
            }
            Request::CopyResult(day) => {
                self.ctx.copy_text(self.text.daily_result(&self.play, day).unwrap_or_default());
                self.dialog = None;
                self.notifications.push(Notification::ResultCopied);
            }
            Request::TogglePresentation => self.toggle_presentation(),
            Request::ZoomIn => self.zoom(true),
            Request::ZoomOut => self.zoom(false),
            Request::Set(setting) => self.set(setting),
            Request::Open => self.choose(FileRequest::Open),
            Request::OpenFolder => self.choose(FileRequest::Folder),
            Request::CancelReading => self.cancel_reading(),
            Request::Save => self.file_jobs.save(self.play.game(), false, &self.text),
            Request::SaveAs => self.file_jobs.save(self.play.game(), true, &self.text),
            Request::Export(export) => self.export(export),
            Request::CancelExport => self.file_jobs.exporting.iter().for_each(Job::cancel),
            Request::CopyPicture(subject) => {
                self.clear_the_way();
                self.ctx.copy_image(self.picture(subject));
                self.notifications.push(Notification::PictureCopied);
            }
            Request::SavePicture(subject) => {
                self.choose(FileRequest::Picture(self.picture(subject).into()));
            }
            Request::CopyListing(run) => {
                let rows = self.settings.code_language.listing(run).into_iter();
                self.ctx.copy_text(rows.map(|(code, _)| code + "\n").collect());
                self.notifications.push(Notification::ListingCopied);
            }
            Request::CopyCode => {
                let start = page_address().map_or(String::new(), |address| address + "#");
                let code = format!("{start}{}", self.play.game().puzzle());
                self.ctx.copy_text(code.clone());
                self.notifications.push(Notification::CodeCopied(code));
            }
            Request::Paste => self.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::CheckAgain(assignment) => self.assign(assignment),
            Request::ShowList(index) => {
                if let Some(checked) = self.checked.clone() {
                    self.file_jobs.reopen(checked, Some(index));
                }
            }
            Request::SortClass(column) => {
                if let Some(class) = &mut self.class {
                    class.sort(column, class.sorted_by == column && !class.descending);
                }
            }
            Request::ShowClassList(row) => self.show_class_list(|_| Some(row)),
            Request::NextFile => self.show_class_list(|class| class.neighbour(true)),
            Request::PreviousFile => self.show_class_list(|class| class.neighbour(false)),
            Request::SaveSheet => self.save_sheet(),
            Request::DismissAlert => {
                self.notifications
                    .iter()
                    .rposition(Notification::is_alert)
                    .map(|index| self.notifications.remove(index));
            }
            Request::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
        }
        self.ctx.request_repaint();
    }

    fn command(&mut self, command: Command) {
        let Settings { learn_open, learn_tab, topic, rows_revealed: rows, .. } = self.settings;
        let counting = learn_open && (learn_tab, topic) == (Tab::Code, Topic::Counting);
        match command {
            // A clicker reveals the table's rows.
            Command::Forward if counting => return self.set(Setting::RowsRevealed(rows + 1)),
            Command::Back if counting => {
                return self.set(Setting::RowsRevealed(rows.saturating_sub(1)));
            }
            Command::Escape if self.play.can_back_out() => {}
            Command::Escape if self.notifications.pop().is_none() && self.presenting.is_some() => {
                self.toggle_presentation();
            }
            // The panel would give away what the lesson asks for.
            Command::ResumeLesson | Command::Lesson(_) => {
                (self.settings.learn_open, self.settings.speed_play) = (false, false);
            }
            Command::ShuffleUnder(_) => self.dialog = None,
            _ => {}
        }
        self.commanded_at = self.now;
        self.notifications.retain(Notification::is_alert);
        self.update_play(|play| play.execute(command));
    }

    fn clear_the_way(&mut self) {
        self.dialog = None;
        self.execute(Command::Interrupt);
    }

    pub(super) fn choose(&mut self, file_request: FileRequest) {
        self.clear_the_way();
        self.file_jobs.choose(file_request, &self.text);
    }

    fn export(&mut self, export: Export) {
        if self.file_jobs.exporting.is_some() {
            self.clear_the_way();
            return self.notifications.push(Notification::ExportRunning);
        }
        if export.content == Content::BestFinish {
            self.execute(Command::RevealFinish);
        }
        let (attempt, solver) = (self.play.game().attempt(), self.play.game().solver().cloned());
        self.choose(FileRequest::Export { attempt: Box::new(attempt.clone()), solver, export });
    }

    /// A puzzle's code or link starts at once. Anything else is a saved game or a move list.
    pub(super) fn paste(&mut self, pasted: String) {
        let line = Some(pasted.trim()).filter(|words| !words.contains('\n')).unwrap_or_default();
        if let Some((_, link)) = line.split_once('#').filter(|(address, _)| address.contains("://"))
        {
            self.follow_link(link);
        } else if line.split_once(':').is_some_and(|(word, _)| word.trim().parse::<Rules>().is_ok())
        {
            match line.parse().map_err(CheckError::Puzzle) {
                Ok(puzzle) => self.execute(Command::Start(puzzle)),
                Err(error) => {
                    self.on_file_outcome(FileOutcome::Notification(Notification::CannotOpen {
                        place: None,
                        error,
                    }))
                }
            }
        } else {
            self.file_jobs.open_text(pasted);
        }
    }

    /// Takes what follows a link's `#`. A game of that very puzzle goes on, as after a reload.
    pub(in crate::ui) fn follow_link(&mut self, link: &str) -> Option<Puzzle> {
        // Chat programs escape the colons.
        let puzzle =
            link.replace("%3A", ":").replace("%3a", ":").parse().and_then(Puzzle::playable);
        self.notifications.retain(|notification| !matches!(notification, Notification::BadLink(_)));
        match puzzle.clone() {
            Ok(puzzle) if puzzle == self.play.game().puzzle() => {}
            Ok(puzzle) => self.execute(Command::Start(puzzle)),
            Err(error) => self.notifications.push(Notification::BadLink(error)),
        }
        puzzle.ok()
    }

    fn toggle_presentation(&mut self) {
        match self.presenting.take() {
            Some(learn_was_open) => self.settings.learn_open = learn_was_open,
            None => self.presenting = Some(std::mem::replace(&mut self.settings.learn_open, true)),
        }
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(self.presenting.is_some()));
    }

    fn zoom(&mut self, larger: bool) {
        let (now, mut steps) = (self.settings.zoom_percent, ZOOM_PERCENTS.into_iter());
        let next = if larger {
            steps.find(|&percent| percent > now)
        } else {
            steps.rfind(|&percent| percent < now)
        };
        self.settings.zoom_percent = next.unwrap_or(now);
    }

    fn set(&mut self, setting: Setting) {
        let settings = &mut self.settings;
        match setting {
            Setting::Theme(theme) => settings.theme = theme,
            Setting::Language(language) => {
                settings.language = language.map(str::to_owned);
                self.text = language.map_or_else(Text::of_system, Text::new);
            }
            Setting::Zoom(percent) => settings.zoom_percent = percent,
            Setting::ReducedMotion(on) => settings.reduced_motion = on,
            Setting::SpeedPlay(on) => settings.speed_play = on,
            Setting::Ghost(on) => settings.ghost = on,
            Setting::Volume(percent) => {
                (settings.volume_percent, settings.muted) = (percent, false);
                self.sound_a_sample();
            }
            Setting::Speed(share) => settings.speed = share,
            Setting::Difficulty(difficulty) => settings.difficulty = difficulty,
            Setting::ShuffleGoal(on) => settings.shuffle_goal = on,
            Setting::Wide(wide) => settings.learn_wide = wide,
            Setting::Topic(topic) => settings.topic = topic,
            Setting::CodeLanguage(language) => settings.code_language = language,
            Setting::RowsRevealed(rows) => settings.rows_revealed = rows.min(MAX_DISKS),
            Setting::Tab(tab) => {
                settings.learn_tab = tab;
                self.execute(Command::EndRetry);
            }
        }
    }
}
