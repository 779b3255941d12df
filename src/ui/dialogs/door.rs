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
use crate::ui::request::{Request, Setting};
use crate::ui::theme::{self, CAPTION, FIGURE, GAP, HEADING};
use crate::ui::view::View;
use crate::ui::widgets::{self, Button, Look, fitted, row, tile};

const LINE_HEIGHT: f32 = 17.0;
const SMALL_BUTTON: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Daily,
    Ladder,
    Random,
    Own,
}

pub struct Door {
    /// None shows the cards.
    pub room: Option<Room>,
    editor: Editor,
    shuffle_rules: Rules,
    daily_page: usize,
}

/// Where a card or its small button leads.
#[derive(Clone, Copy)]
enum Way {
    Do(Request),
    Into(Room),
}

struct Card {
    title: &'static str,
    progress: String,
    picture: Picture,
    stars: Option<u8>,
    way: Way,
    more: Option<(&'static str, Way)>,
}

enum Picture {
    Board(Rules, Position),
    Figure(String),
}

impl Room {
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
    fn new(title: &'static str, progress: String, puzzle: Puzzle, way: Way) -> Self {
        let picture = Picture::Board(puzzle.rules(), puzzle.start());
        Self { title, progress, picture, stars: None, way, more: None }
    }

    fn lesson(view: View<'_>) -> Self {
        let (number, count) =
            (view.play.options.bookmark.map_or(1, Chapter::number), Chapter::ALL.len());
        let id = match (number, view.settings.lesson_finished) {
            (1, true) => "door-lesson-finished",
            (1, false) => "door-lesson-new",
            _ => "door-lesson-at",
        };
        let progress = tr!(view.text, id, number = number, count = count);
        Self::new(
            "command-lesson",
            progress,
            Puzzle::default(),
            Way::Do(Command::ResumeLesson.into()),
        )
    }

    fn daily(view: View<'_>) -> Self {
        let puzzle = challenge::daily(view.play.today());
        let record = view.play.records().get(puzzle);
        let today =
            tr!(view.text, if record.is_some() { "door-daily-solved" } else { "door-daily-open" });
        let progress =
            view.text.sentences([today, tr!(view.text, "won-streak", days = view.play.streak())]);
        Self {
            stars: record.map(|record| stars(record.moves, Solution::new(puzzle).length())),
            more: Some(("door-earlier-days", Way::Into(Room::Daily))),
            ..Self::new(
                Room::Daily.title(),
                progress,
                puzzle,
                Way::Do(Command::Start(puzzle).into()),
            )
        }
    }

    fn ladder(view: View<'_>) -> Self {
        let (next, earned) = (ladder::next(view), ladder::stars_earned(view));
        let progress = tr!(
            view.text,
            "door-ladder",
            number = next + 1,
            stars = earned,
            most = rungs().len() * 3
        );
        let puzzle = rungs()[next].puzzle;
        Self {
            more: Some(("door-all-challenges", Way::Into(Room::Ladder))),
            ..Self::new(
                Room::Ladder.title(),
                progress,
                puzzle,
                Way::Do(Command::Start(puzzle).into()),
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
            title: Room::Random.title(),
            progress: tr!(view.text, "door-random", level = level, solved = solved),
            picture: Picture::Board(rules, muddle),
            stars: None,
            way: Way::Do(Command::ShuffleUnder(rules).into()),
            more: Some(("door-options", Way::Into(Room::Random))),
        }
    }

    fn own(view: View<'_>) -> Self {
        let towers = view.play.records().puzzles().filter(|puzzle| puzzle.towers().is_some());
        let progress =
            tr!(view.text, "door-own", disks = towers.map(Puzzle::disks).max().unwrap_or(0));
        Self::new(
            Room::Own.title(),
            progress,
            Puzzle::tower(Rules::FourPegs, 6, Peg::D),
            Way::Into(Room::Own),
        )
    }

    fn speed(view: View<'_>) -> Self {
        let (text, puzzle) = (view.text, view.play.game().puzzle());
        let best = view.play.records().get(puzzle).and_then(|record| record.time);
        let (name, time) = (text.puzzle_name(puzzle), clock(best.unwrap_or_default(), 3));
        let leave = ("speed-leave", Way::Do(Request::Set(Setting::SpeedPlay(false))));
        Self {
            title: "speed-play",
            progress: tr!(
                text,
                if best.is_some() { "door-speed-best" } else { "door-speed-new" },
                name = name,
                time = &time
            ),
            picture: Picture::Figure(time),
            stars: None,
            way: Way::Do(Request::StartSpeedPlay),
            more: view.settings.speed_play.then_some(leave),
        }
    }

    /// Returns the way that was taken.
    fn show(&self, ui: &mut Ui, view: View<'_>, width: f32, picture_height: f32) -> Option<Way> {
        let (colors, title) = (view.colors, tr!(view.text, self.title));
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
        let more = self.more.filter(|&(id, _)| {
            let foot = inner.with_min_y(inner.bottom() - theme::target(ui, SMALL_BUTTON));
            let button = Button::new(tr!(view.text, id)).look(Look::Plain).height(foot.height());
            button.show(&mut row(ui, id, foot, Align::Min)).clicked()
        });
        more.map(|(_, way)| way).or(response.clicked().then_some(self.way))
    }
}

impl Door {
    pub fn new(current: Puzzle) -> Self {
        Self {
            room: None,
            editor: Editor::new(current),
            shuffle_rules: current.rules(),
            daily_page: 0,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        match self.room {
            None => self.cards(ui, view),
            Some(Room::Daily) => daily::show(ui, view, &mut self.daily_page),
            Some(Room::Ladder) => ladder::show(ui, view),
            Some(Room::Random) => random::show(ui, view, &mut self.shuffle_rules),
            Some(Room::Own) => self.editor.show(ui, view),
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
                        Some(Way::Do(request)) => view.send(request),
                        Some(Way::Into(room)) => self.room = Some(room),
                        None => {}
                    }
                }
            });
        }
    }
}
