//! The fifth stage: plays a list's moves under the rules, and measures them against the best.

use super::assignment::Overrides;
use super::claims::Claims;
use super::diagnosis::{self, Diagnosis, Printed};
use super::error::Checked;
use super::infer::{self, GoalFit};
use super::moves::{Claim, Transcript, WrittenMove};
use super::numbering::DiskNumbering;
use super::playthrough::{Fault, Playthrough};
use super::report::{Assumption, Findings, Illegal, Warning, Wasted};
use super::shape::Basis;
use super::solvers::{self, Solvers};
use super::verdict::Verdict;
use crate::puzzle::{Goal, Peg, Position, Puzzle, Refusal, Rules};
use crate::solver::Solver;

/// The search for the first wasted move looks at the distance only once in so many moves.
const MOVES_PER_LOOK: usize = 1024;

/// One list, and all that is stated of its puzzle.
#[derive(Clone, Copy)]
pub struct List<'a> {
    pub transcript: &'a Transcript,
    /// At least one.
    pub moves: &'a [WrittenMove],
    pub claims: &'a Claims,
    pub flags: Overrides,
}

pub struct Judgement {
    pub findings: Findings,
    /// None for a puzzle that is too large for one.
    pub solver: Option<Solver>,
    /// How many disks the moves themselves show.
    pub disks_used: u8,
    /// What the size was taken from, if it was from the text.
    pub size_claim: Option<Claim>,
}

/// The start of a list's puzzle, and how it was come by.
struct Setup {
    /// The flags, and what the pegs' names add to them.
    given: Overrides,
    start: Position,
    numbering: DiskNumbering,
    /// The number of disks, unless only the moves show it.
    stated_disks: Option<u8>,
    disks_used: u8,
    size_claim: Option<Claim>,
    assumptions: Vec<Assumption>,
}

impl List<'_> {
    pub fn judge(self, solvers: &mut Solvers<'_>) -> Checked<Judgement> {
        let mut setup = self.set_up()?;
        let mut judgement = self.play(&setup, solvers)?;
        if judgement.findings.verdict == Verdict::Optimal {
            return Ok(judgement);
        }
        let diagnoses = self.diagnose(&setup, judgement.findings.puzzle);
        // A bug can make the first move leave another peg, and then that move is the faulty one.
        // With four pegs it can hide the size too.
        if let Some(Diagnosis { task, .. }) = diagnoses.first()
            && judgement.findings.verdict == Verdict::Illegal
            && !setup.given.fixes_start()
            && (setup.start.tower_peg().is_some_and(|peg| peg != task.source)
                || task.rules == Rules::FourPegs && task.disks != setup.start.disks())
        {
            setup.move_tower(task.disks, task.source);
            judgement = self.play(&setup, solvers)?;
        }
        judgement.findings.diagnoses = diagnoses;
        Ok(judgement)
    }

    fn set_up(self) -> Checked<Setup> {
        let Self { transcript, moves, flags, .. } = self;
        let mut given = flags;
        let mut assumptions = Vec::new();
        if transcript.basis == Basis::Roles {
            given.start_peg.get_or_insert(Peg::A);
            given.spec.goal.get_or_insert(Goal::Tower(flags.rules().last_peg()));
        }
        let has_roles = given != flags;
        let opening = if self.claims.list.start == 0 { &transcript.opening[..] } else { &[] };
        let pictured =
            infer::pictured_start(moves, opening, &flags).filter(|_| !flags.fixes_start());
        if let Some((line, start)) = pictured {
            given.spec.start = Some(start);
            assumptions.push(Assumption::StartPictured(line));
        }

        let numbering = DiskNumbering::of(moves, given.spec.start);
        // Names of no order were given their pegs by the first move.
        let is_own = transcript.basis == Basis::Own;
        let first_peg = if is_own { moves[0].from } else { infer::start_peg(moves, flags.rules()) };
        let any_size = given.start(1, first_peg);
        let (disks_used, shown_by) = infer::size(moves, numbering, any_size.peg(any_size.disks()));
        let is_sized = given.spec.known_disks().is_some();
        let (declared, size_claim) = self.claims.size(disks_used).filter(|_| !is_sized).unzip();
        let stated_disks = given.spec.known_disks().or(declared);
        let disks = stated_disks.unwrap_or(disks_used);
        Position::tower(disks, Peg::A)?;
        let start = given.start(disks, first_peg);

        if !is_sized {
            assumptions.push(size_claim.map_or(shown_by, |it| Assumption::DisksDeclared(it.line)));
        }
        if let Some(peg) = start.tower_peg().filter(|_| !given.fixes_start()) {
            assumptions.push(Assumption::Start(peg));
        }
        if has_roles {
            assumptions.push(Assumption::Roles);
        }
        Ok(Setup { given, start, numbering, stated_disks, disks_used, size_claim, assumptions })
    }

    fn play(self, setup: &Setup, solvers: &mut Solvers<'_>) -> Checked<Judgement> {
        let Setup { given, start, numbering, .. } = *setup;
        let mut end = Playthrough::new(given.rules(), start);
        let first_illegal = (1..).zip(self.moves).find_map(|(number, written)| {
            let fault = end.play(written, numbering.disk(written)).err()?;
            Some(Illegal { number, line: written.line, fault })
        });
        let legal = first_illegal.map_or(self.moves.len(), |illegal| illegal.number as usize - 1);
        let goals =
            if given.spec.goal.is_none() { infer::goals(start, end, solvers)? } else { vec![] };
        let goal = given.spec.goal.unwrap_or_else(|| Goal::Tower(goals[0].peg));
        let puzzle = Puzzle::new(given.rules(), start, goal.position(start.disks()))?;
        let solver = solvers.if_any(puzzle)?;

        let mut findings = solvers.measure(puzzle, legal as u128, end.position)?;
        findings.lines = Some((self.moves[0].line, self.moves[self.moves.len() - 1].line));
        if let Some(solver) = solver.as_ref().filter(|_| findings.extra_moves() != Some(0)) {
            findings.first_wasted = first_wasted(&self.moves[..legal], puzzle, solver);
        }
        if first_illegal.is_some() {
            findings.verdict = Verdict::Illegal;
            findings.first_illegal = first_illegal;
        }
        findings.assumptions.clone_from(&setup.assumptions);
        note_goal(&mut findings, &goals);
        findings.assumptions.extend(match numbering {
            DiskNumbering::FromOne => None,
            DiskNumbering::FromZero => Some(Assumption::DisksFromZero),
            DiskNumbering::Down(_) => Some(Assumption::DisksFromLargest),
            DiskNumbering::Widths { .. } => Some(Assumption::DisksByWidth),
        });
        let fault = first_illegal.map(|illegal| illegal.fault);
        if matches!(fault, Some(Fault::Refused(Refusal::NoSuchPeg(_))))
            && given.spec.rules.is_none()
        {
            findings.warnings.push(Warning::FourthPeg);
        }
        Ok(Judgement {
            findings,
            solver,
            disks_used: setup.disks_used,
            size_claim: setup.size_claim,
        })
    }

    fn diagnose(self, setup: &Setup, puzzle: Puzzle) -> Vec<Diagnosis> {
        let rules = puzzle.rules();
        let mut meant = diagnosis::routes(rules);
        // Names of no order could stand for any pegs.
        if self.transcript.basis != Basis::Own {
            if setup.given.fixes_start() {
                meant.retain(|&[source, _]| puzzle.start().tower_peg() == Some(source));
            }
            if setup.given.spec.goal.is_some() {
                meant.retain(|&[_, target]| puzzle.goal().tower_peg() == Some(target));
            }
        }
        Printed::new(self.moves, rules).diagnose(setup.stated_disks, puzzle.disks(), &meant)
    }
}

