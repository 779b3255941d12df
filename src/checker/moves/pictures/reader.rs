//! Finds the pictures in a file's rows, and cuts them out.

use super::stacks::{self, Stack};
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Symbol, Token};
use crate::checker::shape::{Naming, Usage, Wording};
use crate::puzzle::{MAX_DISKS, Peg, Position};

/// In tokens.
const LONGEST_PICTURE: usize = 1024;
/// So many of the sample's pictures are compared with its moves.
const PICTURES_WEIGHED: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub line: u32,
    /// None if it shows a disk twice.
    pub position: Option<Position>,
    /// Every stack is in order, read from its bottom or from its top.
    pub is_bottom_first: bool,
    pub is_top_first: bool,
}

/// How a row with one stack begins. The rows of one picture differ only in their labels.
#[derive(Clone, Default, PartialEq, Eq)]
struct Lead {
    text: Vec<Symbol>,
    label: Option<LabelKind>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LabelKind {
    Number,
    Letter,
    Word,
}

impl LabelKind {
    fn of(label: Symbol) -> Self {
        match label {
            Symbol::Number(_) => Self::Number,
            _ if label.is_letter() => Self::Letter,
            _ => Self::Word,
        }
    }
}

#[derive(Clone, Default)]
pub struct PictureReader {
    given: Overrides,
    /// The rows so far of a picture that has one for each peg, with their lines.
    begun: Vec<(u32, Stack)>,
    lead: Lead,
    /// How the rows of the last sound picture began.
    known_lead: Option<Lead>,
    naming: Option<Naming>,
    /// The sample's, without repeats.
    positions: Vec<Position>,
}

impl PictureReader {
    /// Cuts the pictures out of a sample, if it has any.
    pub fn find(sample: &mut [Vec<Token>], given: &Overrides) -> Option<Self> {
        let mut reader = Self { given: *given, ..Self::default() };
        let trial: Vec<Picture> =
            sample.iter().filter_map(|line| reader.cut_from(&mut line.clone())).collect();
        // Most must be sound, since moves written as numbers make one now and then by chance.
        let sound = trial.iter().filter(|picture| picture.position.is_some()).count();
        if sound * 2 <= trial.len() {
            return None;
        }
        let found = sample.iter_mut().filter_map(|line| reader.cut_from(line)?.position);
        reader.positions = found.collect();
        reader.positions.truncate(PICTURES_WEIGHED);
        reader.positions.dedup();
        Some(reader)
    }

    /// The pegs' names, if the pictures in the sample show over twice the moves that its words do.
    pub fn in_place_of(&self, wording: &Wording) -> Option<Naming> {
        let is_played = self.positions.windows(2).any(|pair| pair[0].move_to(pair[1]).is_some());
        // Pictures show more than destinations do.
        let worded = if wording.has_only_destinations() {
            0
        } else {
            wording.moves.max(usize::from(wording.has_pegs()))
        };
        let pictured = self.positions.len().saturating_sub(1);
        let shows_more = pictured > 2 * worded && (!wording.has_pegs() || is_played);
        shows_more.then(|| self.naming.clone().unwrap_or_default())
    }

    /// Takes each row in turn, leaves what is no picture, and gives any picture that it completes.
    pub fn cut_from(&mut self, row: &mut Vec<Token>) -> Option<Picture> {
        let mut stacks = if row.len() < LONGEST_PICTURE { stacks::at_end_of(row) } else { vec![] };
        if stacks.len() == 1 {
            return self.add_row(row, stacks.pop()?);
        }
        self.begun.clear();
        let stacks = stacks.split_off(stacks.len().checked_sub(self.pegs().len())?);
        // Where the others have no label, what stands before the first stack is not one either.
        let has_caption = stacks[0].label.is_some() && stacks[1].label.is_none();
        let start = stacks[0].start + usize::from(has_caption);
        let picture = self.assemble(stacks, row[0].line)?;
        if picture.position.is_some() {
            row.truncate(start);
        }
        Some(picture)
    }

