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
const WORDS: &str = "Undo Undo Undo Undo Redo Redo Back Back Forward Home End Restart Restart Hint Solve Step Code \
    Replay Best:classic:AA:C Seek:2 Seek:5 Retry:1 Retry:2 TipOnly Left Right Lesson:1 Lesson:2 Lesson:9 \
    Leave Leave Leave Leave Escape Export 1s 1s 1s 1s Continue:classic:AAA:C Link:classic:AA:C \
    Start:classic:AA:C Start:classic:AA:C Start:classic:AAA:C Start:cyclic:AA:B Start:four-pegs:AAA:D";

const TABS: [Option<Tab>; 6] =
    [None, None, None, Some(Tab::Code), Some(Tab::Moves), Some(Tab::Review)];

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
    /// The player's own game as the side trip found it.
    set_aside: Option<(Appearance, Vec<u8>)>,
    returns: u64,
}

/// What a player would notice of their own game: its moves, clock, marks and stars.
type Appearance = String;

fn appearance(play: &Play) -> Appearance {
    let attempt = play.own.game.attempt();
    let moves = (attempt.history(), attempt.cursor(), attempt.review().mistakes());
    let marks = (&attempt.help, attempt.conditions, attempt.standing());
    format!("{:?}", (moves, attempt.clock, marks, outcome::earned(attempt)))
}

/// All of it, with whatever Undo and Redo reach.
fn stored_form(play: &Play) -> Vec<u8> {
    Session::from(play.own.game.attempts().clone()).encode()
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
        let session = play.session();
        let attempts = session.lesson_games.iter().chain([&session.own]).flat_map(|all| {
            let others = all.earlier.iter().chain(all.later.iter().map(|(_, later)| later));
            others.map(|other| &**other).chain([&all.current])
        });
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

    /// `before` is the own game before the last command, which may have begun another on purpose.
    fn check_side_trip(&mut self, play: &Play, before: Appearance, began_another: bool) {
        if !play.trips.is_empty() {
            self.set_aside.get_or_insert_with(|| (before, stored_form(play)));
        }
        if let Some(set_aside) = self.set_aside.as_ref().filter(|_| !began_another) {
            assert_eq!(appearance(play), set_aside.0, "a side trip touched the game");
            assert!(stored_form(play) == set_aside.1, "a side trip touched the stored game");
            self.returns += u64::from(play.trips.is_empty());
        }
        if play.trips.is_empty() {
            self.set_aside = None;
        }
    }

    /// That the attempts are there is not enough: Undo must really lead to each.
    fn walk(mut self, play: &mut Play) {
        for game in ["Start:classic:A:C", "Lesson:1", "Lesson:2", "Lesson:9"] {
            play.does(game);
            while play.game().can_redo() {
                play.does("Redo");
            }
            while play.game().can_undo() {
                self.played.retain(|line| !holds(play.game().attempt(), line));
                play.does("Undo");
            }
            self.played.retain(|line| !holds(play.game().attempt(), line));
        }
        assert_eq!(self.played, [], "out of Undo's reach");
    }
}

/// One player's games, over several runs of the app.
struct Life {
    play: Play,
    witness: Witness,
    store: MemoryStore,
    persistence: Persistence,
    unsaved: Vec<Change>,
    files: Vec<Vec<u8>>,
}

impl Life {
    fn new() -> Self {
        let store = MemoryStore::default();
        Self {
            play: playing("classic:AA:C"),
            witness: Witness::default(),
            persistence: Persistence::open(Box::new(store.clone())).0,
            store,
            unsaved: Vec::new(),
            // Someone else's game, one move from a perfect finish.
            files: vec![saved::encode(playing(THREE).does(PERFECT).does("Back").game().attempt())],
        }
    }

