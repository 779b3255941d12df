//! The Play page: every way to begin a game, with the player's progress in each.

use std::collections::HashSet;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Rect, Ui, vec2};

use super::editor::Editor;
use super::{daily, ladder, random};
use crate::challenge::ladder::{place_of, rungs};
use crate::challenge::{self, DAYS_ON_OFFER, days_back, stars};
use crate::lesson::Chapter;
use crate::play::Command;
use crate::puzzle::{Peg, Position, Puzzle, Rules};
use crate::solver::Solution;
use crate::text::{clock, tr};
use crate::ui::board::pieces::miniature;
use crate::ui::request::Request;
use crate::ui::style::theme::{self, CAPTION, FIGURE, GAP, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Look, fitted, row, tile};

const LINE_HEIGHT: f32 = 17.0;
const SMALL_BUTTON: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Daily,
    Ladder,
    Random,
    Own,
}

pub struct PlayPage {
    /// None shows the cards.
    pub section: Option<Section>,
    editor: Editor,
    shuffle_rules: Rules,
    daily_page: usize,
}

/// Where a card or its small button leads.
#[derive(Clone)]
enum Destination {
    Do(Request),
    Into(Section),
}

struct Card {
    title: &'static str,
    progress: String,
    picture: Picture,
    stars: Option<u8>,
    destination: Destination,
    more: Option<(&'static str, Destination)>,
}

enum Picture {
    Board(Rules, Position),
    Figure(String),
}

impl Section {
    pub fn title(self) -> &'static str {
        match self {
            Self::Daily => "source-daily",
            Self::Ladder => "source-ladder",
            Self::Random => "source-shuffle",
            Self::Own => "source-custom",
        }
    }
}

impl Card {
    fn new(
        title: &'static str,
        progress: String,
        puzzle: Puzzle,
        destination: Destination,
    ) -> Self {
        let picture = Picture::Board(puzzle.rules(), puzzle.start());
        Self { title, progress, picture, stars: None, destination, more: None }
    }

    fn lesson(view: View<'_>) -> Self {
        let number = view.play.bookmark().map_or(1, Chapter::number);
        let count = Chapter::ALL.len();
        let id = match (number, view.settings.lesson_finished) {
            (1, true) => "card-lesson-finished",
            (1, false) => "card-lesson-new",
            _ => "card-lesson-at",
        };
        let progress = tr!(view.text, id, number = number, count = count);
        Self::new(
            "command-lesson",
            progress,
            Puzzle::default(),
            Destination::Do(Command::ResumeLesson.into()),
        )
    }

    fn daily(view: View<'_>) -> Self {
        let puzzle = challenge::daily(view.play.today());
        let record = view.play.records().get(puzzle);
        let today =
            tr!(view.text, if record.is_some() { "card-daily-solved" } else { "card-daily-open" });
        let progress =
            view.text.sentences([today, tr!(view.text, "won-streak", days = view.play.streak())]);
        Self {
            stars: record.map(|record| stars(record.moves, Solution::new(puzzle).length())),
            more: Some(("card-earlier-days", Destination::Into(Section::Daily))),
            ..Self::new(
                Section::Daily.title(),
                progress,
                puzzle,
                Destination::Do(Command::Daily(view.play.today()).into()),
            )
        }
    }

    fn ladder(view: View<'_>) -> Self {
        let next = ladder::next(view);
        let earned = ladder::stars_earned(view);
        let progress = tr!(
            view.text,
            "card-ladder",
            number = next + 1,
            stars = earned,
            most = rungs().len() * 3
        );
        let puzzle = rungs()[next].puzzle;
        Self {
            more: Some(("card-all-challenges", Destination::Into(Section::Ladder))),
            ..Self::new(
                Section::Ladder.title(),
                progress,
                puzzle,
                Destination::Do(Command::Continue(puzzle).into()),
            )
        }
    }

    fn random(view: View<'_>, rules: Rules) -> Self {
        let records = view.play.records();
        let days = days_back(view.play.today())
            .take(DAYS_ON_OFFER)
            .chain(records.days.iter().flatten().copied());
        let dailies: HashSet<Puzzle> = days.map(challenge::daily).collect();
        let is_dealt = |it: &Puzzle| {
            it.start().tower_peg().is_none() && place_of(*it).is_none() && !dailies.contains(it)
        };
        let solved = records.puzzles().filter(is_dealt).count();
        let level = view.text.difficulty(view.settings.difficulty);
        let muddle =
            Position::from_fn(5, |disk| rules.pegs()[usize::from(disk * 2) % rules.pegs().len()]);
        Self {
            title: Section::Random.title(),
            progress: tr!(view.text, "card-random", level = level, solved = solved),
            picture: Picture::Board(rules, muddle),
            stars: None,
            destination: Destination::Do(Command::ShuffleUnder(rules).into()),
            more: Some(("card-options", Destination::Into(Section::Random))),
        }
    }

