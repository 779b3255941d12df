//! A template as a person would write it down, with what each slot was taken for and why.

use super::cues;
use super::sample::Sample;
use super::template::{Part, Template};
use crate::checker::lines::Meaning::{Disk, From, On, Step, To};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotRole {
    Step,
    Disk,
    From,
    To,
    /// Something else that varies, and that is passed over.
    Other,
}

impl SlotRole {
    /// As `--pattern` writes it.
    pub fn placeholder(self) -> &'static str {
        match self {
            Self::Step => "{step}",
            Self::Disk => "{disk}",
            Self::From => "{from}",
            Self::To => "{to}",
            Self::Other => "{}",
        }
    }
}

/// Why a slot has its role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// A word, a heading or an arrow says so.
    Label,
    /// Of two pegs, the first is taken for the source.
    Order,
    /// It varies as steps or disks do.
    Behaviour,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub role: SlotRole,
    /// What it holds in the first move.
    pub example: String,
    pub ground: Ground,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Description {
    /// In the notation of `--pattern`.
    pub pattern: String,
    /// Of the first move.
    pub line: u32,
    pub slots: Vec<Slot>,
}

impl Description {
    pub fn of(template: &Template, sample: &Sample) -> Self {
        let mut pieces = sample.pieces(&template.example).unwrap_or_default();
        let mut slots = Vec::new();
        for (at, piece) in pieces.iter_mut().skip(1).step_by(2).enumerate() {
            if let Some(role) = role(template, at) {
                let example = std::mem::replace(piece, role.placeholder().to_owned());
                slots.push(Slot { role, example, ground: ground(template, at, role) });
            }
        }
        let pattern = pieces.concat().split_whitespace().collect::<Vec<&str>>().join(" ");
        Self { pattern, line: template.example[0].line, slots }
    }
}

/// None for a part of the wording.
fn role(template: &Template, at: usize) -> Option<SlotRole> {
    let columns = template.columns;
    let roles = [
        (columns.from, SlotRole::From),
        (Some(columns.to), SlotRole::To),
        (columns.disk, SlotRole::Disk),
        (columns.step, SlotRole::Step),
    ];
    let role = roles.into_iter().find_map(|(place, role)| (place == Some(at)).then_some(role));
    // A date or a fraction is one mark, whatever its digits.
    let is_wording = matches!(template.parts[at], Part::Fixed(symbol) if !symbol.is_mark("%"));
    role.or((!is_wording).then_some(SlotRole::Other))
}

fn ground(template: &Template, at: usize, role: SlotRole) -> Ground {
    match (role, cues::cue(&template.example, at)) {
        (SlotRole::From | SlotRole::To, _) if template.columns.is_linked => Ground::Label,
        (SlotRole::From, Some(From))
        | (SlotRole::To, Some(To | On))
        | (SlotRole::Disk, Some(Disk))
        | (SlotRole::Step, Some(Step)) => Ground::Label,
        (SlotRole::From | SlotRole::To, _) if template.has_source() => Ground::Order,
        _ => Ground::Behaviour,
    }
}
