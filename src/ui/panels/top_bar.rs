use eframe::egui::{Align, Frame, Label, Margin, Panel, Rect, RichText, Ui, vec2};

use super::menus;
use crate::play::{Command, SetCommand};
use crate::text::tr;
use crate::ui::request::{Page, Request};
use crate::ui::style::shape::Shape;
use crate::ui::style::theme::{self, BODY, CONTROL_HEIGHT, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, NumberBox, row, sharing, text_width};

const NUMBER_WIDTH: f32 = 30.0;

#[derive(Default)]
pub struct TopBar {
    disks: NumberBox,
}

/// The sizes of the controls that choose a tower.
#[derive(Clone, Copy)]
struct Sizes {
    side: f32,
    gap: f32,
    titled: bool,
}

impl Sizes {
    fn width(self, ui: &Ui, view: View<'_>) -> f32 {
        let buttons = 2 + view.play.puzzle().rules().pegs().len();
        let title = |id| text_width(ui, &tr!(view.text, id), theme::regular(BODY)) + self.gap;
        let titles = if self.titled { title("disks") + title("goal") } else { 0.0 };
        titles + NUMBER_WIDTH + buttons as f32 * (self.side + self.gap) + 2.0 * self.gap
    }
}

impl TopBar {
    /// A narrow window has a second row for the tower, unless a side panel needs the room.
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>, has_side: bool) {
        let is_narrow = Shape::of(ui).is_narrow();
        let control = theme::target(ui, CONTROL_HEIGHT);
        let margin = if view.by_finger { 4.0 } else { 8.0 };
        let open_set = view.play.open_set();
        let has_second_row = is_narrow && !has_side && open_set.is_none();
        let height = margin + (control + margin) * if has_second_row { 2.0 } else { 1.0 };
        let frame = Frame::new().fill(view.colors.surface).inner_margin(Margin::symmetric(10, 0));
        Panel::top("top").exact_size(height).resizable(false).frame(frame).show(ui, |ui| {
            let bar = Rect::from_min_size(
                ui.max_rect().min + vec2(0.0, margin),
                vec2(ui.max_rect().width(), control),
            );
            let cramped = bar.width() < 820.0;
            let sizes = Sizes {
                side: theme::target(ui, if cramped { 26.0 } else { CONTROL_HEIGHT }),
                gap: if cramped { 3.0 } else { 5.0 },
                titled: true,
            };
            let button_width =
                if cramped { 54.0 } else { 76.0 } + if view.by_finger { 8.0 } else { 0.0 };
            let end = Self::play_and_learn(view, button_width);
            let end_width: f32 = end.iter().map(|(_, it)| it.measured_width(ui) + 6.0).sum();
            let least_middle = Sizes { titled: false, ..sizes }.width(ui, view) + control;
            let start = menus::show(ui, bar, least_middle + end_width + 12.0, view) + 12.0;
            if let Some(open) = open_set {
                return in_a_set(ui, bar.with_min_x(start), view, open.set.allows_help);
            }
            let buttons = bar.right() - end_width + 6.0;
            self.middle(
                ui,
                bar.with_min_x(start).with_max_x(buttons - 6.0),
                view,
                Some(sizes).filter(|_| !is_narrow),
            );
            let line = &mut row(ui, "play-and-learn", bar.with_min_x(buttons), Align::Min);
            line.spacing_mut().item_spacing.x = 6.0;
            for (request, button) in end {
                let response = view.offer(line, &request, button);
                if request == Request::ToggleLearn {
                    let is_open = view.settings.learn_open;
                    line.accesskit_node_builder(response.id, |node| node.set_expanded(is_open));
                }
            }
            if has_second_row {
                let sizes = Sizes { titled: sizes.width(ui, view) < bar.width() + 12.0, ..sizes };
                let second = bar.translate(vec2(0.0, control + margin));
                let second = second.with_min_x(second.center().x - sizes.width(ui, view) / 2.0);
                self.tower(&mut row(ui, "tower", second, Align::Min), view, sizes);
            }
        });
    }

    /// As room runs out, Restart and Shuffle lose their words, Shuffle goes, then the titles,
    /// and at last Restart, which the menu has too.
    /// A presentation has Picture for Slides in Shuffle's place.
    fn middle(&mut self, ui: &mut Ui, room: Rect, view: View<'_>, sizes: Option<Sizes>) {
        let second = if view.presenting {
            (Request::Show(Page::Picture), Icon::Copy)
        } else {
            (Command::Shuffle.into(), Icon::Shuffle)
        };
        let requests = [(Command::Restart.into(), Icon::TurnLeft), second];
        let buttons = |count: usize, worded: bool| {
            requests
                .iter()
                .take(count)
                .map(move |(it, icon)| (it, view.button(it).icon(*icon).icon_only(!worded)))
        };
        let gap = sizes.map_or(4.0, |sizes| sizes.gap);
        let width = |(count, worded, titled): (usize, bool, bool)| {
            let tower =
                sizes.map_or(0.0, |sizes| Sizes { titled, ..sizes }.width(ui, view) + 2.0 * gap);
            tower + buttons(count, worded).map(|(_, it)| it.measured_width(ui) + gap).sum::<f32>()
        };
        let fits = [(2, true, true), (2, false, true), (1, false, true)]
            .into_iter()
            .find(|&it| width(it) <= room.width());
        let has_restart = width((1, false, false)) <= room.width() + 2.0 * gap;
        let chosen @ (count, worded, titled) = fits.unwrap_or((has_restart.into(), false, false));
        let left = (ui.max_rect().center().x - width(chosen) / 2.0)
            .min(room.right() - width(chosen))
            .max(room.left());
        if left < room.left() + 18.0 && !view.by_finger {
            ui.painter().vline(
                room.left() - 9.0,
                room.shrink(6.0).y_range(),
                (1.0, view.colors.line),
            );
        }
        let line = &mut row(ui, "puzzle", room.with_min_x(left), Align::Min);
        line.spacing_mut().item_spacing.x = gap;
        if let Some(sizes) = sizes {
            self.tower(line, view, Sizes { titled, ..sizes });
            line.add_space(2.0 * gap);
        }
        for (request, button) in buttons(count, worded) {
            view.offer(line, request, button);
        }
    }

    /// A presentation has no Play button.
    fn play_and_learn(view: View<'_>, width: f32) -> Vec<(Request, Button)> {
        let learn = if view.settings.learn_open { Look::Primary } else { Look::Soft };
        let both = [(Request::Show(Page::Play), Look::Soft), (Request::ToggleLearn, learn)];
        let button = |(request, look): (Request, Look)| {
            let button = view.button(&request).look(look).min_width(width);
            (request, button)
        };
        both.into_iter().skip(usize::from(view.presenting)).map(button).collect()
    }

    fn tower(&mut self, ui: &mut Ui, view: View<'_>, Sizes { side, gap, titled }: Sizes) {
        let text = view.text;
        let puzzle = view.play.puzzle();
        let title = |ui: &mut Ui, words: &str| {
            if titled {
                ui.add(Label::new(RichText::new(words).color(view.colors.muted)).extend());
            }
        };
        let stepper = |id: &str, icon: Icon| {
            Button::new(tr!(text, id)).icon(icon).icon_only(true).width(side)
        };
        let name = tr!(text, "disks");
        let disks = puzzle.disks();
        ui.spacing_mut().item_spacing.x = gap;
        title(ui, &name);
        view.offer(
            ui,
            Command::SetDisks(disks - 1),
            stepper("fewer-disks", Icon::Minus).enabled(disks > 1),
        );
        let size = vec2(NUMBER_WIDTH, theme::target(ui, CONTROL_HEIGHT));
        // A box that took the keyboard would swallow a run's moves.
        let typed = ui.add_enabled_ui(!view.play.is_timed_run(), |ui| {
            self.disks.show(ui, &name, &disks.to_string(), size, theme::bold(HEADING), false)
        });
        if let Some(typed) = typed.inner {
            view.send(Command::SetDisks(
                view.text
                    .parse_count(&typed)
                    .map_or(0, |count| count.try_into().unwrap_or(u8::MAX)),
            ));
        }
        view.offer(ui, Command::SetDisks(disks + 1), stepper("more-disks", Icon::Plus));
        ui.add_space(2.0 * gap);
        title(ui, &tr!(text, "goal"));
        for &peg in puzzle.rules().pegs() {
            let button = Button::new(peg.to_string()).name(tr!(text, "goal-peg", peg = peg));
            view.offer(
                ui,
                Command::SetGoal(peg),
                button.option(puzzle.goal().tower_peg() == Some(peg)).width(side),
            );
        }
    }
}

