//! The one door for commands, and the one place where the game is changed.

use super::Play;
use super::activity::{Activity, Hand};
use super::command::{Command, Event, Notice};
use crate::game::{Action, Blocked, Help, Mode};
use crate::lesson::Chapter;
use crate::lesson::program::Stride;

impl Play {
    pub fn execute(&mut self, command: Command) {
        if self.retry_takes(command) {
            return;
        }
        let (cursor, recorded) = (self.game.cursor(), self.game.attempt().history().moves());
        match command {
            Command::Peg(peg) => self.touch_peg(peg),
            Command::PutBack => self.put_back(),
            Command::Interrupt => self.interrupt(),
            Command::Escape if self.held().is_some() => self.put_back(),
            Command::Escape if self.replay().is_some() => self.end_replay(),
            Command::Escape if self.can_back_out() => {
                let answered = self.activity.hand().answered;
                self.turn_to(Activity::Playing(Hand { answered, ..Hand::default() }));
            }
            Command::Move(from, to) => self.move_by_hand(from, to),
            Command::SendTip(turn) if self.game.attempt().mode == Mode::TipOnly => {
                let from = self.position().peg(1);
                self.move_by_hand(from, from.turned(turn));
            }
            Command::Code(stride) => self.stride(stride),
            Command::Forward if self.stepped_program().is_some() => self.stride(Stride::Into),
            Command::Back if self.stepped_program().is_some() => self.stride(Stride::Back),
            Command::Forward | Command::ForwardInHistory if cursor < recorded => {
                self.act(Action::Seek(cursor + 1));
            }
            // In speed play, a slip of the finger must not void the run.
            Command::Forward if !self.options.speed_play => self.ask_solver(command),
            Command::Forward
            | Command::Escape
            | Command::EndRetry
            | Command::SendTip(_)
            | Command::ForwardInHistory => {}
            Command::SolveOrPause if self.is_solving() || self.replay().is_some() => self.pause(),
            Command::Hint | Command::SolveOrPause | Command::Step => {
                self.ask_solver(command);
            }
            Command::RevealFinish => self.assist(Help::Solver),
            Command::Seek(moves) if moves > recorded && self.game.solver().is_none() => {
                self.ask_solver(command);
            }
            Command::Seek(moves) => self.act(Action::Seek(moves)),
            Command::Back => self.act(Action::Seek(cursor.saturating_sub(1))),
            Command::Home => self.act(Action::Seek(0)),
            Command::End => self.act(Action::Seek(recorded)),
            Command::EndSeek => _ = self.game.apply(Action::EndRun),
            Command::GoTo(Some(moves)) if moves <= self.game.timeline_moves() => {
                self.act(Action::Seek(moves));
                self.execute(Command::EndSeek);
            }
            Command::GoTo(_) => {
                self.decline(Notice::NoSuchMove { last: self.game.timeline_moves() });
            }
            Command::Undo => self.act(Action::Undo),
            Command::Redo => self.act(Action::Redo),
            Command::Restart => self.act(Action::Restart),
            Command::Start(puzzle) => self.start(puzzle, Mode::Free),
            Command::SetDisks(disks) => self.set_disks(disks),
            Command::SetGoal(peg) => self.set_goal(peg),
            Command::Shuffle => self.shuffle(self.game.puzzle().rules()),
            Command::ShuffleUnder(rules) => self.shuffle(rules),
            Command::NextPuzzle => self.next_puzzle(),
            Command::ToggleTipOnly => self.toggle_tip_only(),
            Command::ResumeLesson => {
                self.start_chapter(self.options.bookmark.unwrap_or(Chapter::Rules));
            }
            Command::Lesson(chapter) => self.start_chapter(chapter),
            Command::LeaveLesson => self.act(Action::LeaveLesson),
            Command::Retry(number) => self.begin_retry(number),
            Command::Replay => self.begin_replay(),
            Command::ReplayBest(puzzle) => self.replay_best(puzzle),
        }
    }

    /// Whether `Escape` would do anything.
    pub fn can_back_out(&self) -> bool {
        let Hand { held, hinted, .. } = self.activity.hand();
        held.is_some()
            || hinted
            || self.retry().is_some()
            || self.replay().is_some()
            || self.notice.is_some()
    }

    /// Ends what the player was doing, and with it the last notice.
    pub(super) fn turn_to(&mut self, activity: Activity) {
        if self.is_solving() {
            _ = self.game.apply(Action::EndRun);
        }
        if self.held() != activity.hand().held {
            self.events.push(if self.held().is_some() { Event::LetGo } else { Event::PickedUp });
        }
        (self.activity, self.notice) = (activity, None);
    }

    pub(super) fn decline(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.events.push(Event::Refused);
    }

    pub(super) fn assist(&mut self, help: Help) {
        _ = self.game.apply(Action::Assist(help));
        self.events.push(Event::KeepGame);
    }

    /// Applies an action that the player asked for, which ends whatever else was going on.
    pub(super) fn act(&mut self, action: Action) {
        self.turn_to(Activity::default());
        self.apply(action);
    }

    pub(super) fn apply(&mut self, action: Action) {
        let (serial, cursor) = (self.game.attempt_serial(), self.game.cursor());
        let makes_moves = matches!(action, Action::Play { .. } | Action::Step | Action::Run(_));
        if let Err(Blocked::Refused(refusal)) = self.game.apply(action) {
            return self.decline(Notice::Refused(refusal));
        }
        self.stepped = None;
        self.events.push(Event::KeepGame);
        let (game, reached) = (&self.game, self.game.cursor());
        if game.attempt_serial() != serial {
            (self.before_the_win, self.progress) = Default::default();
            self.events.push(Event::AttemptChanged);
            self.ask_for_table();
        } else if reached != cursor {
            let is_pair = reached.abs_diff(cursor) == 2 && game.attempt().mode == Mode::TipOnly;
            let via = is_pair.then(|| game.position_at(cursor.midpoint(reached)));
            self.events.push(Event::Moved { via });
            if makes_moves && game.attempt().is_solved() {
                let perfect = game.win().is_some_and(|win| win.extra == 0 && !win.assisted);
                self.events.push(Event::Won { perfect });
                self.offer_record();
                self.bookmark_next_chapter();
            } else if makes_moves {
                self.note_progress();
            }
        }
    }
}
