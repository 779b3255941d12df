//! Tells which of a shape's slots are the pegs, the disk and the step, by how they vary.

use std::collections::HashMap;

use super::cues::{cue, is_linked, is_ordinal, is_reversed, precedes};
use super::{Naming, Overrides, Symbol, Token, Usage};
use crate::checker::lines::Meaning::{self, Disk, Disks, From, On, Other, Peg, Step, To, Via};

/// No move takes more tokens to write, or more slots.
pub const LONGEST_RECORD: usize = 96;
const MOST_SLOTS: usize = 24;
/// A column of pegs has no more values than this, even with some mistakes.
const MOST_PEG_VALUES: usize = 12;

type IsSlot<'a> = &'a dyn Fn(&Token) -> bool;

/// Where each part of a move stands in the rows of one shape.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    /// A further slot names the third peg.
    pub names_spare: bool,
    pub is_linked: bool,
    pub score: f32,
}

struct Column {
    at: usize,
    values: Vec<Symbol>,
    uses: Usage,
    cue: Option<Meaning>,
    is_numeric: bool,
    varies: bool,
}

/// The share of so many rows that something holds for.
fn share(rows: usize, mut holds: impl FnMut(usize) -> bool) -> f32 {
    (0..rows).filter(|&row| holds(row)).count() as f32 / rows.max(1) as f32
}

impl Column {
    fn new(rows: &[&[Token]], at: usize) -> Self {
        let values: Vec<Symbol> = rows.iter().map(|row| row[at].symbol).collect();
        let (uses, cue) = (Usage::of(values.iter().copied()), cue(rows[0], at));
        Self { at, is_numeric: values[0].is_number(), varies: uses.0.len() > 1, values, uses, cue }
    }

    fn is_steps(&self) -> bool {
        let (rows, number) = (self.values.len(), |at: usize| self.values[at].number().unwrap_or(0));
        // It rises by two where two wordings take turns.
        let rises = share(rows - 1, |at| matches!(number(at + 1).wrapping_sub(number(at)), 1 | 2));
        let is_spread = self.uses.0.iter().all(|(_, uses)| uses * 5 < rows * 2);
        match self.cue {
            // A depth or a countdown often falls. A step falls only where another run begins.
            Some(Step) => share(rows - 1, |row| number(row + 1) < number(row)) <= 0.3,
            Some(Disk | Other) => false,
            _ => rises > 0.6 && is_spread || self.at == 0 && (0..rows).map(number).eq([1, 3]),
        }
    }

    /// How well it serves as the disks, if it can. A constant must be the row's only other number.
    fn as_disks(&self, row: &[Token], [from, to]: [&Self; 2], is_lone: bool) -> Option<f32> {
        let (values, rows) = (&self.values, self.values.len());
        // "Move 1 disk" counts, where "move disk 1" names.
        let counts = precedes(row, self.at, &[Disk, Meaning::Counter]) && !is_ordinal(row, self.at);
        let small = share(rows, |row| values[row].number() <= Some(u64::from(rows.ilog2()) + 8));
        // Markdown may number every item 1, and R begins every line with [1].
        let is_bullet = self.at == 0 && row[1].is_mark(").") && row[2].is_word();
        let is_possible = match self.cue {
            Some(Disk) => self.varies || !counts,
            None | Some(Disks) if self.varies => small > 0.66,
            None => is_lone && !counts && !is_bullet && small > 0.0 && values[0].number() > Some(0),
            _ => false,
        };
        // Every other move is the smallest disk's, and a disk leaves from where it last landed.
        let alternates = share(rows, |row| (values[row] == values[0]) == (row % 2 == 0));
        let mut landed = HashMap::new();
        let mut leaves = |row| landed.insert(values[row], to.values[row]).unwrap_or(from.values[0]);
        let follows = share(rows, |row| leaves(row) == from.values[row]);
        let behaves = if self.varies { alternates + follows } else { 0.0 };
        is_possible.then_some(behaves + 2.0 * f32::from(self.cue == Some(Disk)))
    }

    /// Whether it names the peg that each move leaves alone.
    fn is_spare(&self, pegs: [&Self; 2]) -> bool {
        let is_used = |value| pegs.iter().any(|side| side.uses.count(value) > 0);
        let are_pegs = self.values.iter().all(|&value| is_used(value) || value.letter().is_some());
        let is_apart = |side: &Self| side.values.iter().zip(&self.values).all(|(a, b)| a != b);
        let is_telling = self.varies && self.cue != Some(Disk) && self.values.len() > 2;
        self.cue == Some(Via) && self.is_numeric == pegs[0].is_numeric
            || is_telling && are_pegs && pegs.into_iter().all(is_apart)
    }

    /// How well the words beside it suit a peg, if they can.
    fn as_side(&self, row: &[Token]) -> Option<f32> {
        let precedes = |marks| row.get(self.at + 1).is_some_and(|next| next.is_mark(marks));
        match self.cue {
            // "Source: 1" labels a peg rather than naming one.
            _ if !self.varies && precedes(":") && self.values[0].meaning().is_some() => None,
            Some(From | To | On | Peg) => Some(1.0),
            Some(Disk) if precedes("→") => Some(-2.0),
            Some(_) => None,
            None => Some(-2.0 * f32::from(self.is_steps())),
        }
    }
}

