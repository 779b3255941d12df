use eframe::egui::{Align, Label, RichText, Ui, vec2};

use super::menus;
use crate::play::Command;
use crate::text::{parse_count, tr};
use crate::ui::request::{Page, Request};
use crate::ui::theme::{self, CONTROL_HEIGHT, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, NumberBox, row};

#[derive(Default)]
pub struct TopBar {
    disks: NumberBox,
}

impl TopBar {
    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        let bar = ui.max_rect().shrink2(vec2(0.0, (ui.max_rect().height() - CONTROL_HEIGHT) / 2.0));
        let (roomy, cramped) = (bar.width() >= 990.0, bar.width() < 820.0);
        let menus_end = if view.presenting {
            let leave = Button::new(tr!(view.text, "leave-presentation"))
                .icon(Icon::Cross)
                .look(Look::Quiet);
            view.offer(&mut row(ui, "leave", bar, Align::Min), Request::TogglePresentation, leave)
                .rect
                .right()
        } else {
            menus::show(
                &mut row(ui, "menus", bar, Align::Min),
                view,
                if cramped { 6.0 } else { 10.0 },
            )
        };

        let door = if cramped { 54.0 } else { 76.0 };
        let wanted = if roomy {
            560.0
        } else if cramped {
            340.0
        } else {
            420.0
        };
        let left = (bar.center().x - wanted / 2.0)
            .min(bar.right() - 2.0 * (door + 6.0) - wanted)
            .max(menus_end + 12.0);
        if left < menus_end + 30.0 {
            ui.painter().vline(menus_end + 3.0, bar.shrink(6.0).y_range(), (1.0, view.colors.line));
        }
        let middle = &mut row(ui, "puzzle", bar.with_min_x(left), Align::Min);
        middle.spacing_mut().item_spacing.x = if cramped { 3.0 } else { 5.0 };
        self.puzzle_controls(middle, view, cramped);
        middle.add_space(if cramped { 4.0 } else { 14.0 });
        // Where there is no room for Shuffle, Play leads to it.
        let commands = [(Command::Restart, Icon::TurnLeft), (Command::Shuffle, Icon::Shuffle)];
        for (command, icon) in commands.into_iter().take(if bar.width() < 690.0 { 1 } else { 2 }) {
            view.offer(middle, command, view.button(command).icon(icon).icon_only(!roomy));
        }

        let look = if view.settings.learn_open { Look::Primary } else { Look::Soft };
        let doors =
            &mut row(ui, "doors", bar.with_min_x(bar.right() - 2.0 * door - 6.0), Align::Min);
        doors.spacing_mut().item_spacing.x = 6.0;
        let play = Request::Show(Page::Play);
        view.offer(doors, play, view.button(play).look(Look::Soft).width(door));
        let learn = view.button(Request::ToggleLearn).look(look).width(door);
        let response = view.offer(doors, Request::ToggleLearn, learn);
        ui.accesskit_node_builder(response.id, |node| node.set_expanded(view.settings.learn_open));
    }

    fn puzzle_controls(&mut self, ui: &mut Ui, view: View<'_>, cramped: bool) {
        let (text, puzzle) = (view.text, view.play.game().puzzle());
        let (disks, side) = (puzzle.disks(), if cramped { 26.0 } else { CONTROL_HEIGHT });
        let title = |ui: &mut Ui, words: &str| {
            ui.add(Label::new(RichText::new(words).color(view.colors.muted)).extend())
        };
        let stepper =
            |label: String, icon: Icon| Button::new(label).icon(icon).icon_only(true).width(side);

        let name = tr!(text, "disks");
        title(ui, &name);
        view.offer(
            ui,
            Command::SetDisks(disks - 1),
            stepper(tr!(text, "fewer-disks"), Icon::Minus).enabled(disks > 1),
        );
        let typed = self.disks.show(
            ui,
            &name,
            &disks.to_string(),
            vec2(30.0, CONTROL_HEIGHT),
            theme::bold(HEADING),
            false,
        );
        if let Some(typed) = typed {
            view.send(Command::SetDisks(
                parse_count(&typed).map_or(0, |count| count.try_into().unwrap_or(u8::MAX)),
            ));
        }
        view.offer(ui, Command::SetDisks(disks + 1), stepper(tr!(text, "more-disks"), Icon::Plus));

        ui.add_space(if cramped { 4.0 } else { 14.0 });
        let pegs = puzzle.rules().pegs();
        title(ui, &tr!(text, "goal"));
        for &peg in pegs {
            let button = Button::new(peg.to_string()).name(tr!(text, "goal-peg", peg = peg));
            view.offer(
                ui,
                Command::SetGoal(peg),
                button.option(puzzle.goal().tower_peg() == Some(peg)).width(side),
            );
        }
    }
}
