//! Retry: a second try at a mistake, on a copy of the game.

use super::Play;
use super::command::Command;
use super::side_trip::Trip;
use crate::game::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retry {
    /// The number of the move being tried again.
    pub number: u128,
    /// What the new try wasted, once it has been made.
    pub cost: Option<u128>,
}

impl Play {
    pub(super) fn retry(&self) -> Option<Retry> {
        let Some(Trip::Retry(number)) = self.trip() else { return None };
        let game = self.game();
        let solver = game.solver().filter(|_| game.cursor() == number);
        let cost = solver.map(|it| it.waste(game.position_at(number - 1), game.position()));
        Some(Retry { number, cost })
    }

    pub(super) fn begin_retry(&mut self, number: u128) {
        if self.original().game.attempt().review().at(number).is_none() {
            return;
        }
        // A Replay of a record stays, since its game is the one being retried.
        while self.retry().is_some() || self.replay().is_some_and(|it| !it.is_of_a_record) {
            self.leave_trip();
        }
        self.control_replay(Command::Interrupt);
        self.note_corrections_seen(number);
        let mut copy = self.copy_of_game();
        _ = copy.apply(Action::Seek(number - 1));
        self.begin_trip(Trip::Retry(number), copy);
    }

    /// In a Retry the controls work its one move. Tells whether that is all the command does.
    pub(super) fn control_retry(&mut self, command: Command) -> bool {
        let Some(Retry { number, cost }) = self.retry() else { return false };
        let take_back = |play: &mut Self| {
            if cost.is_some() {
                play.act(Action::Seek(number - 1));
            }
        };
        match command {
            Command::Undo | Command::Back | Command::Restart => take_back(self),
            Command::Retry(again) if again == number => take_back(self),
            // The disk that was touched may not be where it was.
            Command::Peg(_) if cost.is_some() => take_back(self),
            Command::Move(..) | Command::Hint | Command::Step => {
                take_back(self);
                return false;
            }
            Command::SolveOrPause => {
                take_back(self);
                self.act(Action::Step);
            }
            Command::Replay => {
                self.leave_trip();
                return self.control_replay(command);
            }
            Command::Redo | Command::ForwardInHistory => {}
            _ => return false,
        }
        true
    }
}