/// The best reading of at most a few hundred rows of one shape, if any makes moves of them.
pub fn read(rows: &[&[Token]], is_slot: IsSlot<'_>, given: &Overrides) -> Option<Columns> {
    let row = rows.first().filter(|row| row.len() <= LONGEST_RECORD)?;
    let places = (0..row.len()).filter(|&at| is_slot(&row[at])).take(MOST_SLOTS);
    let all: Vec<Column> = places.map(|at| Column::new(rows, at)).collect();
    let few = || all.iter().filter(|column| column.uses.0.len() <= MOST_PEG_VALUES);
    let pairs = few().flat_map(|second| few().map(move |first| [first, second]));
    let pairs = pairs.filter(|[a, b]| a.at < b.at && a.is_numeric == b.is_numeric);
    let readings = pairs.filter_map(|pair| Some(with_rest(row, &all, as_pegs(row, pair, given)?)));
    readings.filter(|it| it.is_linked || !it.names_spare).max_by(|a, b| a.score.total_cmp(&b.score))
}

/// Two columns as the source and the destination, with how well they serve, if they can.
fn as_pegs(row: &[Token], [first, second]: [&Column; 2], given: &Overrides) -> Option<Columns> {
    let sides = first.as_side(row)? + second.as_side(row)?;
    let (pegs, rows) = (given.rules().pegs(), first.values.len());
    let values = [&first.values[..], &second.values[..]].concat();
    let uses = Usage::of(values.iter().copied());
    let (commonest, naming) = (uses.commonest(pegs.len()), Naming::well_known(&uses, given));
    let is_known = |peg| !first.is_numeric || pegs.contains(&peg);
    let known = share(2 * rows, |at| naming.peg(values[at]).is_some_and(is_known));
    let few = share(2 * rows, |at| commonest.contains(&values[at]) || values[at].is_peg_name());
    let differ = share(rows, |row| first.values[row] != second.values[row]);
    let is_linked = is_linked(row, first.at, second.at);
    let is_same_case = row[first.at].is_capital == row[second.at].is_capital;

    let (kinds, sum) = (uses.0.len(), first.uses.0.len() + second.uses.0.len());
    let are_mixed = kinds < sum && (is_linked || rows > 2 && first.varies && second.varies);
    let are_own = few > 0.8 && kinds > 2 && (are_mixed || is_linked && kinds <= pegs.len());
    // A move may go nowhere by mistake. Numbers coincide so easily that few may do so.
    let idle = if first.is_numeric { f32::max(0.1, 1.01 / rows.max(2) as f32) } else { 0.51 };
    let are_alike = is_same_case && !matches!(first.cue, Some(From | To)) && differ > 1.0 - idle;
    ((is_linked || are_alike) && (known > 0.74 || are_own)).then_some(())?;

    // In a few moves, one side may well stay the same.
    let varied = share(2, |side| [first, second][side].varies || rows <= 4 && kinds > 2);
    // Among numbers, the usual order is disk, from, to. Among names, the move comes first.
    let place = (first.at + second.at) as f32;
    let custom = if first.is_numeric { 0.02 * place } else { 5.0 - 0.002 * place };
    let fit = 2.0 * (few.max(known) + differ) + known / 2.0 + 4.0 * varied;
    let score = fit + sides + custom + f32::from(is_linked) + f32::from(is_same_case);
    let (a, b) = (first.at, second.at);
    let (from, to) = if is_reversed(row, a, b) { (b, a) } else { (a, b) };
    Some(Columns { from, to, is_linked, score, ..Columns::default() })
}

/// Finds the step, the disk and the spare peg among the other columns.
fn with_rest(row: &[Token], all: &[Column], found: Columns) -> Columns {
    let pegs = [found.from, found.to].map(|at| &all[all.partition_point(|column| column.at < at)]);
    let others = all.iter().filter(|column| column.at != found.from && column.at != found.to);
    let (spares, mut rest): (Vec<&Column>, Vec<_>) = others.partition(|it| it.is_spare(pegs));
    rest.retain(|column| column.is_numeric);
    // What is labelled as the step may only repeat the disk.
    let named = all.iter().find(|column| column.cue == Some(Disk)).map(|disk| &disk.values);
    let step = rest.iter().position(|column| column.is_steps() && Some(&column.values) != named);
    let step = step.map(|index| rest.remove(index).at);
    let disks = rest.iter().filter_map(|it| Some((it.as_disks(row, pegs, rest.len() == 1)?, it)));
    let (merit, disk) = disks.max_by(|a, b| a.0.total_cmp(&b.0)).unzip();
    let merit = merit.filter(|_| pegs[0].is_numeric).unwrap_or(0.0) + f32::from(step.is_some());
    // The recursion's depth is like disks counted from the largest, but unlabelled and once 0.
    let is_depth = |it: &Column| it.uses.count(Symbol::Number(0)) == 1 && it.values.len() > 6;
    let disk = disk.filter(|it| it.cue.is_some() || !is_depth(it)).map(|it| it.at);
    Columns { disk, step, names_spare: !spares.is_empty(), score: found.score + merit, ..found }
}
