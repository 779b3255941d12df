//! The steps of `hanoi` and `gather`. Knowing how many steps and moves each size of call takes,
//! any step is found by going down one path of the call tree.

use super::line::Line;
use super::procedure::{ParameterOrder, Procedure, Role};
use crate::puzzle::{Move, Peg, Position};

/// A call that brings disks 1 to `disks` onto `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub disks: u8,
    /// A call of `gather` has none, since its disks are scattered.
    pub from: Option<Peg>,
    pub to: Peg,
}

impl Call {
    pub fn written(self, order: ParameterOrder) -> String {
        let Self { disks, from, to } = self;
        let Some(from) = from else { return format!("gather({disks}, {to})") };
        let [first, second, third] = order.arrange([from, to, from.third(to)]);
        format!("hanoi({disks}, {first}, {second}, {third})")
    }
}

/// A call, and its place in the whole run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub call: Call,
    /// The step of its first line.
    pub entered: u128,
    /// The step after its return.
    pub left: u128,
    pub moves_before: u128,
    /// Its own and those of the calls that it makes.
    pub moves: u128,
}

/// Where a program stands before a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub line: Line,
    /// Those made so far.
    pub moves: u128,
    /// Outermost first.
    pub stack: Vec<Frame>,
    /// The move that a line of the recursion makes.
    pub makes: Option<Move>,
}

#[derive(Clone, Copy)]
enum Effect {
    Nothing,
    Move(Move),
    Call(Call),
}

#[derive(Clone, Copy, Default)]
struct Cost {
    steps: u128,
    moves: u128,
}

/// One line, as one call runs it.
struct Statement {
    line: Line,
    step: u128,
    moves_before: u128,
    makes: Option<Move>,
    calls: Option<Frame>,
}

pub struct Recursion {
    procedure: Procedure,
    start: Position,
    /// By the number of disks.
    carrying: Vec<Cost>,
    /// By the number of disks, then by the target.
    gathering: Vec<[Cost; 3]>,
}

impl Recursion {
    pub fn new(procedure: Procedure, start: Position) -> Self {
        let mut recursion = Self { procedure, start, carrying: Vec::new(), gathering: Vec::new() };
        for disks in 0..=start.disks() {
            let carrying = recursion.add_up(Call { disks, from: Some(Peg::A), to: Peg::C });
            let gathering =
                [Peg::A, Peg::B, Peg::C].map(|to| recursion.add_up(Call { disks, from: None, to }));
            recursion.carrying.push(carrying);
            recursion.gathering.push(gathering);
        }
        recursion
    }

    fn add_up(&self, call: Call) -> Cost {
        let mut total = Cost::default();
        for (_, effect) in self.body(call) {
            let cost = self.cost(effect);
            total.steps += 1 + cost.steps;
            total.moves += cost.moves;
        }
        total
    }

    /// Besides the step of the line itself.
    fn cost(&self, effect: Effect) -> Cost {
        match effect {
            Effect::Nothing => Cost::default(),
            Effect::Move(_) => Cost { steps: 0, moves: 1 },
            Effect::Call(Call { disks, from: Some(_), .. }) => self.carrying[usize::from(disks)],
            Effect::Call(Call { disks, to, .. }) => self.gathering[usize::from(disks)][to.index()],
        }
    }

    /// The lines that a call runs.
    fn body(&self, Call { disks, from, to }: Call) -> Vec<(Line, Effect)> {
        match from {
            Some(from) => self.hanoi(disks, [from, to, from.third(to)]),
            None => self.gather(disks, to),
        }
    }

