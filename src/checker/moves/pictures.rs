//! Pictures of the stacks, which either go with the moves or are all that shows them.

use super::stacks::{self, Stack};
use super::{Claim, Gap, Listing, Subject, Written};
use crate::checker::lines::{ReadError, Symbol, Token};
use crate::checker::shape::{Basis, Naming, Usage};
use crate::checker::{Assumption, Overrides};
use crate::puzzle::{MAX_DISKS, Peg, Position, Rules};

struct Picture {
    line: u32,
    /// Its first row, how many it takes, and how many tokens come before it in each.
    place: (u32, u8, u16),
    /// None if it shows a disk twice.
    position: Option<Position>,
    /// Of the disks' numbers, which must stay the same.
    sum: u32,
    /// Whether every stack falls, and whether every stack rises.
    is_sorted: [bool; 2],
}

#[derive(Default)]
pub struct Gallery {
    rules: Rules,
    given: Vec<Symbol>,
    pictures: Vec<Picture>,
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

    pub fn is_empty(&self) -> bool {
        self.pictures.is_empty()
    }

    pub fn naming(&self) -> Naming {
        let naming = self.naming.clone().unwrap_or_default();
        // Unknown names stand in the order of their pegs.
        Naming {
            basis: if naming.basis == Basis::Own { Basis::Places } else { naming.basis },
            ..naming
        }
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
        let place = (
            self.rows + 1 - u32::from(rows),
            rows,
            if rows == 1 { stacks[0].start as u16 } else { 0 },
        );
        self.pictures.push(Picture { line, place, position, sum, is_sorted });
    }

    /// Given each row's length in turn, answers how much of it is no picture.
    pub fn cutter(&self) -> impl FnMut(usize) -> usize {
        let sound = self.pictures.iter().filter(|picture| picture.position.is_some());
        let (mut places, mut row) = (sound.map(|picture| picture.place).peekable(), 0);
        move |length| {
            while places.next_if(|&(first, rows, _)| first + u32::from(rows) <= row).is_some() {}
            row += 1;
            places
                .peek()
                .filter(|&&(first, ..)| first < row)
                .map_or(length, |&(.., start)| length.min(start.into()))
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

    /// Pictures before and after the moves say how large the tower is and where it ends.
    pub fn tell_ends(&self, listing: &mut Listing) {
        let (Some(first), Some(last)) = (listing.moves.first(), listing.moves.last()) else {
            return;
        };
        // Pictures that stand still while disks move show something else.
        if self
            .pictures
            .windows(3)
            .any(|three| three.iter().all(|picture| picture.position == three[0].position))
        {
            return;
        }
        let opening = self.pictures.first().filter(|picture| picture.line < first.line);
        let closing = self.pictures.last().filter(|picture| picture.line >= last.line);
        if let Some((line, position)) =
            opening.and_then(|picture| Some((picture.line, picture.position?)))
        {
            let (subject, count) = (Subject::Disks, position.disks().into());
            listing.claims.insert(
                0,
                Claim { subject, count, route: [None; 2], line, before: 0, is_firm: true },
            );
        }
        if let Some((line, position)) =
            closing.and_then(|picture| Some((picture.line, picture.position?)))
        {
            let (subject, route, before) =
                (Subject::Route, [None, Some(position.peg(position.disks()))], listing.moves.len());
            let is_named = self.naming.is_some() || listing.basis == Basis::Places;
            listing.claims.extend(is_named.then_some(Claim {
                subject,
                count: 0,
                route,
                line,
                before,
                is_firm: false,
            }));
        }
    }

    /// Makes a move of each change from one picture to the next.
    pub fn tell_moves(
        &self,
        listing: &mut Listing,
        overrides: &Overrides,
    ) -> Result<(), ReadError> {
        let (mut shown, mut gap, mut sizes) = (None::<(Position, u32)>, Gap::None, Vec::new());
        let mut is_sorted = [true; 2];
        for &Picture { line, position, sum, is_sorted: sorted, .. } in &self.pictures {
            is_sorted = [is_sorted[0] && sorted[0], is_sorted[1] && sorted[1]];
            let is_lost =
                shown.is_some_and(|(before, old)| old != sum && before.tower_peg().is_none());
            listing
                .unread
                .extend((position.is_none() || is_lost || is_sorted == [false; 2]).then_some(line));
            let Some(now) = position.filter(|_| !is_lost) else { continue };
            let changed = |before: Position| {
                (1..=now.disks()).filter(move |&disk| before.peg(disk) != now.peg(disk))
            };
            let before = match shown.replace((now, sum)) {
                Some((before, old))
                    if old == sum
                        && before.disks() == now.disks()
                        && (before.tower_peg().is_none() || changed(before).count() < 2) =>
                {
                    before
                }
                _ => {
                    // A run's first picture may already show its first move.
                    let peg = if now.disks() == 1 { Peg::A } else { now.peg(now.disks()) };
                    let given = overrides.spec.start.filter(|start| start.disks() == now.disks());
                    let start = given.unwrap_or(Position::stacked(now.disks(), peg));
                    (changed(start).count() < 2)
                        .then_some(())
                        .ok_or(ReadError::UnknownStart { line })?;
                    let (subject, count) = (Subject::Disks, now.disks().into());
                    sizes.push(Claim {
                        subject,
                        count,
                        route: [None; 2],
                        line,
                        before: 0,
                        is_firm: true,
                    });
                    gap = Gap::Text;
                    start
                }
            };
            match changed(before).collect::<Vec<u8>>()[..] {
                [] => {}
                [disk] => {
                    let (from, to, gap) =
                        (Some(before.peg(disk)), Some(now.peg(disk)), std::mem::take(&mut gap));
                    listing.moves.push(Written {
                        line,
                        from,
                        to,
                        disk: Some(disk),
                        gap,
                        breaks_count: false,
                    });
                }
                _ => listing.unread.push(line),
            }
        }
        if listing.moves.is_empty() {
            return Err(ReadError::NoMoves);
        }
        listing.claims.extend(sizes);
        listing.claims.sort_by_key(|claim| claim.line);
        for claim in &mut listing.claims {
            claim.before = listing.moves.partition_point(|written| written.line < claim.line);
        }
        listing.unread.sort_unstable();
        listing.conventions.push(Assumption::Pictures);
        Ok(())
    }
}
