//! Where every command comes in, and the one place where a game is changed.

use super::Play;
use super::activity::{Activity, Hand};
use super::command::{Command, Event, Notice};
use super::progress::Progress;
use super::restriction::{Fact, Restriction, Source};
use super::work::Work;
use crate::game::{Action, Blocked, Help, Mode};

impl Play {
    /// Tells whether the policy let it run.
    pub fn execute(&mut self, command: Command, source: Source) -> bool {
        self.note_what_learn_shows();
        if let Err(restriction) = self.may(self.intent_of(command, source), source) {
            self.forbid(restriction);
            return false;
        }
        let command = self.resolve(command, source);
        if !self.control_replay(command) && !self.control_retry(command) {
            self.dispatch(command);
        }
        true
    }

    fn dispatch(&mut self, command: Command) {
        let cursor = self.game().cursor();
        let recorded = self.game().attempt().history().moves();
        match command {
            Command::Peg(peg) => self.touch_peg(peg),
            Command::PutBack => self.put_back(),
            Command::Interrupt => self.interrupt(),
            Command::Escape => self.back_out(),
            Command::Move(from, to) => self.move_by_hand(from, to),
            Command::SendTip(turn) if self.game().attempt().mode == Mode::TipOnly => {
                let from = self.position().peg(1);
                self.move_by_hand(from, from.turned(turn));
            }
            Command::Code(stride) => self.stride(stride),
            Command::ForwardInHistory if cursor < recorded => self.act(Action::Seek(cursor + 1)),
            Command::ForwardInHistory | Command::SendTip(_) => {}
            Command::Hint | Command::SolveOrPause | Command::Step | Command::Forward => {
                self.ask_solver(command);
            }
            Command::RevealFinish => self.assist(Help::Solver),
            Command::SeeAnswer => self.note_answer_seen(),
            Command::Seek(moves) if moves > recorded && self.game().awaits_table() => {
                self.wait_for_table(command);
            }
            Command::Seek(moves) => self.act(Action::Seek(moves)),
            Command::Back => self.act(Action::Seek(cursor.saturating_sub(1))),
            Command::Home => self.act(Action::Seek(0)),
            Command::End => self.act(Action::Seek(recorded)),
            Command::EndSeek => self.end_solver_run(),
            Command::GoTo(Some(moves)) if moves <= self.timeline_moves() => {
                self.act(Action::Seek(moves));
                self.end_solver_run();
            }
            Command::GoTo(_) => self.decline(Notice::NoSuchMove { last: self.timeline_moves() }),
            Command::Undo => self.act(Action::Undo),
            Command::Redo => self.act(Action::Redo),
            Command::Restart => self.restart(),
            Command::ApplyConditions => self.apply_conditions(),
            Command::Start(puzzle) => self.start(puzzle, Mode::Free),
            Command::Arrive(puzzle) => self.arrive_at(puzzle),
            Command::Continue(puzzle) => self.continue_or_start(puzzle),
            Command::Daily(day) => self.start_daily(day),
            Command::PastedCode(puzzle) => self.start_pasted(puzzle),
            Command::Link(puzzle) => self.follow_link(puzzle),
            Command::SetDisks(disks) => self.set_disks(disks),
            Command::SetGoal(peg) => self.set_goal(peg),
            Command::Shuffle => self.shuffle(),
            Command::ShuffleUnder(rules) => self.deal(rules),
            Command::NextPuzzle => self.next_puzzle(),
            Command::ToggleTipOnly => self.toggle_tip_only(),
            Command::ResumeLesson(lesson) => self.resume_lesson(lesson),
            Command::Lesson(part) => self.open_part(part),
            Command::Retry(number) => self.begin_retry(number),
            Command::Replay => self.begin_replay(),
            Command::ReplayBest(puzzle) => self.replay_best(puzzle),
            Command::LeaveTrip => self.leave_trip(),
            Command::AdoptGame => self.adopt_game(),
            Command::InSet(command) => self.control_set(command),
            Command::DeleteRecord(puzzle) => self.delete_record(puzzle),
        }
    }

