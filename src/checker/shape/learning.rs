//! Learns a sample's wording, and the rivals that it was preferred to.

use super::choice::{self, Choice};
use super::columns::{self, Columns};
use super::records::{self, Group};
use super::series::Cut;
use super::slots::Slots;
use super::template::Template;
use super::wording::Wording;
use super::{cues, prompts};
use crate::checker::assignment::Overrides;
use crate::checker::lines::{Meaning, Token};

/// Of other ways to assign the columns, only so many are kept.
const MOST_RIVAL_COLUMNS: usize = 3;

/// A heading, and a line each for the step, the disk and the two pegs, which may all be numbers.
const MOST_LINES_OF_MOVE: usize = 5;
const MOST_NUMBERS_OF_MOVE: usize = 4;

#[derive(Default)]
pub struct Learnt {
    pub wording: Wording,
    /// The close ones first.
    pub rivals: Vec<RivalWording>,
}

pub struct RivalWording {
    pub wording: Wording,
    pub distance: Distance,
}

/// How far a rival is behind the chosen wording, by shape alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    /// Any better verdict makes it as likely.
    Close,
    /// It is unusual, so only a whole solution makes it as likely.
    Possible,
    Far,
}

impl Distance {
    fn close_if(is_close: bool) -> Self {
        if is_close { Self::Close } else { Self::Far }
    }
}

/// A move is taken to span lines, or to have no source, only if no line holds a whole one.
pub fn learn(lines: &[Vec<Token>], given: &Overrides) -> Learnt {
    let lines = prompts::without_prompts(lines, given);
    let by_line = Shapes::of(&lines, given, Cut::Best);
    let learnt = by_line.learn();
    if learnt.wording.moves > 0 {
        return learnt;
    }
    let fewest = if learnt.wording.has_pegs() { 2 } else { 1 };
    let stream = lines.concat();
    let stream = [&stream[..]];
    let across_lines =
        Shapes { spans_lines: true, ..Shapes::of(&stream, given, Cut::Best) }.learn();
    let destinations = by_line.destinations_only();
    // Two lines that each give a destination can pass for one move, but not the other way round.
    if destinations.moves >= fewest && destinations.moves > across_lines.wording.moves {
        Learnt { wording: destinations, rivals: Vec::new() }
    } else if across_lines.wording.moves >= fewest {
        across_lines
    } else {
        learnt
    }
}

/// A sample's records, sorted by shape.
struct Shapes<'a> {
    lines: &'a [&'a [Token]],
    slots: Slots,
    groups: Vec<Group<'a>>,
    spans_lines: bool,
}

