//! egui gives a control at most one click a frame, and tests it where the pointer ended up. So
//! that a slow frame loses nothing and keeps the order, whatever follows an event meant for a
//! control waits for the next frame. The board reads raw events and needs no such help.

use std::collections::VecDeque;

use eframe::egui::{
    Context, Event, InputOptions, InputState, Key, Plugin, PointerButton, Pos2, RawInput, Rect,
    TouchPhase, Ui,
};

/// How far a finger may slide and still tap. It is well short of a row, so a list still scrolls.
const TAP_SLOP: f32 = 18.0;

#[derive(Default)]
pub struct InputQueue {
    /// The board, while nothing covers it.
    pub board: Option<Rect>,
    waiting: VecDeque<Event>,
    /// Where the main button last went down or up, and which.
    last_button: Option<(Pos2, bool)>,
}

impl InputQueue {
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// A browser tells of a finger twice: as a pointer, and as a touch.
    fn is_echo(&mut self, event: &Event) -> bool {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                let last = self.last_button.replace((pos, pressed));
                last.is_some_and(|(at, was_pressed)| {
                    was_pressed == pressed && at.distance(pos) < 2.0
                })
            }
            Event::Touch { phase: TouchPhase::Cancel, .. } | Event::WindowFocused(false) => {
                self.last_button = None;
                false
            }
            _ => false,
        }
    }

    fn ends_the_frame(&self, event: &Event, control_has_focus: bool) -> bool {
        let click_place = |event: &Event| match event {
            Event::PointerButton { pos, .. } => Some(*pos),
            _ => None,
        };
        let on_board = |place| self.board.is_some_and(|board| board.contains(place));
        match event {
            Event::PointerButton { pos, .. } => {
                control_has_focus
                    || !on_board(*pos)
                    || !self.waiting.iter().find_map(click_place).is_some_and(on_board)
            }
            Event::Key { key: Key::Tab, pressed: true, .. } | Event::AccessKitActionRequest(_) => {
                true
            }
            Event::Key { key: Key::Enter | Key::Space | Key::Escape, pressed: true, .. } => {
                control_has_focus || self.board.is_none()
            }
            _ => false,
        }
    }
}

/// Children tap slowly, and slide as they do. Nothing here has a use for a long press.
fn allow_for_the_pointer(ctx: &Context, event: &Event) {
    let slop = match event {
        Event::Touch { phase: TouchPhase::Start, .. } => TAP_SLOP,
        Event::PointerButton { pressed: true, .. } if !ctx.input(InputState::any_touches) => {
            InputOptions::default().max_click_dist
        }
        _ => return,
    };
    ctx.options_mut(|options| {
        options.input_options.max_click_dist = slop;
        options.input_options.max_click_duration = f64::INFINITY;
    });
}

impl Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "input queue"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        for event in input.events.drain(..) {
            if !self.is_echo(&event) {
                self.waiting.push_back(event);
            }
        }
        let control_has_focus = ctx.memory(|memory| memory.focused().is_some());
        while let Some(event) = self.waiting.pop_front() {
            let last = self.ends_the_frame(&event, control_has_focus);
            allow_for_the_pointer(ctx, &event);
            input.events.push(event);
            if last {
                break;
            }
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if self.is_behind() {
            ui.request_repaint();
        }
    }
}