    /// Says why a request was not carried out.
    pub fn forbid(&mut self, restriction: Restriction) {
        // A notice would hide the result.
        let shows_result = restriction == Restriction::FinishedSetAttempt
            || self.is_under(Restriction::FinishedRun) && self.game().attempt().is_solved();
        if !shows_result {
            self.decline(Notice::Forbidden(restriction));
        }
    }

    /// Whether `Escape` would do anything.
    pub fn can_back_out(&self) -> bool {
        let Hand { held, hinted, .. } = self.activity.hand();
        held.is_some()
            || hinted
            || self.is_solver_busy()
            || self.is_dealing()
            || self.retry().is_some()
            || self.replay().is_some()
            || self.notice.is_some()
    }

    fn back_out(&mut self) {
        let Hand { held, hinted, answered } = self.activity.hand();
        if held.is_some() {
            self.put_back();
        } else if self.is_dealing() {
            self.ask_for_table();
        } else if !hinted && (self.retry().is_some() || self.replay().is_some()) {
            self.leave_trip();
        } else {
            self.set_activity(Activity::Playing(Hand { answered, ..Hand::default() }));
        }
    }

    pub(super) fn is_dealing(&self) -> bool {
        matches!(self.work, Some(Work::Deal(_)))
    }

    /// The moves played, the undone ones and, except in a Replay, the best finish after those.
    pub(super) fn timeline_moves(&self) -> u128 {
        self.replay().map_or_else(|| self.original().game.timeline_moves(), |replay| replay.until)
    }

    /// Ends what the player was doing, and with it the last notice.
    pub(super) fn set_activity(&mut self, activity: Activity) {
        if self.is_solving() {
            self.end_solver_run();
        }
        if self.held() != activity.hand().held {
            self.events.push(if self.held().is_some() { Event::LetGo } else { Event::PickedUp });
        }
        self.activity = activity;
        self.notice = None;
    }

    pub(super) fn end_solver_run(&mut self) {
        _ = self.game_mut().apply(Action::EndRun);
    }

    pub(super) fn decline(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.events.push(Event::Refused);
    }

    pub(super) fn assist(&mut self, help: Help) {
        _ = self.game_mut().apply(Action::Assist(help));
        self.save_session();
    }

    /// Applies an action that the player asked for, which ends whatever else was going on.
    pub(super) fn act(&mut self, action: Action) {
        self.set_activity(Activity::default());
        self.apply(action);
    }

    pub(super) fn apply(&mut self, action: Action) {
        let serial = self.game().attempt_serial();
        let cursor = self.game().cursor();
        let makes_moves = matches!(action, Action::Play { .. } | Action::Step | Action::Run(_));
        if let Err(Blocked::Refused(refusal)) = self.game_mut().apply(action) {
            return self.decline(Notice::Refused(refusal));
        }
        self.on_board_mut().code.stepped = None;
        self.save_session();
        let game = self.game();
        let reached = game.cursor();
        if game.attempt_serial() != serial {
            self.on_board_mut().best_before_win = None;
            self.on_board_mut().progress = Progress::default();
            self.on_attempt_changed();
        } else if reached != cursor {
            let is_pair = reached.abs_diff(cursor) == 2 && game.attempt().mode == Mode::TipOnly;
            let via = is_pair.then(|| game.position_at(cursor.midpoint(reached)));
            self.events.push(Event::Moved { via });
            if makes_moves && self.retry().is_none() {
                self.on_new_moves();
            }
            self.end_set_attempt_if_over();
        }
    }

    fn on_new_moves(&mut self) {
        let puzzle = self.game().puzzle();
        if !self.game().attempt().is_solved() {
            self.note_progress();
            self.events.extend(self.visible().disk_come_home().map(Event::CameHome));
        } else if puzzle.start() != puzzle.goal() {
            let win = self.game().win().filter(|_| self.reveals(Fact::BestCount).is_ok());
            let perfect = win.is_some_and(|win| win.extra == 0 && !win.assisted);
            self.events.push(Event::Won { perfect });
            self.offer_record();
        }
        self.note_part_done();
    }
}