    /// Tells whether it asked for another game of the player's own.
    fn act(&mut self, roll: u8, random: &mut Rng) -> bool {
        let play = &mut self.play;
        let file = saved::decode(random.choice(&self.files).unwrap()).unwrap();
        let mut peg = || Peg::ALL[random.usize(..4)];
        match (roll, play.game().hint()) {
            (0..35, Some(hint)) => play.send(Command::Move(hint.step.from, hint.step.to)),
            (0..42, _) => play.send(Command::Move(peg(), peg())),
            (42..48, _) => play.send(Command::Peg(peg())),
            (48, _) => play.show_checked_file(Some(file).filter(|_| random.bool())),
            (49, _) => play.options.showing = *random.choice(&TABS).unwrap(),
            (50, _) => self.files.push(saved::encode(play.game_to_save().0.attempt())),
            (51, _) => {
                play.open(file);
                return play.trips.is_empty();
            }
            (52, _) => {
                play.under(Conditions {
                    speed_play: random.bool(),
                    blindfold: random.u8(..4) == 0,
                });
            }
            (53..59, _) => self.save_and_perhaps_reopen(random),
            _ => {
                let word = random.choice(WORDS.split_whitespace().collect::<Vec<_>>()).unwrap();
                self.witness.seconds += u64::from(word == "1s");
                play.does(word);
                return word == "TipOnly" || word.contains(':') && play.trips.is_empty();
            }
        }
        false
    }

    fn save_and_perhaps_reopen(&mut self, random: &mut Rng) {
        let fails = random.u8(..3) == 0;
        self.store.fail(fails);
        let reopens = random.bool();
        // As on quitting.
        if reopens && self.play.game().clock_runs() {
            self.unsaved.push(Change::Session(Box::new(self.play.session())));
        }
        let stored = self.persistence.save(self.unsaved.drain(..));
        assert!(stored || fails, "a failed write is tried again");
        if stored && reopens {
            let (persistence, restored) = Persistence::open(Box::new(self.store.clone()));
            assert!(!persistence.replies.iter().any(|reply| matches!(reply, Reply::Trouble(_))));
            assert_eq!(restored.records, self.play.records);
            let session = restored.session.unwrap_or_else(|| Session::new(puzzle("classic:AA:C")));
            self.persistence = persistence;
            self.play = Play::new(session, restored.records, 1);
            self.witness.helped = false;
        }
    }

    fn step(&mut self, random: &mut Rng) {
        let before = line(self.play.game().attempt());
        let own_before = appearance(&self.play);
        let roll = random.u8(..100);
        let began_another = self.act(roll, random);
        let play = &mut self.play;
        let witness = &mut self.witness;
        let events = play.take_events();
        let attempt = play.game().attempt();
        // A hinted move of a larger disk, in tip-only play, is made by the solver.
        let is_listed = attempt.history().lists_moves_after(before.1.len() as u128);
        let is_kept = play.trips.is_empty() || play.lesson().is_some();
        let by_hand = roll < 48 && is_kept && is_listed;
        for event in events {
            match event {
                Event::Moved { .. } if by_hand => witness.saw_move_by_hand(&before, attempt),
                Event::AttemptChanged => witness.helped = false,
                Event::SaveSession => self.unsaved.push(Change::Session(Box::new(play.session()))),
                Event::SaveRecords(change) => self.unsaved.push(Change::Records(change)),
                _ => {}
            }
        }
        witness.helped |= play.shown_hint().is_some() || play.is_solving();
        witness.check(play);
        witness.check_side_trip(play, own_before, began_another);
    }
}

#[test]
fn no_move_by_hand_is_lost_no_record_is_false_and_no_side_trip_touches_the_game() {
    let lives = from_environment("HANOI_SOAK_COMMANDS", 20_000) / COMMANDS_IN_A_LIFE;
    let mut random = Rng::with_seed(from_environment("HANOI_SOAK_SEED", 1));
    let mut records = 0;
    let mut returns = 0;
    for _ in 0..lives {
        let mut life = Life::new();
        (0..COMMANDS_IN_A_LIFE).for_each(|_| life.step(&mut random));
        records += life.play.records.sorted().len() as u64;
        returns += life.witness.returns;
        life.witness.walk(&mut life.play);
    }
    assert!(records > lives, "too few games are won to prove anything");
    assert!(returns > 3 * lives, "too few side trips are left to prove anything");
}
