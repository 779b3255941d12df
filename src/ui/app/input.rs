//! Turns raw events into requests, in the order they came. egui's own drag detection loses a
//! press, a move and a release that share a frame.

use std::collections::HashSet;

use eframe::egui::accesskit::{Action, NodeId};
use eframe::egui::{Event, FocusDirection, Key, Order, PointerButton, Popup, Pos2, TouchPhase};

use super::App;
use crate::lesson::Question;
use crate::play::Command;
use crate::puzzle::Peg;
use crate::ui::board::{Press, peg_id};
use crate::ui::dialogs::Dialog;
use crate::ui::request::chord::Keystroke;
use crate::ui::request::{Page, Request, Setting};
use crate::ui::view::notification::Notification;
use crate::ui::widgets::owns_arrow_keys;

/// Tells a fresh press from auto-repeat. egui goes by what a key types, which Shift can change
/// before the release, and says nothing of a held Ctrl+V.
#[derive(Default)]
pub struct Keyboard {
    down: HashSet<Key>,
    /// Until any key or button is worked.
    pasted: Option<String>,
}

impl Keyboard {
    fn is_repeat(&mut self, event: &Event) -> bool {
        let pasted = self.pasted.take();
        match *event {
            Event::Key { key, physical_key, pressed: true, .. } => {
                return !self.down.insert(physical_key.unwrap_or(key));
            }
            Event::Key { key, physical_key, .. } => {
                _ = self.down.remove(&physical_key.unwrap_or(key));
            }
            Event::Paste(ref text) => {
                return pasted.as_ref() == Some(self.pasted.insert(text.clone()));
            }
            Event::WindowFocused(_) => self.down.clear(),
            Event::PointerButton { .. } | Event::AccessKitActionRequest(_) => {}
            _ => self.pasted = pasted,
        }
        false
    }
}