impl<'a> Shapes<'a> {
    fn of(lines: &'a [&'a [Token]], given: &Overrides, cut: Cut) -> Self {
        let slots = Slots::find(lines, given);
        Self { lines, groups: records::groups(lines, &slots, cut), slots, spans_lines: false }
    }

    fn readings(&self, group: &Group<'_>) -> Vec<Columns> {
        columns::ranked(&group.rows, &|token| self.slots.has(token), &self.slots.given)
    }

    fn wording(&self, templates: Vec<Template>, lone_moves: &[Template]) -> Wording {
        Wording::new(templates, lone_moves, &self.slots.given, self.spans_lines)
    }

    fn learn(&self) -> Learnt {
        let (Choice { chosen, runner_up }, lone_moves) = self.choose();
        let first_lone = &lone_moves[..lone_moves.len().min(1)];
        let mut rivals = self.other_columns(if chosen.is_empty() { first_lone } else { &chosen });
        rivals.extend(
            runner_up.map(|(template, is_close)| (vec![template], Distance::close_if(is_close))),
        );
        if self.groups.iter().any(|group| group.has_rival_cut) {
            let recut = Shapes::of(self.lines, &self.slots.given, Cut::RunnerUp);
            rivals.push((recut.choose().0.chosen, Distance::Close));
        }
        rivals.sort_by_key(|&(_, distance)| distance);
        let rivals = rivals.into_iter().map(|(templates, distance)| RivalWording {
            wording: self.wording(templates, &lone_moves),
            distance,
        });
        Learnt {
            rivals: rivals.filter(|rival| rival.wording.moves > 0).collect(),
            wording: self.wording(chosen, &lone_moves),
        }
    }

    /// With the lines that may be moves but never vary. They may as well be titles, and so are
    /// left to be read one by one.
    fn choose(&self) -> (Choice, Vec<Template>) {
        let best = |group| Some(Template::new(group, *self.readings(group).first()?));
        let is_candidate =
            |it: &Template| it.varies || self.spans_lines && is_one_move_over_lines(it);
        let all: Vec<Template> =
            self.groups.iter().filter_map(best).filter(|it| !choice::labels_drawings(it)).collect();
        let whole = all.iter().filter(|it| !all.iter().any(|other| it.is_cut_off_from(other)));
        let (mut candidates, mut constant): (Vec<_>, Vec<_>) =
            whole.cloned().partition(is_candidate);
        if candidates.is_empty() && !self.spans_lines {
            candidates.extend(constant.extract_if(.., |it| choice::is_stuck(it)));
        }
        if self.spans_lines {
            return (choice::choose(candidates, false), Vec::new());
        }
        let mut lone_moves = likely_moves(constant);
        let has_plain_move = lone_moves.iter().any(|lone| lone.columns.is_linked);
        let mut choice = choice::choose(candidates, has_plain_move);
        // A bug can make every move of the base case the same.
        if let Some(main) = choice.chosen.first().cloned() {
            choice
                .chosen
                .extend(lone_moves.extract_if(.., |lone| choice::is_stuck_base(lone, &main)));
        }
        let whole = if choice.chosen.is_empty() { &lone_moves } else { &choice.chosen };
        let whole: Vec<&Template> = whole.iter().collect();
        let part = self.destinations().find(|part| choice::complements(part, &whole));
        choice.chosen.extend(part);
        (choice, lone_moves)
    }

    /// The templates of shapes that have a disk and a destination but no source.
    fn destinations(&self) -> impl Iterator<Item = Template> {
        let is_slot = |token: &Token| self.slots.has(token);
        let found = self.groups.iter().filter_map(move |group| {
            let columns = columns::read_destination(&group.rows, &is_slot, &self.slots.given)?;
            self.readings(group).is_empty().then(|| Template::new(group, columns))
        });
        found.filter(|template| !template.is_trace)
    }

    fn destinations_only(&self) -> Wording {
        self.wording(choice::choose_destinations(self.destinations().collect()), &[])
    }

    /// The chosen templates with the main one's columns read otherwise, and how far behind that is.
    fn other_columns(&self, chosen: &[Template]) -> Vec<(Vec<Template>, Distance)> {
        let Some(main) = chosen.first().filter(|main| main.has_source()) else { return vec![] };
        let group_of = |template: &Template| {
            let example = self.slots.shape(&template.example);
            self.groups.iter().find(|group| self.slots.shape(group.rows[0]) == example)
        };
        let reread = |change: &dyn Fn(&Template) -> Columns| -> Vec<Template> {
            let one = |it: &Template| {
                Some(Template { is_echo: it.is_echo, ..Template::new(group_of(it)?, change(it)) })
            };
            chosen.iter().filter_map(one).collect()
        };
        let with_main = |columns: Columns| {
            reread(&|it| if std::ptr::eq(it, main) { columns } else { it.columns })
        };
        let best = main.columns;
        let mut rivals = Vec::new();
        if !best.is_linked {
            // With only values, the source comes first by custom. Unknown words may say otherwise.
            let is_guess = main.has_unknown_direction() || self.has_unknown_headings(main);
            rivals.push((
                reread(&|it| reversed(it.columns)),
                if is_guess { Distance::Possible } else { Distance::Far },
            ));
        }
        if best.is_disk_doubtful {
            rivals.push((with_main(Columns { disk: None, ..best }), Distance::Possible));
        }
        if may_be_disk_and_destination(main) {
            rivals.push((
                with_main(Columns { from: None, disk: best.from, ..best }),
                Distance::Possible,
            ));
        }
        let others = group_of(main).map(|group| self.readings(group)).unwrap_or_default();
        for other in others.into_iter().skip(1).take(MOST_RIVAL_COLUMNS) {
            rivals.push((with_main(other), Distance::close_if(other.is_close_to(best))));
        }
        rivals
    }

    /// Whether a line of unknown words stands above moves that have only values.
    fn has_unknown_headings(&self, main: &Template) -> bool {
        let above = self.lines.iter().rfind(|line| {
            line.first().is_some_and(|first| first.line < main.example[0].line)
                && line.iter().any(|token| token.is_value())
        });
        let is_unknown = |token: &Token| !token.is_number() && token.meaning().is_none();
        let heads = |line: &&[Token]| line.len() >= main.parts.len() && line.iter().all(is_unknown);
        // With two columns, the headings have the shape of a move.
        let are_names =
            |pegs: &Vec<Token>| pegs.iter().all(|it| it.is_number() || it.is_peg_name());
        let is_first_row = !are_names(&main.pegs[0]) && main.pegs.last().is_some_and(are_names);
        main.words.is_empty() && (is_first_row || above.is_some_and(heads))
    }
}

/// With nothing that repeats, a whole file of anything is one record.
fn is_one_move_over_lines(template: &Template) -> bool {
    let lines = template.example.chunk_by(|a, b| a.line == b.line).count();
    let numbers = template.example.iter().filter(|token| token.is_number()).count();
    let is_brief = lines <= MOST_LINES_OF_MOVE && numbers <= MOST_NUMBERS_OF_MOVE;
    template.columns.is_linked && (is_brief || template.rows() > 1)
}

fn reversed(columns: Columns) -> Columns {
    match columns.from {
        Some(from) if !columns.is_linked => Columns { from: Some(columns.to), to: from, ..columns },
        _ => columns,
    }
}

/// In "Move 1 to 3", nothing says that the first number is a peg.
fn may_be_disk_and_destination(main: &Template) -> bool {
    let is_unlabelled = |from| matches!(cues::cue(&main.example, from), None | Some(Meaning::Disk));
    main.has_numbered_pegs()
        && main.columns.disk.is_none()
        && main.words.iter().any(|word| word.is_word())
        && main.columns.from.is_some_and(is_unlabelled)
}

/// Of lines that never vary, those with names for pegs if there are any, and no traced calls.
fn likely_moves(mut constant: Vec<Template>) -> Vec<Template> {
    let has_names = constant.iter().any(|template| !template.has_numbered_pegs());
    constant.retain(|template| template.has_numbered_pegs() != has_names && !template.is_trace);
    constant
}
