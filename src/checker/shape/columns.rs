//! Tells which of a shape's slots are the pegs, the disk and the step, by how they vary.

use std::collections::{BTreeMap, HashMap};

use super::cues::{counts_disks, cue, is_linked, is_reversed};
use crate::checker::lines::{ALPHABETS, Alphabet, Meaning, Symbol, Token};

/// A record with more slots than this is no move.
const MOST_SLOTS: usize = 24;
/// The share of the rows that must bear a reading out.
const MOST: f32 = 0.66;

/// How many pegs there are, and the user's names for them.
type Pegs<'a> = (usize, &'a [Symbol]);

/// Where each part of a move stands in the rows of one shape.
#[derive(Clone, Copy, Debug)]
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
    uses: BTreeMap<Symbol, usize>,
    cue: Option<Meaning>,
    is_numeric: bool,
}

fn share(truths: impl Iterator<Item = bool>) -> f32 {
    let (held, all) =
        truths.fold((0_u16, 0_u16), |(held, all), truth| (held + u16::from(truth), all + 1));
    f32::from(held) / f32::from(all.max(1))
}

impl Column {
    fn new(rows: &[&[Token]], at: usize) -> Self {
        let values: Vec<Symbol> = rows.iter().map(|row| row[at].symbol).collect();
        let mut uses = BTreeMap::new();
        for &value in &values {
            *uses.entry(value).or_default() += 1;
        }
        Self { at, is_numeric: values[0].is_number(), values, uses, cue: cue(rows[0], at) }
    }

    fn varies(&self) -> bool {
        self.uses.len() > 1
    }

    fn numbers(&self) -> impl Iterator<Item = u64> + Clone {
        self.values.iter().filter_map(|value| value.number())
    }

    /// It rises in nearly every row: by one, or by two where two wordings take turns.
    fn counts_up(&self) -> bool {
        let steps = self.numbers().zip(self.numbers().skip(1));
        let rises = share(steps.map(|(a, b)| (1..=2).contains(&b.wrapping_sub(a))));
        self.values.len() > 2
            && rises > 0.6
            && self.uses.values().all(|uses| uses * 5 < self.values.len() * 2)
            || self.numbers().eq([1, 3]) && self.at == 0
    }

    /// As a depth or a countdown does. A step falls only where another run begins.
    fn often_falls(&self) -> bool {
        share(self.numbers().zip(self.numbers().skip(1)).map(|(a, b)| b < a)) > 0.3
    }

    /// How well it follows 1 2 1 3 1 2 1, in which every other row moves the smallest disk.
    fn alternates(&self) -> f32 {
        let is_in_turn = |row| (self.values[row] == self.values[0]) == (row % 2 == 0);
        share((0..self.values.len()).map(is_in_turn))
    }

    /// How often a disk of this column leaves from where it last landed.
    fn follows(&self, from: &Self, to: &Self) -> f32 {
        let mut landed = HashMap::new();
        share((0..self.values.len()).map(|row| {
            landed.insert(self.values[row], to.values[row]).unwrap_or(from.values[0])
                == from.values[row]
        }))
    }
}

