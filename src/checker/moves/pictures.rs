//! Pictures of the stacks, which either go with the moves or are all that shows them.

use super::stacks::{self, Stack};
use crate::checker::lines::{Symbol, Token};
use crate::checker::shape::{Basis, Naming, Usage};
use crate::puzzle::{MAX_DISKS, Peg, Position, Rules};

pub struct Picture {
    pub line: u32,
    /// Its first row, how many it takes, and how many tokens come before it in each.
    pub place: (u32, u8, u16),
    /// None if it shows a disk twice.
    pub position: Option<Position>,
    /// Of the disks' numbers, which must stay the same.
    pub sum: u32,
    /// Whether every stack falls, and whether every stack rises.
    pub is_sorted: [bool; 2],
}

#[derive(Default)]
pub struct Gallery {
    rules: Rules,
    given: Vec<Symbol>,
    pub pictures: Vec<Picture>,
    /// The rows so far of a picture that has one for each peg, and the tokens that begin them.
    begun: (Vec<Stack>, Vec<Symbol>, u32),
    rows: u32,
    is_in_piece: bool,
    naming: Option<Naming>,
    /// Whether 0 stands for no disk.
    is_padded: Option<bool>,
}

impl Gallery {
    pub fn new(rules: Rules, given: &[Symbol]) -> Self {
        Self { rules, given: given.to_vec(), ..Self::default() }
    }

    pub fn is_in(&self, lines: &[Vec<Token>]) -> bool {
        let mut trial = Self::new(self.rules, &self.given);
        for line in lines {
            trial.look_at(line, true);
        }
        // Moves written as numbers make a sound picture now and then, by chance.
        trial.pictures.iter().filter(|picture| picture.position.is_some()).count() * 2
            > trial.pictures.len()
    }

    pub fn naming(&self) -> Naming {
        let mut naming = self.naming.clone().unwrap_or_default();
        // Unknown names stand in the order of their pegs.
        if naming.basis == Basis::Own {
            naming.basis = Basis::Places;
        }
        naming
    }

    /// Takes each row in turn, and answers how many moves the pictures could show so far.
    pub fn look_at(&mut self, tokens: &[Token], ends: bool) -> usize {
        let (pegs, is_whole) =
            (self.rules.pegs().len(), ends && !self.is_in_piece && tokens.len() < 1024);
        let mut stacks = if is_whole { stacks::read(tokens) } else { Vec::new() };
        if stacks.len() >= pegs {
            let mut stacks = stacks.split_off(stacks.len() - pegs);
            if !tokens[..stacks[0].start].iter().any(|token| token.symbol.is_value()) {
                stacks[0].start = 0;
            }
            self.begun.0.clear();
            self.hang(stacks, tokens[0].line, 1);
        } else if let Some(stack) = stacks.pop().filter(|_| stacks.is_empty()) {
            let lead: Vec<Symbol> =
                tokens[..stack.start].iter().map(|token| token.symbol).collect();
            let kind = |stack: &Stack| stack.label.map(Symbol::is_word);
            let is_other = |other: &Stack| {
                kind(other) != kind(&stack) || other.label.is_some() && other.label == stack.label
            };
            let is_heading = |other: &Stack| {
                other.disks.is_empty()
                    && other.label.is_some_and(|label| label.letter().is_none())
                    && stack.label.is_some_and(|label| label.letter().is_some())
            };
            if self.begun.0.is_empty()
                || lead != self.begun.1
                || self.begun.0.iter().any(|other| is_other(other) || is_heading(other))
            {
                self.begun = (Vec::new(), lead, tokens[0].line);
            }
            self.begun.0.push(stack);
            if self.begun.0.len() == pegs {
                let (stacks, _, line) = std::mem::take(&mut self.begun);
                self.hang(stacks, line, pegs as u8);
            }
        } else {
            self.begun.0.clear();
        }
        (self.rows, self.is_in_piece) = (self.rows + u32::from(ends), !ends);
        self.pictures.len().saturating_sub(1).max(self.pictures.len().min(1))
    }