impl App {
    pub(super) fn read_input(&mut self) {
        let (events, dropped) =
            self.ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for event in events {
            let repeat = self.keyboard.is_repeat(&event);
            match event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let keystroke = Keystroke { key, place: physical_key, modifiers };
                    let request = self.keymap.request_for(keystroke, self.settings.speed_play);
                    let is_help =
                        request.is_none() && self.keymap.request_for(keystroke, false).is_some();
                    if is_help && self.play.game().cursor() == 0 && !self.is_covered() {
                        self.notifications.push(Notification::HelpIsOff);
                    }
                    self.key(key, request, repeat);
                }
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => self.press(pos),
                Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                    self.release(pos);
                    self.by_finger = std::mem::take(&mut self.touched);
                    self.ctx.request_repaint();
                }
                Event::Touch { phase: TouchPhase::Start, .. } => self.touched = true,
                Event::PointerButton {
                    button: PointerButton::Secondary, pressed: true, ..
                } => self.execute(Command::PutBack),
                Event::PointerMoved(pos) => {
                    self.board.press.iter_mut().for_each(|press| press.drag(pos, self.touched));
                }
                // No release will follow.
                Event::WindowFocused(false) | Event::Touch { phase: TouchPhase::Cancel, .. }
                    if self.board.press.is_some() =>
                {
                    self.execute(Command::PutBack);
                }
                Event::AccessKitActionRequest(request) if request.action == Action::Click => {
                    self.activate(request.target_node);
                }
                Event::Copy => self.key(Key::Copy, Some(Request::CopyCode), repeat),
                Event::Paste(pasted) if !repeat && self.admits(Key::Paste, Request::Paste) => {
                    self.paste(pasted);
                }
                _ => {}
            }
        }
        self.file_jobs.open(dropped.iter().map(|file| file.path().into()).collect());
    }

    /// Whether a dialog or a menu stands between the player and the board.
    pub(super) fn is_covered(&self) -> bool {
        self.dialog.is_some() || Popup::is_any_open(&self.ctx)
    }

    fn key(&mut self, key: Key, request: Option<Request>, repeat: bool) {
        let focused = self.ctx.memory(eframe::egui::Memory::focused);
        if let Some(focused) = focused.filter(|_| matches!(key, Key::Enter | Key::Space)) {
            if !repeat {
                self.activate(focused.accesskit_id());
            }
            return;
        }
        match request.filter(|&request| self.admits(key, request)) {
            Some(Request::Play(Command::Forward)) if repeat => {
                self.execute(Command::ForwardInHistory);
            }
            Some(Request::Play(it @ (Command::Back | Command::Undo | Command::Redo))) => {
                self.execute(it);
            }
            // Or a stray Tab would leave the next Space pressing a button.
            Some(Request::Play(it @ (Command::Move(..) | Command::Restart))) if !repeat => {
                if let Some(id) = focused {
                    self.ctx.memory_mut(|memory| memory.surrender_focus(id));
                }
                self.execute(it);
            }
            Some(request) if !repeat => self.execute(request),
            _ => {}
        }
    }

    /// Takes a key for its request, unless a dialog, a menu or the focused control comes first.
    fn admits(&mut self, key: Key, request: Request) -> bool {
        let focused = self.ctx.memory(eframe::egui::Memory::focused);
        let walks = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End);
        let anywhere = matches!(
            request,
            Request::Quit
                | Request::TogglePresentation
                | Request::Show(Page::Help)
                | Request::ZoomIn
                | Request::ZoomOut
                | Request::Set(_)
        );
        let about_files = request != Request::Show(Page::Class)
            && matches!(
                request,
                Request::Open
                    | Request::OpenFolder
                    | Request::Save
                    | Request::SaveAs
                    | Request::Show(_)
            );
        let taken = self.dialog.is_some()
            || (self.ctx.text_edit_focused() && !about_files)
            || (Popup::is_any_open(&self.ctx)
                && (walks || matches!(key, Key::Space | Key::Escape)))
            || (walks && focused.is_some_and(|id| owns_arrow_keys(&self.ctx, id)));
        let is_being_bound = self.dialog.as_ref().is_some_and(Dialog::waits_for_a_key);
        if taken && !anywhere || is_being_bound || !self.spares_the_run(request) {
            return false;
        }
        Popup::close_all(&self.ctx);
        if walks {
            self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        true
    }

    /// While a timed run is under way, the keyboard can only play it or give it up.
    pub(super) fn spares_the_run(&mut self, request: Request) -> bool {
        let is_harmless = match request {
            _ if !self.play.is_timed_run() || self.dialog.is_some() => true,
            Request::Play(command) => self.play.belongs_in_a_run(command),
            _ => matches!(
                request,
                Request::ToggleMute | Request::Set(Setting::SpeedPlay(false)) | Request::Quit
            ),
        };
        self.notifications.extend((!is_harmless).then_some(Notification::KeyIsOff));
        is_harmless
    }

    /// Presses the peg that has this accessibility node, if one does.
    fn activate(&mut self, node: NodeId) {
        let peg = Peg::ALL.into_iter().find(|&peg| peg_id(peg).accesskit_id() == node);
        if let Some(peg) = peg.filter(|_| self.dialog.is_none()) {
            self.execute(Command::Peg(peg));
        }
    }

    fn peg_under(&self, pos: Pos2) -> Option<Peg> {
        let overlaid =
            self.ctx.layer_id_at(pos).is_some_and(|layer| layer.order != Order::Background);
        self.board.layout.filter(|_| !overlaid && !self.is_covered())?.peg_at(pos)
    }

    fn press(&mut self, pos: Pos2) {
        let Some(peg) = self.peg_under(pos) else { return };
        // Asked where a disk can wait, a child may well drag it there.
        self.answers_on_release = matches!(self.play.question(), Some(Question::ThirdPeg(_)));
        if self.answers_on_release {
            return;
        }
        let second = self.play.held() == Some(peg);
        if !second {
            self.execute(Command::Peg(peg));
        }
        self.board.press = self.play.held().map(|from| Press::new(from, pos, second));
    }

    fn release(&mut self, pos: Pos2) {
        let over = self.peg_under(pos);
        let answer = over.filter(|_| self.answers_on_release).map(Command::Peg);
        self.answers_on_release = false;
        if let Some(command) = answer.or_else(|| self.board.press.take()?.release(pos, over)) {
            self.execute(command);
        }
    }
}