    fn own(view: View<'_>) -> Self {
        let towers = view.play.records().puzzles().filter(|puzzle| puzzle.towers().is_some());
        let progress =
            tr!(view.text, "card-own", disks = towers.map(Puzzle::disks).max().unwrap_or(0));
        Self::new(
            Section::Own.title(),
            progress,
            Puzzle::tower(Rules::FourPegs, 6, Peg::D),
            Destination::Into(Section::Own),
        )
    }

    fn speed(view: View<'_>) -> Self {
        let text = view.text;
        let puzzle = view.play.puzzle();
        let best = view.play.records().get(puzzle).and_then(|record| record.time);
        let name = text.puzzle_name(puzzle);
        let time = clock(best.unwrap_or_default(), 3);
        let leave = ("speed-leave", Destination::Do(Request::LeaveSpeedPlay));
        Self {
            title: "speed-play",
            progress: tr!(
                text,
                if best.is_some() { "card-speed-best" } else { "card-speed-new" },
                name = name,
                time = &time
            ),
            picture: Picture::Figure(time),
            stars: None,
            destination: Destination::Do(Request::StartSpeedPlay),
            more: (view.settings.speed_play || view.play.conditions().speed_play).then_some(leave),
        }
    }

    /// Returns where the click leads.
    fn show(
        &self,
        ui: &mut Ui,
        view: View<'_>,
        width: f32,
        picture_height: f32,
    ) -> Option<Destination> {
        let colors = view.colors;
        let title = tr!(view.text, self.title);
        let rows: u8 = if width < 180.0 { 3 } else { 2 };
        let size = vec2(
            width,
            picture_height + 48.0 + f32::from(rows) * LINE_HEIGHT + theme::target(ui, SMALL_BUTTON),
        );
        let response = tile(ui, size, false, || title.clone());
        ui.accesskit_node_builder(response.id, |node| node.set_description(self.progress.as_str()));
        let inner = response.rect.shrink2(vec2(12.0, 8.0));
        let (picture, words) = inner.split_top_bottom_at_y(inner.top() + picture_height);
        match &self.picture {
            Picture::Board(rules, position) => _ = miniature(ui, picture, *rules, *position, None),
            Picture::Figure(time) => {
                ui.painter().text(
                    picture.center(),
                    Align2::CENTER_CENTER,
                    time,
                    theme::bold(FIGURE),
                    colors.accent.strong,
                );
            }
        }
        ui.painter().galley(
            words.min + vec2(0.0, 4.0),
            fitted(ui, &title, theme::bold(HEADING), words.width()),
            colors.ink,
        );
        let mut progress = LayoutJob::simple(
            self.progress.clone(),
            theme::regular(CAPTION + 1.0),
            colors.muted,
            words.width(),
        );
        progress.wrap.max_rows = rows.into();
        let lines = Rect::from_min_size(
            words.min + vec2(0.0, 27.0),
            vec2(words.width(), f32::from(rows) * LINE_HEIGHT),
        );
        ui.painter().galley(lines.min, ui.painter().layout_job(progress), colors.muted);
        widgets::announce(ui, lines, self.title, || self.progress.clone());
        if let Some(earned) = self.stars {
            widgets::stars(ui.painter(), inner.right_top() + vec2(-19.0, 8.0), 14.0, earned);
        }
        if let Some((id, destination)) = &self.more {
            let foot = inner.with_min_y(inner.bottom() - theme::target(ui, SMALL_BUTTON));
            let button = Button::new(tr!(view.text, id)).look(Look::Plain).height(foot.height());
            if button.show(&mut row(ui, id, foot, Align::Min)).clicked() {
                return Some(destination.clone());
            }
        }
        response.clicked().then(|| self.destination.clone())
    }
}

impl PlayPage {
    pub fn new(current: Puzzle) -> Self {
        Self {
            section: None,
            editor: Editor::new(current),
            shuffle_rules: current.rules(),
            daily_page: 0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        match self.section {
            None => self.cards(ui, view),
            Some(Section::Daily) => daily::show(ui, view, &mut self.daily_page),
            Some(Section::Ladder) => ladder::show(ui, view),
            Some(Section::Random) => random::show(ui, view, &mut self.shuffle_rules),
            Some(Section::Own) => self.editor.show(ui, view),
        }
    }

    fn cards(&mut self, ui: &mut Ui, view: View<'_>) {
        let cards = [
            Card::lesson(view),
            Card::daily(view),
            Card::ladder(view),
            Card::random(view, self.shuffle_rules),
            Card::own(view),
            Card::speed(view),
        ];
        let columns = if ui.available_width() < 480.0 { 2 } else { 3 };
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let room = (ui.content_rect().height() - 100.0) / (cards.len() / columns) as f32;
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        for cards in cards.chunks(columns) {
            ui.horizontal(|ui| {
                for card in cards {
                    match card.show(
                        ui,
                        view,
                        width,
                        (room - 92.0 - theme::target(ui, SMALL_BUTTON)).clamp(48.0, 96.0),
                    ) {
                        Some(Destination::Do(request)) => view.send(request),
                        Some(Destination::Into(section)) => self.section = Some(section),
                        None => {}
                    }
                }
            });
        }
    }
}
