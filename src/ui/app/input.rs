//! Turns raw events into requests, in the order they came. egui's own drag detection loses a
//! press, a move and a release that share a frame.

use std::collections::HashSet;

use eframe::egui::accesskit::{Action, NodeId};
use eframe::egui::{Event, FocusDirection, Key, Order, PointerButton, Popup, Pos2, TouchPhase};

use super::App;
use crate::lesson::Question;
use crate::platform::document::Document;
use crate::play::{Command, Intent, Source};
use crate::puzzle::Peg;
use crate::ui::board::{Press, peg_id};
use crate::ui::dialogs::Dialog;
use crate::ui::request::chord::Keystroke;
use crate::ui::request::{Page, Request};
use crate::ui::widgets::owns_arrow_keys;

#[derive(Default)]
pub struct Input {
    keyboard: Keyboard,
    /// The press that is under way answers the lesson's question when it ends.
    answers_on_release: bool,
    /// The latest press was a finger's.
    pub by_finger: bool,
    /// A finger has come down since the last release.
    touched: bool,
}

/// Tells a fresh press from auto-repeat. egui goes by what a key types, which Shift can change
/// before the release, and says nothing of a held Ctrl+V.
#[derive(Default)]
struct Keyboard {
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
            let repeat = self.input.keyboard.is_repeat(&event);
            match event {
                Event::Key { key, physical_key, pressed: true, modifiers, .. } => {
                    let keystroke = Keystroke { key, place: physical_key, modifiers };
                    let request = self.request_for(keystroke);
                    self.key(key, request, repeat);
                }
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => self.press(pos),
                Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                    self.release(pos);
                    self.input.by_finger = std::mem::take(&mut self.input.touched);
                    self.ctx.request_repaint();
                }
                Event::Touch { phase: TouchPhase::Start, .. } => self.input.touched = true,
                Event::PointerButton {
                    button: PointerButton::Secondary, pressed: true, ..
                } => self.execute(Command::PutBack),
                Event::PointerMoved(pos) => {
                    if let Some(press) = &mut self.screen.board.press {
                        press.drag(pos, self.input.touched);
                    }
                }
                // No release will follow.
                Event::WindowFocused(false) | Event::Touch { phase: TouchPhase::Cancel, .. }
                    if self.screen.board.press.is_some() =>
                {
                    self.execute(Command::PutBack);
                }
                Event::AccessKitActionRequest(request) if request.action == Action::Click => {
                    self.activate(request.target_node);
                }
                Event::Copy => self.key(Key::Copy, Some(Request::CopyCode), repeat),
                Event::Paste(pasted)
                    if !repeat
                        && self.admits(Key::Paste, &Request::Paste)
                        && self.permits(&Request::Paste, Source::Key) =>
                {
                    self.paste(pasted);
                }
                _ => {}
            }
        }
        self.open_dropped(dropped.iter().map(|file| file.path().into()).collect());
    }

    pub(in crate::ui) fn open_dropped(&mut self, documents: Vec<Document>) {
        if !documents.is_empty() && self.permits(&Request::Open, Source::Pointer) {
            self.file_jobs.open(documents);
        }
    }

    /// Whether a dialog or a menu stands between the player and the board.
    pub(super) fn is_covered(&self) -> bool {
        self.screen.dialog.is_some() || Popup::is_any_open(&self.ctx)
    }

    fn key(&mut self, key: Key, request: Option<Request>, repeat: bool) {
        let focused = self.ctx.memory(eframe::egui::Memory::focused);
        if let Some(focused) = focused.filter(|_| matches!(key, Key::Enter | Key::Space)) {
            if !repeat {
                self.activate(focused.accesskit_id());
            }
            return;
        }
        let Some(request) = request.filter(|request| self.admits(key, request)) else { return };
        let request = match request {
            Request::Play(Command::Forward) if repeat => Command::ForwardInHistory.into(),
            _ if repeat && !self.may_repeat(&request) => return,
            _ => request,
        };
        // Or a stray Tab would leave the next Space pressing a button.
        if let Request::Play(Command::Move(..) | Command::Restart) = request
            && let Some(id) = focused
        {
            self.ctx.memory_mut(|memory| memory.surrender_focus(id));
        }
        self.execute_from(request, Source::Key);
    }

    /// A held key walks through the moves, but not out of a side trip and on through the game's.
    fn may_repeat(&self, request: &Request) -> bool {
        let play = self.play.visible();
        let leaves_trip = !play.is_own_game()
            && matches!(request.intent(play, Source::Key), Intent::Switch | Intent::Alter);
        matches!(request, Request::Play(Command::Back | Command::Undo | Command::Redo))
            && !leaves_trip
    }

    pub(in crate::ui) fn request_for(&self, keystroke: Keystroke) -> Option<Request> {
        self.preferences.keymap.request_for(keystroke, self.play.visible().conditions().speed_play)
    }

    /// Takes a key for its request, unless a dialog, a menu or the focused control comes first.
    fn admits(&mut self, key: Key, request: &Request) -> bool {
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
        let about_files = *request != Request::Show(Page::Class)
            && matches!(
                request,
                Request::Open
                    | Request::OpenFolder
                    | Request::Save
                    | Request::SaveAs
                    | Request::Show(_)
            );
        let taken = self.screen.dialog.is_some()
            || (self.ctx.text_edit_focused() && !about_files)
            || (Popup::is_any_open(&self.ctx)
                && (walks || matches!(key, Key::Space | Key::Escape)))
            || (walks && focused.is_some_and(|id| owns_arrow_keys(&self.ctx, id)));
        let is_being_bound = self.screen.dialog.as_ref().is_some_and(Dialog::waits_for_a_key);
        if taken && !anywhere || is_being_bound {
            return false;
        }
        Popup::close_all(&self.ctx);
        if walks {
            self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        true
    }

    /// Presses the peg that has this accessibility node, if one does.
    fn activate(&mut self, node: NodeId) {
        let peg = Peg::ALL.into_iter().find(|&peg| peg_id(peg).accesskit_id() == node);
        if let Some(peg) = peg.filter(|_| self.screen.dialog.is_none()) {
            self.execute(Command::Peg(peg));
        }
    }

    fn peg_under(&self, pos: Pos2) -> Option<Peg> {
        let overlaid =
            self.ctx.layer_id_at(pos).is_some_and(|layer| layer.order != Order::Background);
        self.screen.board.layout.filter(|_| !overlaid && !self.is_covered())?.peg_at(pos)
    }

    fn press(&mut self, pos: Pos2) {
        let Some(peg) = self.peg_under(pos) else { return };
        // Asked where a disk can wait, a child may well drag it there.
        let question = self.play.visible().question();
        self.input.answers_on_release = question.is_some_and(Question::asks_where);
        if self.input.answers_on_release {
            return;
        }
        if question.is_some() {
            self.execute(Command::Peg(peg));
            if self.play.visible().question().is_some() {
                return;
            }
            // That disk is free to move. A drag carries it, and a tap puts it down again.
            self.execute(Command::Peg(peg));
        }
        let second = self.play.visible().held() == Some(peg);
        if !second {
            self.execute(Command::Peg(peg));
        }
        self.screen.board.press =
            self.play.visible().held().map(|from| Press::new(from, pos, second));
    }

    fn release(&mut self, pos: Pos2) {
        let over = self.peg_under(pos);
        let answer = over.filter(|_| self.input.answers_on_release).map(Command::Peg);
        self.input.answers_on_release = false;
        if let Some(command) = answer.or_else(|| self.screen.board.press.take()?.release(pos, over))
        {
            self.execute(command);
        }
    }
}