    fn pegs(&self) -> &'static [Peg] {
        self.given.rules().pegs()
    }

    /// Takes a row with a single stack, which may be one of a picture's several.
    fn add_row(&mut self, row: &mut Vec<Token>, stack: Stack) -> Option<Picture> {
        let text = row[..stack.start].iter().map(|token| token.symbol).collect();
        let lead = Lead { text, label: stack.label.map(LabelKind::of) };
        if lead != self.lead {
            self.begun.clear();
        }
        self.begun.push((row[0].line, stack));
        if self.known_lead.as_ref() == Some(&lead) {
            row.clear();
        }
        self.lead = lead;
        if self.begun.len() < self.pegs().len() {
            return None;
        }
        let line = self.begun[0].0;
        let stacks = self.begun.drain(..).map(|(_, stack)| stack).collect();
        let picture = self.assemble(stacks, line)?;
        if picture.position.is_some() {
            self.known_lead = Some(self.lead.clone());
        }
        Some(picture)
    }

    /// The picture that a stack for each peg makes.
    fn assemble(&mut self, mut stacks: Vec<Stack>, line: u32) -> Option<Picture> {
        // In "1: disk 1 peg A peg C", the step and the pegs would pass for three labels.
        let kind = |stack: &Stack| stack.label.map(LabelKind::of);
        if stacks[1].label.is_some() && stacks.iter().any(|it| kind(it) != kind(&stacks[1])) {
            return None;
        }
        let naming = self.naming_of(&stacks);
        let pegs: Vec<Peg> = match &naming {
            Some(naming) => {
                stacks.iter().filter_map(|it| naming.peg(it.label.filter(may_name_peg)?)).collect()
            }
            None => self.pegs().to_vec(),
        };
        if !self.pegs().iter().all(|peg| pegs.contains(peg)) {
            return None;
        }
        drop_padding(&mut stacks);
        let on_peg = |(stack, peg): (&Stack, Peg)| {
            stack.disks.iter().map(|&disk| (disk, peg)).collect::<Vec<_>>()
        };
        let mut disks: Vec<(u64, Peg)> = stacks.iter().zip(pegs).flat_map(on_peg).collect();
        if !(1..=MAX_DISKS.into()).contains(&disks.len()) {
            return None;
        }
        disks.sort_unstable();
        let are_distinct = disks.is_sorted_by(|a, b| a.0 < b.0);
        if are_distinct && naming.is_some() {
            self.naming = naming;
        }
        let position = Position::from_fn(disks.len() as u8, |disk| disks[usize::from(disk) - 1].1);
        Some(Picture {
            line,
            position: are_distinct.then_some(position),
            is_bottom_first: stacks.iter().all(|it| it.disks.is_sorted_by(|a, b| a > b)),
            is_top_first: stacks.iter().all(|it| it.disks.is_sorted()),
        })
    }

    /// None for stacks without labels. The first alone may have a caption in place of one.
    fn naming_of(&self, stacks: &[Stack]) -> Option<Naming> {
        stacks[1].label?;
        // Each label is counted twice, since a name that is used once is taken for a misprint.
        let labels = stacks.iter().chain(stacks).filter_map(|stack| stack.label);
        let choose = || Naming::choose(&Usage::of(labels), &self.given);
        Some(self.naming.clone().unwrap_or_else(choose))
    }
}

/// "n: 3" and "moves: 7" are not stacks.
fn may_name_peg(label: &Symbol) -> bool {
    label.is_peg_name() || label.meaning().is_none() && label.letter() != Some('n')
}

/// Several zeros stand for no disk. A single one is the smallest.
fn drop_padding(stacks: &mut [Stack]) {
    let zeros = stacks.iter().flat_map(|stack| &stack.disks).filter(|&&disk| disk == 0).count();
    if zeros > 1 {
        for stack in stacks {
            stack.disks.retain(|&disk| disk > 0);
        }
    }
}
