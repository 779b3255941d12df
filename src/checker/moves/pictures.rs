//! Pictures of the stacks, which either go with the moves or are all that shows them.

use super::{Flow, Gap, Listing, Overrides, ReadError, Subject, Written};
use crate::checker::lines::{Meaning, Symbol, Token};
use crate::checker::shape::{Naming, Usage, Wording};
use crate::puzzle::{MAX_DISKS, Peg, Position};

const LONGEST_PICTURE: usize = 1024;
/// "n: 3" gives a size, not a stack.
const N: Symbol = Symbol::Word(b'n' as u64);

/// What comes before a row's stack, and whether its label is a word and a letter.
type Lead = (Vec<Symbol>, Option<(bool, bool)>);

/// A list of numbers that may show the disks on one peg.
struct Stack {
    /// Its first token.
    start: usize,
    label: Option<Symbol>,
    disks: Vec<u64>,
}

pub struct Picture {
    line: u32,
    /// None if it shows a disk twice.
    position: Option<Position>,
    /// Whether every stack falls, and whether every stack rises.
    is_sorted: [bool; 2],
}

#[derive(Default)]
pub struct Gallery {
    given: Overrides,
    /// The rows so far of a picture that has one for each peg, and how they begin.
    begun: Vec<(u32, Stack)>,
    lead: Lead,
    /// How the rows of a sound picture began.
    known_lead: Option<Lead>,
    naming: Option<Naming>,
    /// The sample's, without repeats.
    positions: Vec<Position>,
}

impl Gallery {
    /// Cuts the pictures out of a sample, if it has any.
    pub fn find(sample: &mut [Vec<Token>], given: &Overrides) -> Option<Self> {
        let mut gallery = Self { given: *given, ..Self::default() };
        let trial = sample.iter().filter_map(|line| gallery.cut_from(&mut line.clone()));
        // Most must be sound, since moves written as numbers make one now and then by chance.
        (trial.map(|picture| picture.position.map_or(-1, |_| 1)).sum::<i32>() > 0).then_some(())?;
        let found = sample.iter_mut().filter_map(|line| gallery.cut_from(line)?.position);
        gallery.positions = found.collect();
        gallery.positions.truncate(256);
        gallery.positions.dedup();
        Some(gallery)
    }

    /// The pegs' names, if the pictures in the sample show many more moves than its words do.
    pub fn in_place_of(&self, wording: &Wording) -> Option<Naming> {
        let is_played = self.positions.windows(2).any(|pair| pair[0].move_to(pair[1]).is_some());
        let worded = wording.moves.max(wording.naming.names.len().min(1));
        let shows_more = self.positions.len() > 2 * worded + 1 && (worded == 0 || is_played);
        shows_more.then(|| self.naming.clone().unwrap_or_default())
    }

    /// Takes each row in turn, leaves what is no picture, and gives any picture that it completes.
    pub fn cut_from(&mut self, row: &mut Vec<Token>) -> Option<Picture> {
        let pegs = self.given.rules().pegs().len();
        let mut stacks = if row.len() < LONGEST_PICTURE { stacks(row) } else { Vec::new() };
        if stacks.len() != 1 {
            self.begun.clear();
            let stacks = stacks.split_off(stacks.len().checked_sub(pegs)?);
            let start = stacks[0].start;
            let picture = self.hang(stacks, row[0].line)?;
            row.truncate(if picture.position.is_some() { start } else { row.len() });
            return Some(picture);
        }
        let (line, stack) = (row[0].line, stacks.pop()?);
        // The rows of one picture differ only in their labels, which are all of one kind.
        let kind = stack.label.map(|label| (label.is_word(), label.letter().is_some()));
        let lead = (row[..stack.start].iter().map(|token| token.symbol).collect(), kind);
        self.begun.truncate(if lead == self.lead { pegs } else { 0 });
        row.truncate(if self.known_lead.as_ref() == Some(&lead) { 0 } else { row.len() });
        self.lead = lead;
        self.begun.push((line, stack));
        let line = self.begun.first().filter(|_| self.begun.len() == pegs)?.0;
        let stacks = self.begun.drain(..).map(|(_, stack)| stack).collect();
        let picture = self.hang(stacks, line)?;
        self.known_lead = picture.position.map(|_| self.lead.clone()).or(self.known_lead.take());
        Some(picture)
    }

    fn hang(&mut self, mut stacks: Vec<Stack>, line: u32) -> Option<Picture> {
        let labels = || stacks.iter().chain(&stacks).filter_map(|stack| stack.label);
        let choose = || Naming::choose(&Usage::of(labels()), &self.given);
        // The first stack alone may have a caption in place of a label.
        let naming = stacks[1].label.map(|_| self.naming.clone().unwrap_or_else(choose));
        let is_name = |it: &Symbol| it.is_peg_name() || it.meaning().is_none() && *it != N;
        let peg = |(stack, place): (&Stack, Peg)| match &naming {
            Some(naming) => naming.peg(stack.label.filter(is_name)?),
            None => Some(place),
        };
        let pegs: Vec<Peg> = stacks.iter().zip(Peg::ALL).filter_map(peg).collect();
        self.given.rules().pegs().iter().all(|peg| pegs.contains(peg)).then_some(())?;

        let zeros = stacks.iter().flat_map(|stack| &stack.disks).filter(|&&disk| disk == 0).count();
        let mut disks = Vec::new();
        for (stack, peg) in stacks.iter_mut().zip(pegs) {
            // Several zeros stand for no disk.
            stack.disks.retain(|&disk| disk > 0 || zeros == 1);
            disks.extend(stack.disks.iter().map(|&disk| (disk, peg)));
        }
        disks.sort_unstable();
        (1..=MAX_DISKS.into()).contains(&disks.len()).then_some(())?;
        let position = Position::from_fn(disks.len() as u8, |disk| disks[usize::from(disk) - 1].1);
        let position = disks.is_sorted_by(|a, b| a.0 < b.0).then_some(position);
        self.naming = position.and(naming).or(self.naming.take());
        let all_go = |down| stacks.iter().all(|it| it.disks.is_sorted_by(|a, b| (a > b) == down));
        Some(Picture { line, position, is_sorted: [true, false].map(all_go) })
    }
}