    fn hanoi(&self, disks: u8, pegs: [Peg; 3]) -> Vec<(Line, Effect)> {
        let procedure = self.procedure;
        let peg = |role: Role| pegs[role as usize];
        let moving = |disk: u8, [from, to]: [Role; 2]| {
            Effect::Move(Move { disk, from: peg(from), to: peg(to) })
        };
        let calling = |[from, to, _]: [Role; 3]| {
            Effect::Call(Call { disks: disks - 1, from: Some(peg(from)), to: peg(to) })
        };
        let effect = |line: Line| match line {
            Line::BaseMove | Line::BaseMoveAgain => {
                procedure.has(line).then(|| moving(procedure.base_disk, procedure.base_pegs))
            }
            Line::FirstCall => procedure.first_call.map(calling),
            Line::SecondCall => procedure.second_call.map(calling),
            Line::Move => Some(moving(disks, procedure.move_pegs)),
            _ => Some(Effect::Nothing),
        };
        let lines = if disks <= procedure.base.disks() {
            vec![Line::Enter, Line::BaseMove, Line::BaseMoveAgain, Line::BaseReturn]
        } else {
            [vec![Line::Enter], procedure.recursive_case(), vec![Line::Return]].concat()
        };
        lines.into_iter().filter_map(|line| Some((line, effect(line)?))).collect()
    }

    fn gather(&self, disks: u8, to: Peg) -> Vec<(Line, Effect)> {
        let plain = |line| (line, Effect::Nothing);
        if disks == 0 {
            return vec![plain(Line::GatherEnter), plain(Line::GatherBaseReturn)];
        }
        let smaller = |from, to| Effect::Call(Call { disks: disks - 1, from, to });
        let from = self.start.peg(disks);
        let mut body = vec![plain(Line::GatherEnter), plain(Line::Look), plain(Line::Compare)];
        if from == to {
            body.extend([(Line::GatherOnTop, smaller(None, to)), plain(Line::GatherEarlyReturn)]);
            return body;
        }
        let spare = from.third(to);
        body.extend([
            plain(Line::ChooseSpare),
            (Line::GatherAside, smaller(None, spare)),
            (Line::GatherMove, Effect::Move(Move { disk: disks, from, to })),
            plain(Line::AnySmaller),
        ]);
        if disks > 1 {
            body.push((Line::CarryBack, smaller(Some(spare), to)));
        }
        body.push(plain(Line::GatherReturn));
        body
    }

    pub fn frame(&self, call: Call, entered: u128, moves_before: u128) -> Frame {
        let Cost { steps, moves } = self.cost(Effect::Call(call));
        Frame { call, entered, left: entered + steps, moves_before, moves }
    }

    fn statements(&self, frame: Frame) -> impl Iterator<Item = Statement> {
        let mut step = frame.entered;
        let mut moves_before = frame.moves_before;
        self.body(frame.call).into_iter().map(move |(line, effect)| {
            let (makes, calls) = match effect {
                Effect::Nothing => (None, None),
                Effect::Move(made) => (Some(made), None),
                Effect::Call(call) => (None, Some(self.frame(call, step + 1, moves_before))),
            };
            let statement = Statement { line, step, moves_before, makes, calls };
            let cost = self.cost(effect);
            step += 1 + cost.steps;
            moves_before += cost.moves;
            statement
        })
    }

    /// The calls that it makes.
    pub fn calls(&self, frame: Frame) -> Vec<Frame> {
        self.statements(frame).filter_map(|statement| statement.calls).collect()
    }

    /// None outside the call's own steps.
    pub fn at(&self, root: Frame, step: u128) -> Option<Moment> {
        let mut stack = vec![root];
        loop {
            let statements = self.statements(*stack.last()?);
            let Statement { line, step: its, moves_before, makes, calls } =
                statements.take_while(|statement| statement.step <= step).last()?;
            if its == step {
                return Some(Moment { line, moves: moves_before, stack, makes });
            }
            stack.push(calls?);
        }
    }

    /// The move after so many of the whole run's, and the step that makes it.
    pub fn move_after(&self, frame: Frame, moves: u128) -> Option<(Move, u128)> {
        let begun = self.statements(frame).take_while(|statement| statement.moves_before <= moves);
        // Of the lines with as many moves before them, only the last can make one.
        let statement = begun.last()?;
        match statement.makes {
            Some(made) => Some((made, statement.step)),
            None => self.move_after(statement.calls?, moves),
        }
    }
}
