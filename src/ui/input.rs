//! Turns raw events into commands, in the order they came. egui's own drag detection loses a
//! press, a move and a release that share a frame.

use eframe::egui::accesskit::{Action, NodeId};
use eframe::egui::{Event, FocusDirection, Key, Order, PointerButton, Popup, Pos2};

use super::app::App;
use super::board::{Release, peg_id};
use super::command::{Command, Page};
use super::shortcuts::command_for;
use super::widgets::owns_arrow_keys;
use crate::puzzle::Peg;

impl App {
    pub(super) fn read_input(&mut self) {
        let (events, dropped) =
            self.ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        for event in events {
            match event {
                Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                    self.key(
                        key,
                        command_for(key, physical_key, modifiers, self.settings.speed_play),
                        repeat,
                    );
                }
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => self.press(pos),
                Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                    self.release(pos)
                }
                Event::PointerButton {
                    button: PointerButton::Secondary, pressed: true, ..
                } => self.put_back(),
                Event::PointerMoved(pos) => {
                    self.play.hold.iter_mut().for_each(|hold| hold.drag(pos))
                }
                // The release will go to another window.
                Event::WindowFocused(false)
                    if self.play.hold.is_some_and(super::board::Hold::is_pressed) =>
                {
                    self.put_back()
                }
                Event::AccessKitActionRequest(request) if request.action == Action::Click => {
                    self.activate(request.target_node)
                }
                Event::Copy if !self.is_typing() => self.execute(Command::CopyCode),
                Event::Paste(pasted) if !self.is_typing() => self.open_text(pasted),
                _ => {}
            }
        }
        if let Some(file) = dropped.first() {
            self.open_path(file.path().to_owned(), crate::puzzle::PuzzleSpec::default());
        }
    }

    /// Whether a dialog or a menu stands between the player and the board.
    pub(super) fn is_covered(&self) -> bool {
        self.dialog.is_some() || Popup::is_any_open(&self.ctx)
    }

    fn is_typing(&self) -> bool {
        self.ctx.text_edit_focused()
    }

    fn key(&mut self, key: Key, command: Option<Command>, repeat: bool) {
        let focused = self.ctx.memory(eframe::egui::Memory::focused);
        let activates = matches!(key, Key::Enter | Key::Space);
        if let Some(focused) = focused.filter(|_| activates) {
            if !repeat {
                self.activate(focused.accesskit_id());
            }
            return;
        }
        let Some(command) = command else { return };
        let walks = matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End);
        let anywhere = matches!(
            command,
            Command::Quit
                | Command::TogglePresentation
                | Command::Show(Page::Help)
                | Command::ZoomIn
                | Command::ZoomOut
                | Command::Set(_)
        );
        let about_files =
            matches!(command, Command::Open | Command::Save | Command::SaveAs | Command::Show(_));
        let taken = self.dialog.is_some()
            || (self.is_typing() && !about_files)
            || (Popup::is_any_open(&self.ctx) && (walks || activates || key == Key::Escape))
            || (walks && focused.is_some_and(|id| owns_arrow_keys(&self.ctx, id)));
        if taken && !anywhere {
            return;
        }
        Popup::close_all(&self.ctx);
        if walks {
            self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        match command {
            Command::Forward if repeat => self.execute(Command::ForwardInHistory),
            Command::Back | Command::Undo | Command::Redo => self.execute(command),
            _ if repeat => {}
            _ => self.execute(command),
        }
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
        let second = self.play.hold.is_some_and(|hold| hold.from == peg);
        if !second {
            self.execute(Command::Peg(peg));
        }
        if let Some(hold) = &mut self.play.hold {
            hold.press(pos, second);
        }
    }

    fn release(&mut self, pos: Pos2) {
        let over = self.peg_under(pos);
        match self.play.hold.as_mut().map(|hold| hold.release(pos, over)) {
            Some(Release::DropOn(peg)) => self.execute(Command::Peg(peg)),
            Some(Release::PutBack) => self.put_back(),
            Some(Release::KeepHolding) | None => {}
        }
    }
}
