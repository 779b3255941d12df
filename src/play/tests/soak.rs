//! Random play against a witness that trusts nothing but what it sees, with a store that sometimes
//! fails. `HANOI_SOAK_COMMANDS` makes the run longer, and `HANOI_SOAK_SEED` makes it another.

use std::collections::HashMap;

use fastrand::Rng;

use super::*;
use crate::files::records::Record;
use crate::files::saved;
use crate::game::{Attempt, Mode, TimedGame};
use crate::platform::persistence::{Change, Persistence, Reply};
use crate::puzzle::Puzzle;
use crate::testing::{MemoryStore, from_environment};

/// Too few for a life to reach Undo's limits.
const COMMANDS_IN_A_LIFE: u64 = 400;
const WORDS: &str = "Undo Undo Undo Undo Redo Redo Back Back Forward Home End Restart Restart Hint Solve Step Replay \
    Seek:2 Seek:5 Retry:1 Retry:2 TipOnly Left Right Lesson:1 Lesson:2 Lesson:6 Leave Leave 1s 1s 1s 1s \
    Start:classic:AA:C Start:classic:AA:C Start:classic:AAA:C Start:cyclic:AA:B Start:four-pegs:AAA:D";

type Line = (Puzzle, Vec<Position>);

fn line(attempt: &Attempt) -> Line {
    let positions = (1..=attempt.cursor()).map(|moves| attempt.history().position_at(moves));
    (attempt.puzzle(), positions.collect())
}

fn holds(attempt: &Attempt, (puzzle, positions): &Line) -> bool {
    let history = attempt.history();
    history.puzzle() == *puzzle
        && history.moves() >= positions.len() as u128
        && (1..).zip(positions).all(|(moves, &position)| history.position_at(moves) == position)
}

#[derive(Default)]
struct Witness {
    seconds: u64,
    /// Every line that ends in a move by hand, apart from those that another continues.
    played: Vec<Line>,
    /// The lines played wholly by hand and without help, with the latest second at which one began.
    honest: HashMap<Line, u64>,
    helped: bool,
    best: Records,
}

impl Witness {
    fn saw_move_by_hand(&mut self, before: &Line, attempt: &Attempt) {
        let after = line(attempt);
        let began = if before.1.is_empty() { Some(&self.seconds) } else { self.honest.get(before) };
        if let Some(&began) = began.filter(|_| !self.helped && attempt.mode != Mode::TipOnly) {
            let began = *self
                .honest
                .entry(after.clone())
                .and_modify(|old| *old = began.max(*old))
                .or_insert(began);
            if attempt.is_solved() {
                let time = Some(Duration::from_secs(self.seconds - began));
                self.best.offer(after.0, Record { moves: attempt.cursor(), time });
            }
        }
        self.played.retain(|old| old.0 != after.0 || !after.1.starts_with(&old.1));
        self.played.push(after);
    }

    fn check(&self, play: &Play) {
        let all = play.game.attempts();
        let others = all.earlier.iter().chain(all.later.iter().map(|(_, later)| later));
        let attempts = others.map(|other| &**other).chain([&all.current]);
        for line in &self.played {
            assert!(attempts.clone().any(|attempt| holds(attempt, line)), "lost {line:?}");
        }
        let mut best = self.best.clone();
        best.merge(&play.records);
        assert_eq!(best.sorted(), self.best.sorted(), "a record beats what was played");
        for (puzzle, record) in play.records.sorted() {
            let timed_game = play.records.best_game(puzzle);
            assert_eq!(timed_game.map(TimedGame::time), record.time, "a best time has its game");
            assert!(
                timed_game.is_none_or(|timed_game| self
                    .honest
                    .contains_key(&line(&timed_game.attempt())))
            );
        }
    }

