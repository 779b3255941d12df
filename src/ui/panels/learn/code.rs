//! The Code tab: a choice of topic, and the controls that step through a program.

use eframe::egui::{Align, Rect, ScrollArea, Ui, UiBuilder};

use super::answer_view::AnswerView;
use super::code_view::CodeView;
use super::{counting, next_step, tree};
use crate::files::settings::Topic;
use crate::lesson::program::{Execution, Program, Stride};
use crate::play::{Command, OffProgram};
use crate::puzzle::{Puzzle, Rules};
use crate::text::tr;
use crate::ui::request::{Request, Setting};
use crate::ui::style::theme::{self, BODY, CONTROL_HEIGHT};
use crate::ui::widgets::{
    Button, Icon, Look, announce, control_band, paragraph, row, sharing, write_in,
};

const SPACING: f32 = 4.0;
/// Below this height the rows would overlap, so a taller page scrolls instead.
const LOWEST_PAGE: f32 = 180.0;
const SCROLLED_PAGE: f32 = 260.0;
const TOPICS: [(Topic, &str); 5] = [
    (Topic::Recursion, "why-recursion"),
    (Topic::Tree, "topic-tree"),
    (Topic::Counting, "topic-counting"),
    (Topic::TipLoop, "topic-tip"),
    (Topic::GrayLoop, "topic-gray"),
];

pub fn show(ui: &mut Ui, view: AnswerView<'_>, code_view: &mut CodeView) {
    if ui.available_height() >= LOWEST_PAGE {
        return page(ui, view, code_view);
    }
    ScrollArea::vertical().min_scrolled_height(theme::SHORTEST_SCROLL).show(ui, |ui| {
        ui.set_height(SCROLLED_PAGE);
        page(ui, view, code_view);
    });
}

fn page(ui: &mut Ui, view: AnswerView<'_>, code_view: &mut CodeView) {
    let text = view.text;
    let topic = view.settings.topic;
    let strip = control_band(ui, 28.0);
    let topics = &mut row(ui, "topics", strip, Align::Min);
    topics.spacing_mut().item_spacing.x = 0.0;
    let buttons = TOPICS.map(|(option, id)| {
        let look = if option == topic { Look::Soft } else { Look::Quiet };
        Button::new(tr!(text, id)).option(option == topic).look(look).height(28.0)
    });
    for ((option, _), button) in TOPICS.into_iter().zip(sharing(topics, strip.width(), buttons)) {
        view.offer(topics, Request::Set(Setting::Topic(option)), button);
    }
    let Some(program) = topic.program() else { return counting::show(ui, *view) };
    let (execution, step) = match view.answers.running(program) {
        Ok(running) => running,
        Err(off_program) => return offer_the_way_back(ui, view, program, off_program),
    };
    let rest = ui.available_rect_before_wrap();
    let moment = execution.at(step);
    let (rest, buttons) =
        rest.split_top_bottom_at_y(rest.bottom() - theme::target(ui, CONTROL_HEIGHT));
    let (page, line) = rest.split_top_bottom_at_y(rest.bottom() - 28.0);
    if topic == Topic::Tree {
        tree::show(ui, page, view, execution, step);
    } else {
        code_view.show(
            &mut ui.new_child(UiBuilder::new().max_rect(page)),
            view,
            execution,
            step,
            &moment,
        );
    }
    let (words, color) = match execution.wrong_move.filter(|wrong| wrong.step == step) {
        Some(_) => (tr!(text, "next-wrong"), view.colors.bad.strong),
        None => (next_step::words(view, execution, step, &moment), view.colors.accent.strong),
    };
    write_in(ui, line, Align::Min, &words, theme::bold(BODY), color);
    announce(ui, line, "next-step", || words.clone());
    strides(ui, buttons, view, execution, step);
}

fn offer_the_way_back(
    ui: &mut Ui,
    view: AnswerView<'_>,
    program: Program,
    off_program: OffProgram,
) {
    let text = view.text;
    let disks = view.game.puzzle().disks();
    let (words, label, command) = match off_program {
        OffProgram::OtherPuzzle => {
            let tower = Puzzle::tower(Rules::Classic, disks, Rules::Classic.last_peg());
            let id =
                if program == Program::Recursive { "code-no-goal" } else { "code-not-a-tower" };
            (tr!(text, id), tr!(text, "code-start-tower"), Command::Start(tower))
        }
        OffProgram::PastSlip(moves) => (
            tr!(text, "code-past-slip", number = moves + 1),
            tr!(text, "code-go-back"),
            Command::Seek(moves),
        ),
        OffProgram::LeftAfter(moves) => (
            tr!(text, "code-left", number = moves + 1),
            tr!(text, "code-go-back"),
            Command::Seek(moves),
        ),
    };
    paragraph(ui, &words);
    view.offer(ui, command, Button::new(label).look(Look::Soft));
}

fn strides(ui: &mut Ui, rect: Rect, view: AnswerView<'_>, execution: Execution, step: u128) {
    let ui = &mut row(ui, "strides", rect, Align::Min);
    ui.spacing_mut().item_spacing.x = SPACING;
    let room = rect.width() - theme::target(ui, CONTROL_HEIGHT) - 3.0 * SPACING;
    let button = |stride: Stride| {
        view.button(Command::Code(stride)).enabled(execution.stride(step, stride) != step)
    };
    let back = button(Stride::Back).icon(Icon::Previous).icon_only(true);
    let [into, over, out] = [Stride::Into, Stride::Over, Stride::Out].map(button);
    let [into, over, out] = sharing(ui, room, [into.look(Look::Primary), over, out]);
    for (stride, button) in
        [(Stride::Back, back), (Stride::Into, into), (Stride::Over, over), (Stride::Out, out)]
    {
        view.offer(ui, Command::Code(stride), button);
    }
}
