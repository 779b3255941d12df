use eframe::egui::{Sense, Ui};

use super::editor::Editor;
use super::parts::{choose_rules, picture_ground, play_button};
use super::{actions, ladder, main_action};
use crate::challenge::{Difficulty, daily};
use crate::play::Command;
use crate::puzzle::{Puzzle, Rules};
use crate::solver::Solution;
use crate::text::{clock, tr};
use crate::ui::board::pieces::miniature;
use crate::ui::request::{Request, Setting};
use crate::ui::theme::GAP;
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look, caption, choice, heading, paragraph, switch};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Custom,
    Shuffle,
    Daily,
    Ladder,
}

pub struct NewPuzzle {
    source: Source,
    editor: Editor,
    shuffle_rules: Rules,
}

impl NewPuzzle {
    pub fn new(current: Puzzle) -> Self {
        Self {
            source: if crate::challenge::ladder::place_of(current).is_some() {
                Source::Ladder
            } else {
                Source::Custom
            },
            editor: Editor::new(current),
            shuffle_rules: current.rules(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        let text = view.text;
        // One height for all four, so that the row of sources stays under the pointer.
        ui.set_min_height((ui.content_rect().height() - 112.0).min(476.0));
        let sources = [
            (Source::Custom, tr!(text, "source-custom")),
            (Source::Shuffle, tr!(text, "source-shuffle")),
            (Source::Daily, tr!(text, "source-daily")),
            (Source::Ladder, tr!(text, "source-ladder")),
        ];
        ui.horizontal(|ui| {
            let width = (ui.available_width() - 3.0 * GAP) / 4.0;
            for (source, title) in sources {
                let look = if source == self.source { Look::Primary } else { Look::Quiet };
                if Button::new(title)
                    .option(source == self.source)
                    .look(look)
                    .width(width)
                    .show(ui)
                    .clicked()
                {
                    self.source = source;
                }
            }
        });
        ui.separator();
        match self.source {
            Source::Custom => self.editor.show(ui, view),
            Source::Shuffle => self.shuffle(ui, view),
            Source::Daily => Self::daily(ui, view),
            Source::Ladder => ladder::show(ui, view),
        }
    }

    fn shuffle(&mut self, ui: &mut Ui, view: View<'_>) {
        let (text, settings) = (view.text, view.settings);
        paragraph(ui, &tr!(text, "shuffle-detail"));
        self.shuffle_rules = choose_rules(ui, view, self.shuffle_rules);
        let levels = Difficulty::ALL.map(|level| {
            let (least, most) = level.moves().into_inner();
            (level, tr!(text, "difficulty-name", level = level as u8, least = least, most = most))
        });
        let chosen = choice(ui, &tr!(text, "difficulty"), &settings.difficulty, levels)
            .map(Setting::Difficulty);
        let flipped =
            switch(ui, &tr!(text, "shuffle-goal"), settings.shuffle_goal).map(Setting::ShuffleGoal);
        chosen.into_iter().chain(flipped).for_each(|setting| view.send(Request::Set(setting)));
        let deal = Some(Command::ShuffleUnder(self.shuffle_rules));
        main_action(&mut actions(ui), view, deal, play_button(view).icon(Icon::Shuffle));
    }

    fn daily(ui: &mut Ui, view: View<'_>) {
        let (text, (today, puzzle)) = (view.text, todays_puzzle());
        heading(ui, &today.to_string());
        paragraph(ui, &tr!(text, "daily-detail", moves = Solution::new(puzzle).length()));
        ui.columns_const(|[left, right]| {
            for (ui, title, position) in [
                (left, tr!(text, "moves-start"), puzzle.start()),
                (right, tr!(text, "goal"), puzzle.goal()),
            ] {
                caption(ui, &format!("{title}: {position}"));
                let rect = picture_ground(ui, view, Sense::hover()).0;
                miniature(ui, rect, puzzle.rules(), position, None);
            }
        });
        if let Some(record) = view.play.records().get(puzzle) {
            let time = record.time.map_or(tr!(text, "records-no-time"), |time| clock(time, 0));
            paragraph(ui, &tr!(text, "daily-solved", moves = record.moves, time = time));
        }
        main_action(&mut actions(ui), view, Some(Command::Start(puzzle)), play_button(view));
    }
}

/// By the local calendar.
pub fn todays_puzzle() -> (jiff::civil::Date, Puzzle) {
    let today = jiff::ZonedDateTime::now().date();
    (
        today,
        daily(
            today.year().unsigned_abs(),
            today.month().unsigned_abs(),
            today.day().unsigned_abs(),
        ),
    )
}