/// The best reading of at most a few hundred rows of one shape, if any makes moves of them.
pub fn read(
    rows: &[&[Token]],
    is_slot: impl Fn(Symbol) -> bool,
    pegs: Pegs<'_>,
) -> Option<Columns> {
    let slots = (0..rows[0].len()).filter(|&at| is_slot(rows[0][at].symbol));
    let columns: Vec<Column> = slots.take(MOST_SLOTS + 1).map(|at| Column::new(rows, at)).collect();
    let pairs = (0..columns.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let readings = pairs.filter(|_| columns.len() <= MOST_SLOTS).filter_map(|(first, second)| {
        reading(rows[0], &columns, &columns[first], &columns[second], pegs)
    });
    readings.max_by(|a, b| a.score.total_cmp(&b.score))
}

fn reading(
    row: &[Token],
    all: &[Column],
    first: &Column,
    second: &Column,
    pegs: Pegs<'_>,
) -> Option<Columns> {
    let is_linked = is_linked(row, first.at, second.at);
    let fit = as_pegs(row, first, second, pegs, is_linked)?;
    let (from, to) =
        if is_reversed(row, first.at, second.at) { (second, first) } else { (first, second) };
    let others = || all.iter().filter(|column| column.at != from.at && column.at != to.at);
    let rows = 0..from.values.len();
    let is_spare = |column: &&Column| {
        let is_third = |row: usize| {
            let value = column.values[row];
            (from.uses.contains_key(&value)
                || to.uses.contains_key(&value)
                || value.letter().is_some())
                && value != from.values[row]
                && value != to.values[row]
        };
        column.cue == Some(Meaning::Via) && column.is_numeric == from.is_numeric
            || column.varies()
                && column.cue != Some(Meaning::Disk)
                && rows.len() > 2
                && rows.clone().all(is_third)
    };
    let numbers = || others().filter(|column| column.is_numeric && !is_spare(column));
    let step = numbers().find(|column| match column.cue {
        Some(Meaning::Step) => !column.often_falls(),
        Some(Meaning::Disk | Meaning::Other) => false,
        _ => column.counts_up(),
    });
    let merit =
        |disk: &Column| f32::from(disk.varies()) * (disk.follows(from, to) + disk.alternates());
    let is_lone = numbers().count() == 1 + usize::from(step.is_some());
    let disk = (numbers().filter(|column| step.is_none_or(|step| step.at != column.at)))
        .filter(|column| may_be_disks(row, column, is_lone))
        .map(|column| (column, merit(column) + 2.0 * f32::from(column.cue == Some(Meaning::Disk))))
        .max_by(|a, b| a.1.total_cmp(&b.1));
    let names_spare = others().any(|column| is_spare(&column));
    // Among numbers, the usual order is disk, from, to. Among names, the move comes first.
    let custom = (first.at + second.at) as f32 * if from.is_numeric { 0.02 } else { -0.002 };
    let score = fit
        + custom
        + f32::from(step.is_some())
        + disk.filter(|_| from.is_numeric).map_or(0.0, |(_, merit)| merit);
    let (disk, step) = (disk.map(|(disk, _)| disk.at), step.map(|step| step.at));
    let (from, to) = (from.at, to.at);
    let columns = Columns { from, to, disk, step, names_spare, is_linked, score };
    (is_linked || !names_spare).then_some(columns)
}

fn may_be_disks(row: &[Token], column: &Column, is_lone: bool) -> bool {
    let next = row.get(column.at + 1).map(|token| token.symbol);
    let counts = counts_disks(row, column.at);
    let most = u64::from(column.values.len().ilog2()) + 8;
    match column.cue {
        Some(Meaning::Disk) => column.varies() || !counts,
        None | Some(Meaning::Disks) if column.varies() => {
            share(column.numbers().map(|disk| disk <= most)) > MOST
        }
        // Markdown may number every item 1, and R begins every line with [1].
        None if column.at == 0
            && matches!(next, Some(Symbol::Close | Symbol::Mark('.')))
            && (row[2].symbol.meaning().is_some() || Alphabet::any_has(row[2].symbol)) =>
        {
            false
        }
        None => is_lone && !counts && column.numbers().all(|disk| (1..=most).contains(&disk)),
        _ => false,
    }
}

/// How well two columns serve as the pegs, if they can.
fn as_pegs(
    row: &[Token],
    first: &Column,
    second: &Column,
    (pegs, given): Pegs<'_>,
    is_linked: bool,
) -> Option<f32> {
    let (both, rows) = ([first, second], first.values.len());
    (first.is_numeric == second.is_numeric).then_some(())?;
    let values = || first.values.iter().chain(&second.values).copied();
    let differ = share(first.values.iter().zip(&second.values).map(|(a, b)| a != b));
    let mut uses = first.uses.clone();
    second.uses.iter().for_each(|(&value, count)| *uses.entry(value).or_default() += count);
    let overlap = uses.len() < first.uses.len() + second.uses.len();
    let mut commonest: Vec<Symbol> = uses.keys().copied().collect();
    commonest.sort_by_key(|value| std::cmp::Reverse(uses[value]));
    commonest.truncate(pegs);
    let few = share(values().map(|value| commonest.contains(&value) || Alphabet::any_has(value)));
    let mut bonus = 0.0;
    let known = if first.is_numeric {
        let is_from = |low, peg| (low..low + pegs as u64).contains(&peg);
        let within =
            |low| share(first.numbers().chain(second.numbers()).map(|peg| is_from(low, peg)));
        within(0).max(within(1))
    } else {
        bonus = 5.0 + f32::from(row[first.at].is_capital == row[second.at].is_capital);
        let within = |alphabet: &Alphabet| {
            let known = uses.iter().filter(|&(&value, _)| alphabet.place(value).is_some());
            known.map(|(_, count)| count).sum::<usize>() as f32 / (2 * rows) as f32
        };
        ALPHABETS.iter().map(within).fold(0.0, f32::max)
    };
    let known = known.max(share(values().map(|value| given.contains(&value))));
    for column in both {
        let leads_arrow = row.get(column.at + 1).is_some_and(|next| next.symbol.is_arrow());
        let is_ruler = rows >= 7 && column.uses.len() > 2 && column.alternates() > 0.99;
        bonus += match column.cue {
            // "Source: 1" labels a peg rather than naming one.
            _ if !column.varies()
                && row.get(column.at + 1).is_some_and(|next| next.symbol == Symbol::Mark(':'))
                && column.values[0].meaning().is_some() =>
            {
                return None;
            }
            Some(Meaning::From | Meaning::To | Meaning::On | Meaning::Peg) => 1.0,
            Some(Meaning::Disk) if leads_arrow => -2.0,
            Some(_) => return None,
            None if column.is_numeric && is_ruler && !is_linked && differ < 0.9 => return None,
            None => -2.0 * f32::from(column.counts_up()),
        };
        // In a few moves, one side may well stay the same.
        bonus += 2.0 * f32::from(column.varies() || rows <= 4 && uses.len() > 2);
    }
    let is_alike = (first.cue != second.cue
        || !matches!(first.cue, Some(Meaning::From | Meaning::To))
        || is_linked)
        && (is_linked || row[first.at].is_capital == row[second.at].is_capital);
    let is_own = (overlap || is_linked && uses.len() <= pegs)
        && few > 0.8
        && rows > 2 - usize::from(is_linked)
        && uses.len() > 2;
    let is_apart = differ
        > if first.is_numeric { 0.9_f32.min(0.99 - 1.0 / rows.max(3) as f32) } else { MOST }
        || is_linked && (overlap && first.varies() || first.is_numeric);
    (is_alike
        && is_apart
        && (known > 0.74 || is_own && first.varies() && second.varies() || is_own && is_linked))
        .then(|| bonus + 2.0 * (few.max(known) + differ) + known / 2.0 + f32::from(is_linked))
}
