//! The Play page: every way to begin a game, with the player's progress in each.

use std::collections::HashSet;

use eframe::egui::{Ui, vec2};

use super::card::{self, Picture, Stars};
use super::editor::Editor;
use super::parts::play_button;
use super::{actions, daily, journey, main_action, random, towers};
use crate::challenge::journey::{Level, levels};
use crate::challenge::{self, DAYS_ON_OFFER, days_back};
use crate::lesson::{Lesson, Part};
use crate::play::{Command, Visible};
use crate::puzzle::{Peg, Position, Puzzle, Rules};
use crate::text::tr;
use crate::ui::request::{Page, Request};
use crate::ui::style::theme::GAP;
use crate::ui::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Journey,
    Towers,
    Daily,
    Random,
    Own,
}

pub struct PlayPage {
    /// None shows the cards.
    pub section: Option<Section>,
    editor: Editor,
    shuffle_rules: Rules,
    daily_page: usize,
    /// Counted once, since there can be thousands of records.
    total_stars: usize,
}

/// Where a card or its small button leads.
#[derive(Clone)]
enum Destination {
    Do(Request),
    Into(Section),
}

type Card = card::Card<Destination>;

impl Section {
    pub fn title(self) -> &'static str {
        match self {
            Self::Daily => "source-daily",
            Self::Journey => "source-journey",
            Self::Towers => "rules",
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
        Self { title, progress, picture, stars: Stars::None, destination, more: None }
    }

    fn journey(view: View<'_>, total_stars: usize) -> Self {
        let text = view.text;
        let title = Section::Journey.title();
        let all_levels = Destination::Into(Section::Journey);
        let card = if let Some(level) = view.play.records().next_level() {
            let chapter = text.chapter_name(level.chapter());
            let progress =
                tr!(text, "card-journey", level = text.level_name(level), chapter = chapter);
            let go_on = Destination::Do(Command::Continue(level.puzzle).into());
            Self::new(title, progress, level.puzzle, go_on)
        } else {
            let picture = Picture::Board(Rules::Classic, Position::stacked(5, Peg::C));
            let progress = tr!(text, "journey-complete");
            Self { picture, ..Self::new(title, progress, levels()[0].puzzle, all_levels.clone()) }
        };
        Self {
            stars: Stars::Total(total_stars),
            more: Some(("card-all-levels", all_levels)),
            ..card
        }
    }

    fn lesson(view: View<'_>) -> Self {
        let parts_done = view.settings.parts_done();
        let done = parts_done.count(Lesson::Chain);
        let count = Lesson::Chain.parts().len();
        let id = if done == 0 { "card-lesson-new" } else { "card-lesson-at" };
        let progress = tr!(view.text, id, done = done, count = count);
        let resume = |lesson| Destination::Do(Command::ResumeLesson(lesson).into());
        // Before the last part, a learner would take the card's only button for the way on.
        let is_through = Lesson::Chain.parts().last().is_some_and(|&last| parts_done.has(last));
        let puzzle = Part::FIRST_MUDDLE.puzzle().unwrap_or_default();
        Self {
            more: is_through.then(|| ("card-second-lesson", resume(Lesson::Tip))),
            ..Self::new("command-lesson", progress, puzzle, resume(Lesson::Chain))
        }
    }

    fn tower(view: View<'_>) -> Self {
        let towers = view.play.records().puzzles().filter(|puzzle| puzzle.towers().is_some());
        let progress =
            tr!(view.text, "card-tower", disks = towers.map(Puzzle::disks).max().unwrap_or(0));
        let puzzle = towers::tower(view, Rules::Classic);
        let start = Destination::Do(Command::Arrive(puzzle).into());
        Self {
            more: Some(("card-other-rules", Destination::Into(Section::Towers))),
            ..Self::new("source-tower", progress, puzzle, start)
        }
    }