/// A set's puzzles cannot be changed, so its own buttons take the place of those controls.
fn in_a_set(ui: &mut Ui, room: Rect, view: View<'_>, allows_help: bool) {
    let is_narrow = Shape::of(ui).is_narrow();
    let buttons = &mut row(ui, "set", room, Align::Max);
    let gap = if is_narrow { 3.0 } else { 6.0 };
    buttons.spacing_mut().item_spacing.x = gap;
    if allows_help && !is_narrow {
        let look = if view.settings.learn_open { Look::Primary } else { Look::Soft };
        view.offer(buttons, Request::ToggleLearn, view.button(Request::ToggleLearn).look(look));
    }
    let to_table = Request::Show(Page::SetResults);
    let mut pair =
        [Button::new(tr!(view.text, "set-leave")), view.button(&to_table).look(Look::Soft)];
    let wanted: f32 = pair.iter().map(|it| it.measured_width(buttons) + gap).sum();
    let restart = view.button(Command::Restart).icon(Icon::TurnLeft);
    let is_cramped = wanted + restart.measured_width(buttons) > buttons.available_width();
    let restart = restart.icon_only(is_narrow || is_cramped);
    let left = buttons.available_width() - restart.measured_width(buttons);
    if wanted > left {
        pair = sharing(buttons, left - 2.0 * gap, pair);
    }
    let [leave, table] = pair;
    view.offer(buttons, Command::InSet(SetCommand::Leave), leave);
    view.offer(buttons, &to_table, table);
    view.offer(buttons, Command::Restart, restart);
}