    /// That the attempts are there is not enough: Undo must really lead to each.
    fn walk(mut self, play: &mut Play) {
        play.does("Leave Start:classic:A:C");
        while play.game.can_undo() {
            self.played.retain(|line| !holds(play.game.attempt(), line));
            play.does("Undo");
        }
        self.played.retain(|line| !holds(play.game.attempt(), line));
        assert_eq!(self.played, [], "out of Undo's reach");
    }
}

/// Returns how many records it set.
fn live(random: &mut Rng) -> usize {
    let (store, words) = (MemoryStore::default(), WORDS.split_whitespace().collect::<Vec<_>>());
    let mut persistence = Persistence::open(Box::new(store.clone())).0;
    let (mut play, mut witness) = (playing("classic:AA:C"), Witness::default());
    // Someone else's game, one move from a perfect finish.
    let mut files = vec![saved::encode(playing(THREE).does(PERFECT).does("Back").game.attempt())];
    let mut unkept = HashMap::new();
    for _ in 0..COMMANDS_IN_A_LIFE {
        let (before, retrying) = (line(play.game.attempt()), play.retry().is_some());
        let (best, roll) = (play.game.hint().map(|hint| hint.step), random.u8(..100));
        let mut peg = || Peg::ALL[random.usize(..4)];
        match (roll, best) {
            (0..35, Some(step)) => play.execute(Command::Move(step.from, step.to)),
            (0..42, _) => play.execute(Command::Move(peg(), peg())),
            (42..50, _) => play.execute(Command::Peg(peg())),
            (50, _) => files.push(saved::encode(play.game.attempt())),
            (51 | 60, _) => {
                play.begin(saved::decode(random.choice(&files).unwrap()).unwrap());
            }
            (52, _) => play.options.speed_play ^= true,
            (53, _) => play.execute(Command::Escape),
            (54..60, _) => {
                let fails = random.u8(..3) == 0;
                store.fail(fails);
                let stored = persistence.keep(unkept.drain().map(|(_, change)| change));
                assert!(stored || fails, "a failed write is tried again");
                if stored && random.bool() {
                    let restored;
                    (persistence, restored) = Persistence::open(Box::new(store.clone()));
                    assert!(
                        !persistence.replies.iter().any(|reply| matches!(reply, Reply::Trouble(_)))
                    );
                    assert_eq!(restored.records, play.records);
                    let game = restored.attempts.map_or(Game::new(before.0), Game::resume);
                    play = Play::new(game, restored.records, 1);
                }
            }
            _ => {
                let word = *random.choice(&words).unwrap();
                witness.seconds += u64::from(word == "1s");
                play.does(word);
            }
        }
        witness.helped |= play.shown_hint().is_some() || play.is_solving();
        let (events, attempt) = (play.take_events(), play.game.attempt());
        // A hinted move of a larger disk, in tip-only play, is made by the solver.
        let is_listed = attempt.history().lists_moves_after(before.1.len() as u128);
        let by_hand = roll < 50 && !retrying && is_listed;
        for event in events {
            match event {
                Event::Moved { .. } if by_hand => witness.saw_move_by_hand(&before, attempt),
                Event::AttemptChanged => witness.helped = false,
                Event::KeepGame => {
                    unkept.insert("game", Change::Game(Box::new(play.game.attempts().clone())));
                }
                Event::KeepRecords => {
                    _ = unkept.insert("records", Change::Records(play.records.clone()));
                }
                _ => {}
            }
        }
        witness.check(&play);
    }
    witness.walk(&mut play);
    play.records.sorted().len()
}

#[test]
fn no_move_by_hand_is_lost_and_no_record_is_false() {
    let lives = from_environment("HANOI_SOAK_COMMANDS", 20_000) / COMMANDS_IN_A_LIFE;
    let mut random = Rng::with_seed(from_environment("HANOI_SOAK_SEED", 1));
    let records: usize = (0..lives).map(|_| live(&mut random)).sum();
    assert!(records as u64 > lives, "too few games are won to prove anything");
}