    fn daily(view: View<'_>) -> Self {
        let puzzle = challenge::daily(view.play.today());
        let earned = view.play.records().stars(puzzle);
        let today = match view.play.records().get(puzzle) {
            Some(_) => "card-daily-solved",
            None if earned > 0 => "card-daily-helped",
            None => "card-daily-open",
        };
        let today = tr!(view.text, today);
        let progress = view.text.sentences([today, view.text.streak(view.play.streak())]);
        Self {
            stars: if earned > 0 { Stars::OfThree(earned) } else { Stars::None },
            more: Some(("card-earlier-days", Destination::Into(Section::Daily))),
            ..Self::new(
                Section::Daily.title(),
                progress,
                puzzle,
                Destination::Do(Command::Daily(view.play.today()).into()),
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
            it.start().tower_peg().is_none() && Level::of(*it).is_none() && !dailies.contains(it)
        };
        let solved = records.puzzles().filter(is_dealt).count();
        let name = view.text.difficulty_name(view.settings.difficulty);
        let (least, most) = view.settings.difficulty.moves().into_inner();
        let muddle =
            Position::from_fn(5, |disk| rules.pegs()[usize::from(disk * 2) % rules.pegs().len()]);
        Self {
            title: Section::Random.title(),
            progress: tr!(
                view.text,
                "card-random",
                name = name,
                least = least,
                most = most,
                solved = solved
            ),
            picture: Picture::Board(rules, muddle),
            stars: Stars::None,
            destination: Destination::Do(Command::ShuffleUnder(rules).into()),
            more: Some(("card-options", Destination::Into(Section::Random))),
        }
    }

    fn own(view: View<'_>) -> Self {
        let puzzle = Puzzle::tower(Rules::FourPegs, 6, Peg::D);
        let editor = Destination::Into(Section::Own);
        Self {
            more: Some(("page-sets", Destination::Do(Request::Show(Page::Sets)))),
            ..Self::new(Section::Own.title(), tr!(view.text, "card-own"), puzzle, editor)
        }
    }

    fn speed(view: View<'_>) -> Self {
        let text = view.text;
        let puzzle = view.play.puzzle();
        let best = view.play.records().get(puzzle).and_then(|record| record.time);
        let name = text.puzzle_name(puzzle);
        let time = view.text.clock(best.unwrap_or_default(), 3);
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
            stars: Stars::None,
            destination: Destination::Do(Request::StartSpeedPlay),
            more: (view.settings.speed_play || view.play.conditions().speed_play).then_some(leave),
        }
    }
}

impl PlayPage {
    pub fn new(play: Visible<'_>, section: Option<Section>) -> Self {
        Self {
            section,
            editor: Editor::new(play.puzzle()),
            shuffle_rules: play.puzzle().rules(),
            daily_page: 0,
            total_stars: play.records().total_stars(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: View<'_>) {
        match self.section {
            None => self.cards(ui, view),
            Some(Section::Journey) => journey::show(ui, view, self.total_stars),
            Some(Section::Towers) => towers::show(ui, view),
            Some(Section::Daily) => daily::show(ui, view, &mut self.daily_page),
            Some(Section::Random) => random::show(ui, view, &mut self.shuffle_rules),
            Some(Section::Own) => {
                let start = self.editor.show(ui, view).map(Command::Start);
                main_action(&mut actions(ui), view, start, play_button(view));
            }
        }
    }

    fn cards(&mut self, ui: &mut Ui, view: View<'_>) {
        let cards = [
            Card::lesson(view),
            Card::tower(view),
            Card::daily(view),
            Card::random(view, self.shuffle_rules),
            Card::own(view),
            Card::speed(view),
        ];
        let columns = if ui.available_width() < 480.0 { 2 } else { 3 };
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let progress = cards.iter().map(|card| card.progress_height(ui, width)).fold(0.0, f32::max);
        let words = card::words_height(ui, progress) + GAP;
        let room = (ui.content_rect().height() - 112.0 - words) / (cards.len() / columns) as f32;
        let picture_height = (room - words).clamp(48.0, 96.0);
        let size = vec2(width, picture_height + words - GAP);
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        let mut chosen = Card::journey(view, self.total_stars).show_leading(ui, view);
        for cards in cards.chunks(columns) {
            ui.horizontal(|ui| {
                for card in cards {
                    chosen = card.show(ui, view, size, picture_height).or(chosen.take());
                }
            });
        }
        match chosen {
            Some(Destination::Do(request)) => view.send(request),
            Some(Destination::Into(section)) => self.section = Some(section),
            None => {}
        }
    }
}
