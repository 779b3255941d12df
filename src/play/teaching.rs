//! The guided lesson's course, its questions, and the chain that is drawn on the board.

use super::Play;
use super::activity::Hand;
use super::command::{Event, Notice};
use crate::challenge::{Difficulty, shuffle};
use crate::game::Mode;
use crate::lesson::{Chapter, LessonMistake, Question};
use crate::puzzle::{Move, Peg, Puzzle, Rules};
use crate::solver::Crossing;

impl Play {
    /// The chapter that the current attempt belongs to.
    pub fn lesson(&self) -> Option<Chapter> {
        Chapter::of(self.game.attempt())
    }

    pub(super) fn start_chapter(&mut self, chapter: Chapter) {
        let (seed, wont_do) =
            (self.random.u64(..), |it: Puzzle| it.disks() < 4 || self.records.get(it).is_some());
        let deal = || shuffle(Rules::Classic, Difficulty::Easy, false, seed, wont_do);
        if let Some(puzzle) = chapter.puzzle().or_else(deal) {
            self.start(puzzle, Mode::Lesson(chapter.number()));
            self.events.push(Event::Bookmark(chapter));
        }
    }

    /// A finished lesson begins again from the start.
    pub(super) fn bookmark_next_chapter(&mut self) {
        let next = self.lesson().map(|chapter| chapter.next().unwrap_or(Chapter::Rules));
        self.events.extend(next.map(Event::Bookmark));
        self.events.extend((next == Some(Chapter::Rules)).then_some(Event::LessonFinished));
    }

    /// What the lesson asks now. Touching a peg answers it.
    pub fn question(&self) -> Option<Question> {
        let Hand { hinted, answered, .. } = self.activity.hand();
        let asks = !hinted && self.retry().is_none() && !self.is_solving();
        self.lesson().filter(|_| asks)?.question(self.position(), answered)
    }

    pub(super) fn answer(&mut self, question: Question, peg: Peg) {
        if peg == question.answer() {
            let answered = self.activity.hand().answered + 1;
            self.turn_to(self.activity.with_hand(Hand { answered, ..Hand::default() }));
        } else {
            self.decline(Notice::LessonMistake(LessonMistake::Answered(question, peg)));
        }
    }

    /// The links of the chain that are on show: all of them with a hint or after a slip against
    /// it, else those that the player has worked out.
    pub fn shown_chain(&self) -> Vec<Crossing> {
        let Hand { hinted, answered, .. } = self.activity.hand();
        let slipped = matches!(self.notice, Some(Notice::LessonMistake(LessonMistake::Strayed(_))));
        let is_complete = answered > 0 && self.question().is_none();
        let known =
            if hinted || slipped || is_complete { usize::MAX } else { answered.div_ceil(2).into() };
        let solver = self.game.solver().filter(|_| known > 0);
        solver.into_iter().flat_map(|solver| solver.chain(self.position())).take(known).collect()
    }

    /// The move drawn on the board.
    pub fn shown_move(&self) -> Option<Move> {
        self.shown_hint().map(|hint| hint.step).or_else(|| {
            let chapter = self.lesson().filter(|_| self.retry().is_none())?;
            chapter.shown_move(self.position(), self.game.cursor())
        })
    }
}