/// Those that the line ends with, as in `[3, 2] [] [1]`, `A: 3 2 B: C: 1` and `Peg 1 = 3 2`.
fn stacks(tokens: &[Token]) -> Vec<Stack> {
    let (mut stacks, mut is_open) = (Vec::<Stack>::new(), false);
    for (start, &Token { symbol, .. }) in tokens.iter().enumerate() {
        let next = tokens.get(start + 1).map_or(Symbol::Mark(' '), |next| next.symbol);
        let is_label = symbol.is_value() && next.is_mark(":=")
            || symbol.is_peg_name() && !(is_open && symbol.letter().is_none())
            || symbol.is_number() && next.is_mark("(") && !is_open;
        match (symbol, stacks.last_mut().filter(|_| is_open)) {
            (Symbol::Mark('('), Some(stack)) if stack.disks.is_empty() => {}
            _ if is_label || symbol.is_mark("(") => {
                stacks.push(Stack { start, label: is_label.then_some(symbol), disks: Vec::new() });
                is_open = true;
            }
            (Symbol::Number(disk), Some(stack)) => stack.disks.push(disk),
            (Symbol::Number(_), None) => stacks.clear(),
            _ if symbol.means(&[Meaning::From, Meaning::To]) => stacks.clear(),
            (Symbol::Mark('→' | '←'), _) if next.is_word() => stacks.clear(),
            // Other words, such as "empty" and "deque", may stand for or before the disks.
            _ => is_open &= !symbol.is_mark(")") && !symbol.means(&[Meaning::Peg, Meaning::Tower]),
        }
    }
    stacks
}

/// Pictures before and after the moves say how large the tower is and where it ends.
pub fn tell_ends(pictures: &[Picture], listing: &mut Listing) {
    let ([first, ..], [.., last]) = (&listing.moves[..], &listing.moves[..]) else { return };
    // Pictures that stand still while disks move show something else.
    let mut runs = pictures.chunk_by(|a, b| a.position == b.position);
    let pictures = if runs.any(|run| run.len() > 2) { &[] } else { pictures };
    let opening = pictures.first().filter(|picture| picture.line < first.line);
    let closing = pictures.last().filter(|picture| picture.line >= last.line);
    if let Some(&Picture { line, position: Some(position), .. }) = opening {
        listing.claim_first(Subject::Disks, position.disks().into(), line);
    }
    if let Some(&Picture { line, position: Some(end), .. }) = closing {
        listing.claim(Subject::Route([None, Some(end.peg(end.disks()))]), 0, line, true);
    }
}

fn leads_to(before: Position, now: Position) -> bool {
    let changed = (1..=now.disks()).filter(|&disk| before.peg(disk) != now.peg(disk));
    before.disks() == now.disks() && changed.count() < 2
}

/// Makes a move of each change from one picture to the next, in place of what the words gave.
pub fn tell_moves(pictures: &[Picture], listing: &mut Listing, given: &Overrides) -> Flow {
    (listing.moves, listing.unread) = (Vec::new(), Vec::new());
    let (mut shown, mut gap, mut orders) = (None::<Position>, Gap::None, [true; 2]);
    for &Picture { line, position, is_sorted } in pictures {
        orders = [orders[0] && is_sorted[0], orders[1] && is_sorted[1]];
        let before = position.and_then(|now| shown.filter(|&before| leads_to(before, now)));
        // Only after a whole tower may another run begin.
        let is_sound = before.is_some() || shown.is_none_or(|last| last.tower_peg().is_some());
        shown = position.or(shown);
        let now = position.filter(|_| is_sound);
        listing.unread.extend((now.is_none() || orders == [false; 2]).then_some(line));
        let Some((now, disks)) = now.map(|now| (now, now.disks())) else { continue };
        // A run's first picture may already show its first move.
        let tower = Position::stacked(disks, if disks == 1 { Peg::A } else { now.peg(disks) });
        let start = given.spec.start.filter(|start| start.disks() == disks).unwrap_or(tower);
        if before.is_none() {
            leads_to(start, now).then_some(()).ok_or(ReadError::UnknownStart(line))?;
            listing.claim(Subject::Disks, disks.into(), line, true);
            gap = Gap::Text;
        }
        let before = before.unwrap_or(start);
        if let disk @ Some(moved) = before.largest_difference(now) {
            let (from, to) = (Some(before.peg(moved)), Some(now.peg(moved)));
            listing.moves.push(Written { line, from, to, disk, gap, breaks_count: false });
            gap = Gap::None;
        }
    }
    listing.claims.sort_by_key(|claim| claim.line);
    for claim in &mut listing.claims {
        claim.before = listing.moves.partition_point(|written| written.line < claim.line);
    }
    Ok(())
}