impl Setup {
    fn move_tower(&mut self, disks: u8, peg: Peg) {
        let is_resized = disks != self.start.disks();
        self.start = Position::stacked(disks, peg);
        for assumption in &mut self.assumptions {
            match assumption {
                Assumption::Start(start) => *start = peg,
                Assumption::DisksTakenOffStart => *assumption = Assumption::DisksOfBug,
                Assumption::DisksNamed if is_resized => *assumption = Assumption::DisksOfBug,
                _ => {}
            }
        }
    }
}

/// Says how the goal was inferred, if it was.
fn note_goal(findings: &mut Findings, goals: &[GoalFit]) {
    let Some(best) = goals.first() else { return };
    findings.assumptions.push(if findings.puzzle.has_hints_everywhere() {
        Assumption::Goal(best.peg)
    } else {
        Assumption::LargestEnds(best.peg)
    });
    if let Some(tied) = goals.get(1).filter(|next| next.drift == best.drift && findings.moves > 0) {
        findings.warnings.push(Warning::EqualGoal(tied.peg));
    }
}

/// A wasted move is never won back, so a stretch that ends as near as it can has none.
fn first_wasted(legal: &[WrittenMove], puzzle: Puzzle, solver: &Solver) -> Option<Wasted> {
    let mut start = Playthrough::new(puzzle.rules(), puzzle.start());
    for (index, stretch) in legal.chunks(MOVES_PER_LOOK).enumerate() {
        let (before, step) = start.legal_moves(stretch).last()?;
        let end = before.after(step);
        if solver.distance(end) + stretch.len() as u128 > solver.distance(start.position) {
            let numbers = (index * MOVES_PER_LOOK) as u128 + 1..;
            let mut played = numbers.zip(start.legal_moves(stretch)).zip(stretch);
            return played.find_map(|((number, (before, step)), written)| {
                let wasted = solvers::wasted(solver, number, before, step)?;
                Some(Wasted { line: Some(written.line), ..wasted })
            });
        }
        start.position = end;
    }
    None
}
