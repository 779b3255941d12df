//! The guided lessons' course, their questions, and the chain that is drawn on the board.

use super::Play;
use super::activity::{Activity, Hand};
use super::command::{Event, Notice};
use super::outcome::is_by_hand;
use super::side_trip::Trip;
use crate::game::{Action, Attempt, Attempts, Game, Mode};
use crate::lesson::{Lesson, LessonMistake, Part, Question, Task};
use crate::puzzle::{Move, Peg, Puzzle};
use crate::solver::Crossing;

impl Play {
    /// The part that is on the board.
    pub(super) fn lesson(&self) -> Option<Part> {
        let Some(Trip::Lesson { .. }) = self.trip() else { return None };
        Part::of(self.game().attempt())
    }

    pub(super) fn is_part_finished(&self) -> bool {
        self.lesson().is_some_and(|part| part.is_finished(self.game().attempt()))
    }

    /// Goes on with the part that was left unfinished, or else with the next that is still to do.
    pub(super) fn resume_lesson(&mut self, lesson: Lesson) {
        let latest = self.session().lesson_games.iter().rev().find_map(|game| {
            let part = Part::of(&game.current).filter(|part| part.lesson() == lesson)?;
            Some((part, part.is_finished(&game.current)))
        });
        let finished = latest.map(|(part, _)| part);
        let part = match latest {
            Some((part, false)) => Some(part),
            _ => self.options.parts_done.next_to_do(lesson, finished),
        };
        self.open_part(part.or(finished.and_then(Part::next)).unwrap_or(lesson.parts()[0]));
    }

    /// Each part has a game of its own. One that was left unfinished goes on.
    pub(super) fn open_part(&mut self, part: Part) {
        let mut puzzles = part.puzzles();
        self.random.shuffle(&mut puzzles);
        let is_solved = |&puzzle: &Puzzle| self.records.stars(puzzle) > 0;
        let Some(puzzle) = puzzles.into_iter().min_by_key(is_solved) else { return };
        let fresh = Attempt::new(puzzle, Mode::Lesson(part.id));
        self.enter_part(&fresh);
        if self.is_part_finished() || self.game().attempt().is_finished() {
            self.act(Action::Begin(Box::new(fresh)));
        }
    }

    pub(super) fn open_saved_part(&mut self, attempt: Attempt) {
        if self.enter_part(&attempt) {
            self.act(Action::Begin(Box::new(attempt)));
        }
    }

    /// Tells whether the part had a game already. If not, it gets one that starts with `first`.
    fn enter_part(&mut self, first: &Attempt) -> bool {
        let undo_leaves = !self.trips.iter().any(|it| matches!(it.trip, Trip::Lesson { .. }));
        self.leave_all_trips();
        let place = self.lesson_games.iter().position(|game| game.current.mode == first.mode);
        let attempts = match place {
            Some(place) => self.lesson_games.remove(place),
            None => Attempts::new(first.clone()),
        };
        self.begin_trip(Trip::Lesson { undo_leaves }, Game::resume(attempts));
        self.events.push(Event::SaveSession);
        place.is_some()
    }

    /// For a session that was stored during a lesson.
    pub(super) fn reopen_lesson(&mut self) {
        if let Some(attempts) = self.lesson_games.pop() {
            self.begin_trip(Trip::Lesson { undo_leaves: false }, Game::resume(attempts));
        }
    }

    /// A part that was skipped, or that the solver played, is not done.
    pub(super) fn note_part_done(&mut self) {
        let Some(part) = self.lesson() else { return };
        if self.is_part_finished() && is_by_hand(self.game().attempt()) {
            self.events.push(Event::PartDone(part));
        }
    }

    /// What the lesson asks now. Touching a peg answers it.
    pub(super) fn question(&self) -> Option<Question> {
        let Hand { hinted, answered, .. } = self.activity.hand();
        let part = self.lesson().filter(|_| !hinted && !self.is_solving())?;
        part.questions(self.position(), self.game().cursor()).get(usize::from(answered)).copied()
    }

    pub(super) fn answer(&mut self, question: Question, peg: Peg) {
        // A key can name a peg that is not on the board.
        if !self.game().puzzle().rules().pegs().contains(&peg) {
            return;
        }
        match question.check(self.position(), peg) {
            Ok(()) => {
                let answered = self.activity.hand().answered + 1;
                self.set_activity(Activity::Playing(Hand { answered, ..Hand::default() }));
            }
            Err(wrong) => {
                self.decline(Notice::LessonMistake(LessonMistake::Answered(question, wrong)));
            }
        }
    }

    /// The links of the chain that are on show: all of them with a hint or after a move against
    /// it, else those that the learner has worked out or is reminded of.
    pub(super) fn shown_chain(&self) -> Vec<Crossing> {
        let Hand { hinted, answered, .. } = self.activity.hand();
        let strayed = matches!(self.notice, Some(Notice::LessonMistake(LessonMistake::Strayed(_))));
        let known = match self.lesson().map(|part| part.task) {
            _ if hinted || strayed => usize::MAX,
            Some(Task::SmallTower) => 0,
            Some(Task::Reminded) if self.game().cursor() > 0 => 1,
            // A link is known once its disk has a goal, which every other answer gives it.
            _ => answered.div_ceil(2).into(),
        };
        let solver = self.game().solver().filter(|_| known > 0);
        solver.into_iter().flat_map(|solver| solver.chain(self.position())).take(known).collect()
    }

    /// The move drawn on the board.
    pub(super) fn shown_move(&self) -> Option<Move> {
        let of_the_lesson = || self.lesson()?.shown_move(self.position(), self.game().cursor());
        self.shown_hint().map(|hint| hint.step).or_else(of_the_lesson)
    }
}