    fn hang(&mut self, mut stacks: Vec<Stack>, line: u32, rows: u8) {
        if !stacks::are_alike(&stacks) {
            return;
        }
        let zeros = stacks.iter().flat_map(|stack| &stack.disks).filter(|&&disk| disk == 0).count();
        let is_padded = self.is_padded.unwrap_or(zeros > 1);
        for stack in &mut stacks {
            stack.disks.retain(|&disk| disk > 0 || !is_padded);
        }
        let labels: Option<Vec<Symbol>> = stacks.iter().map(|stack| stack.label).collect();
        let naming = labels.as_ref().map(|labels| {
            let usage = Usage::of(labels.iter().chain(labels).copied());
            self.naming.clone().unwrap_or_else(|| Naming::choose(&usage, &self.given, self.rules))
        });
        let peg = |(stack, place): (&Stack, Peg)| match &naming {
            Some(naming) => naming.peg(stack.label?).filter(|peg| self.rules.pegs().contains(peg)),
            None => Some(place),
        };
        let pegs: Option<Vec<Peg>> = stacks.iter().zip(Peg::ALL).map(peg).collect();
        let placed = stacks.iter().zip(pegs.unwrap_or_default());
        let mut disks: Vec<(u64, Peg)> = placed
            .flat_map(|(stack, peg)| stack.disks.iter().map(move |&disk| (disk, peg)))
            .collect();
        disks.sort_unstable();
        let is_sound = (1..=MAX_DISKS.into()).contains(&disks.len())
            && disks.windows(2).all(|pair| pair[0].0 != pair[1].0);
        let position = is_sound
            .then(|| Position::from_fn(disks.len() as u8, |disk| disks[usize::from(disk) - 1].1));
        if is_sound {
            (self.naming, self.is_padded) = (naming.or(self.naming.take()), Some(is_padded));
        } else if disks.is_empty() {
            return;
        }
        let is_sorted = [true, false].map(|falls| {
            stacks.iter().all(|stack| stack.disks.is_sorted_by(|a, b| (a > b) == falls))
        });
        let sum = disks.iter().fold(0_u32, |sum, &(disk, _)| sum.wrapping_add(disk as u32));
        let lead = if rows == 1 { stacks[0].start as u16 } else { 0 };
        let place = (self.rows + 1 - u32::from(rows), rows, lead);
        self.pictures.push(Picture { line, place, position, sum, is_sorted });
    }

    /// Given each row's length in turn, answers how much of it is no picture.
    pub fn cutter(&self) -> impl FnMut(usize) -> usize {
        let sound = self.pictures.iter().filter(|picture| picture.position.is_some());
        let (mut places, mut row) = (sound.map(|picture| picture.place).peekable(), 0);
        move |length| {
            while places.next_if(|&(first, rows, _)| first + u32::from(rows) <= row).is_some() {}
            row += 1;
            let place = places.peek().filter(|&&(first, ..)| first < row);
            place.map_or(length, |&(.., start)| length.min(start.into()))
        }
    }

    /// Whether the pictures in the sample show many more moves than its words do.
    pub fn outnumbers(&self, worded: usize, is_prose: bool, sample: &[Vec<Token>]) -> bool {
        let sampled =
            self.pictures.iter().take_while(|picture| (picture.place.0 as usize) < sample.len());
        let mut positions: Vec<Position> =
            sampled.filter_map(|picture| picture.position).take(256).collect();
        positions.dedup();
        let is_played = positions.windows(2).any(|pair| pair[0].move_to(pair[1]).is_some());
        let changes = positions.len().saturating_sub(1);
        changes > 2 * worded
            && (worded == 0 && !is_prose || is_played && changes > usize::from(is_prose))
    }
}
