//! The guided lesson's course, its questions, and the chain that is drawn on the board.

use super::Play;
use super::activity::{Activity, Hand};
use super::command::{Event, Notice};
use super::side_trip::Trip;
use crate::challenge::{Difficulty, shuffle};
use crate::game::{Action, Attempt, Attempts, Game, Mode};
use crate::lesson::{Chapter, LessonMistake, Question};
use crate::puzzle::{Move, Peg, Puzzle, Rules};
use crate::solver::Crossing;

impl Play {
    /// The chapter that is on the board.
    pub(super) fn lesson(&self) -> Option<Chapter> {
        let Some(Trip::Lesson { .. }) = self.trip() else { return None };
        Chapter::of(self.game().attempt())
    }

    /// Each chapter has a game of its own. One that was left unfinished goes on.
    pub(super) fn open_chapter(&mut self, chapter: Chapter) {
        let seed = self.random.u64(..);
        let wont_do = |it: Puzzle| it.disks() < 4 || self.records.get(it).is_some();
        let deal = || shuffle(Rules::Classic, Difficulty::Easy, false, seed, wont_do);
        let Some(puzzle) = chapter.puzzle().or_else(deal) else { return };
        let fresh = Attempt::new(puzzle, Mode::Lesson(chapter.number()));
        self.enter_chapter(chapter, &fresh);
        if self.game().attempt().is_finished() {
            self.act(Action::Begin(Box::new(fresh)));
        }
    }

    pub(super) fn open_saved_chapter(&mut self, chapter: Chapter, attempt: Attempt) {
        if self.enter_chapter(chapter, &attempt) {
            self.act(Action::Begin(Box::new(attempt)));
        }
    }

    /// Tells whether the chapter had a game already. If not, it gets one that starts with `first`.
    fn enter_chapter(&mut self, chapter: Chapter, first: &Attempt) -> bool {
        let undo_leaves = !self.trips.iter().any(|it| matches!(it.trip, Trip::Lesson { .. }));
        self.leave_all_trips();
        let place = self.lesson_games.iter().position(|game| game.current.mode == first.mode);
        let attempts = match place {
            Some(place) => self.lesson_games.remove(place),
            None => Attempts::new(first.clone()),
        };
        self.begin_trip(Trip::Lesson { undo_leaves }, Game::resume(attempts));
        self.events.extend([Event::SaveSession, Event::Bookmark(chapter)]);
        place.is_some()
    }

    /// For a session that was stored during the lesson.
    pub(super) fn reopen_lesson(&mut self) {
        if let Some(attempts) = self.lesson_games.pop() {
            self.begin_trip(Trip::Lesson { undo_leaves: false }, Game::resume(attempts));
        }
    }

    /// A finished lesson begins again from the start.
    pub(super) fn bookmark_next_chapter(&mut self) {
        let Some(chapter) = self.lesson() else { return };
        self.events.push(Event::Bookmark(chapter.next().unwrap_or(Chapter::Rules)));
        if chapter.next().is_none() {
            self.events.push(Event::LessonFinished);
        }
    }

    /// What the lesson asks now. Touching a peg answers it.
    pub(super) fn question(&self) -> Option<Question> {
        let Hand { hinted, answered, .. } = self.activity.hand();
        let asks = !hinted && !self.is_solving();
        self.lesson().filter(|_| asks)?.question(self.position(), answered)
    }

    pub(super) fn answer(&mut self, question: Question, peg: Peg) {
        if peg == question.answer() {
            let answered = self.activity.hand().answered + 1;
            self.set_activity(Activity::Playing(Hand { answered, ..Hand::default() }));
        } else {
            self.decline(Notice::LessonMistake(LessonMistake::Answered(question, peg)));
        }
    }

    /// The links of the chain that are on show: all of them with a hint or after a mistake against
    /// it, else those that the player has worked out.
    pub(super) fn shown_chain(&self) -> Vec<Crossing> {
        let Hand { hinted, answered, .. } = self.activity.hand();
        let strayed = matches!(self.notice, Some(Notice::LessonMistake(LessonMistake::Strayed(_))));
        let is_complete = answered > 0 && self.question().is_none();
        let known =
            if hinted || strayed || is_complete { usize::MAX } else { answered.div_ceil(2).into() };
        let solver = self.game().solver().filter(|_| known > 0);
        solver.into_iter().flat_map(|solver| solver.chain(self.position())).take(known).collect()
    }

    /// The move drawn on the board.
    pub(super) fn shown_move(&self) -> Option<Move> {
        self.shown_hint().map(|hint| hint.step).or_else(|| {
            let chapter = self.lesson()?;
            chapter.shown_move(self.position(), self.game().cursor())
        })
    }
}
