//! Takes one file of move lists through every stage.

use std::ops::Range;
use std::sync::Arc;

use super::assignment::Assignment;
use super::claims::Claims;
use super::diagnosis::{Bug, Diagnosis, Printed, Task, tells_of_overflow};
use super::doubts::decision::{Decision, Stated, decide};
use super::doubts::{evidence, rivals};
use super::error::{CheckError, Checked, Unjudged};
use super::explanation::{Explanation, RunnerUp};
use super::judge::{Judgement, List};
use super::lines::{ReadError, Source, has_unfilled_fields};
use super::moves::{GoOn, Reader, Skip, Skipped, Transcript};
use super::quotes::Quotes;
use super::report::{Alternative, Assumption, Doubt, Findings, Objection, Quote, Report, Warning};
use super::shape::{Distance, RivalWording, Template, Wording};
use super::solvers::Solvers;
use super::verdict::Verdict;
use super::{split, titles};
use crate::solver::Solver;

/// The share of the work that is reading, where a table may have to be built after it.
pub const READING_SHARE: f32 = 0.8;
/// No other wording gives so many legal moves as well, so after them none is tried.
const MOVES_THAT_PROVE_WORDING: u128 = 16;
const MOVES_THAT_ARE_OUTPUT: usize = 3;
/// A report names only so many.
const SKIPPED_LINES: usize = 5;
const LINES_BEFORE_FAULT: u32 = 3;
const MOST_LINES_BEFORE_FAULT: u32 = 8;
const LINES_AFTER_FAULT: u32 = 2;

pub fn check(
    reader: &Reader<'_>,
    assignment: &Assignment,
    kept: &mut Vec<Solver>,
    go_on: GoOn<'_>,
) -> Checked<Vec<Report>> {
    let source = reader.source();
    let mut quotes = Quotes::new(source.lines());
    let mut transcript =
        match reader.read(reader.wording(), &mut |share| go_on(share * READING_SHARE)) {
            Err(ReadError::Crashed(line)) => return Err(CheckError::Crashed(quotes.error(line))),
            read => read?,
        };
    titles::remove(&mut transcript);
    let transcript = Arc::new(transcript);
    let mut judging = |share: f32| go_on(READING_SHARE + share * (1.0 - READING_SHARE));
    let mut file = File { reader, assignment, solvers: Solvers { kept, go_on: &mut judging } };
    let lists = file.judge(&transcript)?;
    let (runner_up, rival) = file.try_rival_wordings(&lists)?;
    let explanation =
        Arc::new(Explanation::new(reader, &transcript, &assignment.patterns, runner_up));

    let of_reading = file.doubts_of_reading(&transcript);
    let count = lists.len();
    let mut reports = Vec::new();
    let mut first_line = 1;
    for (claims, mut judgement) in lists {
        let list = file.list(&transcript, &claims);
        let (first_move, last_move) = judgement.findings.lines.unwrap_or_default();
        let lines = first_line..if reports.len() + 1 == count { u32::MAX } else { last_move + 1 };
        quotes.pass(first_line.min(first_move));
        first_line = lines.end;

        let mut doubts = of_reading.clone();
        doubts.extend(rival.clone().map(|doubt| (doubt, first_move)));
        if has_unfilled_fields(quotes.text(first_move)) {
            doubts.push((Doubt::SourceCode, first_move));
        }
        doubts.extend(evidence::gather(list, &judgement, lines.clone()));
        doubts.extend(rivals::of_list(
            list,
            &mut judgement,
            quotes.text(first_move),
            &mut file.solvers,
        )?);
        let Judgement { mut findings, solver, .. } = judgement;
        findings.needs_optimal = assignment.needs_optimal;
        if let Some(&(_, line)) = doubts.iter().find(|(doubt, _)| *doubt == Doubt::Crash) {
            findings.diagnoses = diagnose_crash(list, &findings, &quotes.error(line));
        }

        let stated =
            Stated { given: assignment.given, has_pattern: !assignment.patterns.is_empty() };
        match decide(&findings, &doubts, stated) {
            Decision::Verdict => {}
            Decision::WrongCounter => findings.diagnoses.push(counter(&findings)),
            Decision::Refusal(index) => {
                let objection = objection(doubts.swap_remove(index), &quotes);
                return Err(refusal(objection, source, assignment, explanation));
            }
        }
        add_notes(&mut findings, doubts, &transcript, lines, &quotes);
        findings.explanation = Some(Arc::clone(&explanation));
        let transcript = Arc::clone(&transcript);
        reports.push(Report { findings, transcript, list: claims.list, saved: None, solver });
    }
    Ok(reports)
}

struct File<'a, 's> {
    reader: &'a Reader<'a>,
    assignment: &'a Assignment,
    solvers: Solvers<'s>,
}

impl File<'_, '_> {
    fn list<'t>(&self, transcript: &'t Transcript, claims: &'t Claims) -> List<'t> {
        let moves = &transcript.moves[claims.list.clone()];
        List { transcript, moves, claims, flags: self.assignment.given }
    }

    fn judge(&mut self, transcript: &Transcript) -> Checked<Vec<(Claims, Judgement)>> {
        let lists = split::into_lists(transcript, &self.assignment.given);
        let lists = lists.ok_or(CheckError::TooManyLists)?;
        let mut judged = Vec::new();
        for index in 0..lists.len() {
            let claims = Claims::around(&transcript.claims, &lists, index);
            let judgement = self.list(transcript, &claims).judge(&mut self.solvers)?;
            judged.push((claims, judgement));
        }
        Ok(judged)
    }

    /// Reads the file again by each close rival, unless its own wording has proved itself. Gives
    /// the runner-up, and the doubt that it raises.
    fn try_rival_wordings(
        &mut self,
        lists: &[(Claims, Judgement)],
    ) -> Checked<(Option<RunnerUp>, Option<Doubt>)> {
        let reader = self.reader;
        let pattern = |wording: &Wording| {
            wording.main().map(|it| reader.describe(it).pattern).unwrap_or_default()
        };
        let verdict = worst(lists);
        let legal: u128 = lists.iter().map(|(_, judgement)| judgement.findings.moves).sum();
        let is_proven = verdict == Verdict::Optimal || legal >= MOVES_THAT_PROVE_WORDING;
        let mut tried = Vec::new();
        for rival in reader.rivals().iter().filter(|it| it.distance != Distance::Far && !is_proven)
        {
            let counts =
                |verdict: &Verdict| rival.distance == Distance::Close || verdict.is_solved();
            tried.extend(self.verdict_by(rival)?.filter(counts).map(|verdict| (rival, verdict)));
        }
        let Some((best, rival)) = tried.into_iter().min_by_key(|&(_, verdict)| verdict) else {
            let untried = reader.rivals().first();
            return Ok((
                untried.map(|it| RunnerUp { pattern: pattern(&it.wording), verdict: None }),
                None,
            ));
        };
        let alternative = Alternative::Wording {
            chosen: pattern(reader.wording()),
            other: pattern(&best.wording),
        };
        let runner_up = RunnerUp { pattern: pattern(&best.wording), verdict: Some(rival) };
        Ok((Some(runner_up), Some(Doubt::Rival { verdict, alternative, rival })))
    }

    /// None where the rival makes no lists of the file.
    fn verdict_by(&mut self, rival: &RivalWording) -> Checked<Option<Verdict>> {
        let transcript = self.reader.read(&rival.wording, &mut |_| (self.solvers.go_on)(0.0));
        match transcript.map_err(CheckError::List).and_then(|it| self.judge(&it)) {
            Ok(lists) => Ok(Some(worst(&lists))),
            Err(error @ CheckError::List(ReadError::Cancelled | ReadError::OutOfMemory)) => {
                Err(error)
            }
            Err(_) => Ok(None),
        }
    }

    /// The doubts that are about the whole file.
    fn doubts_of_reading(&self, transcript: &Transcript) -> Vec<(Doubt, u32)> {
        let mut doubts = Vec::new();
        // Many lines of one wording are output, even beside the program that printed them.
        if self.reader.wording().moves < MOVES_THAT_ARE_OUTPUT {
            doubts.extend(self.reader.first_source_line().map(|line| (Doubt::SourceCode, line)));
        }
        // Bare numbers among more lines that were not understood may be a part of some drawing.
        let is_weak = self.reader.wording().main().is_some_and(Template::is_weak);
        let is_unread =
            |it: &&Skipped| it.before > 0 && !matches!(it.reason, Skip::Picture | Skip::Code);
        let is_outnumbered =
            || transcript.skipped.iter().filter(is_unread).nth(transcript.moves.len()).is_some();
        if self.reader.wording().is_unfamiliar() || is_weak && is_outnumbered() {
            doubts.push((Doubt::Unfamiliar, transcript.moves[0].line));
        }
        doubts
    }
}

fn refusal(
    objection: Objection,
    source: &Source<'_>,
    assignment: &Assignment,
    explanation: Arc<Explanation>,
) -> CheckError {
    match (&objection.doubt, source.first_lost_line()) {
        // Readings of a text without its letters would mean nothing to anyone.
        (Doubt::Rival { .. } | Doubt::Unfamiliar, Some(line)) => {
            ReadError::LostLetters(line).into()
        }
        (_, lost_line) => CheckError::Doubt(Box::new(Unjudged {
            objection,
            is_sized: assignment.given.spec.known_disks().is_some(),
            has_lost_letters: lost_line.is_some(),
            explanation,
        })),
    }
}

fn worst(lists: &[(Claims, Judgement)]) -> Verdict {
    let verdicts = lists.iter().map(|(_, judgement)| judgement.findings.verdict);
    verdicts.max().unwrap_or(Verdict::Illegal)
}

/// A program that crashed did not print its whole list, so only a bug that crashes can explain it.
fn diagnose_crash(list: List<'_>, findings: &Findings, error: &Quote) -> Vec<Diagnosis> {
    let puzzle = findings.puzzle;
    if puzzle.towers().is_none() || !tells_of_overflow(&error.text) {
        return Vec::new();
    }
    Vec::from_iter(Printed::new(list.moves, puzzle.rules()).diagnose_overflow(Task::of(puzzle)))
}

fn counter(findings: &Findings) -> Diagnosis {
    Diagnosis { bug: Bug::Counter, task: Task::of(findings.puzzle), first_difference: None }
}

fn objection((doubt, line): (Doubt, u32), quotes: &Quotes<'_>) -> Objection {
    let quote = if doubt == Doubt::Crash { quotes.error(line) } else { quotes.quote(line) };
    Objection { doubt, quote }
}

/// The lines around the fault, reaching back to the first wasted move if that is near.
fn excerpt(findings: &Findings, first_line: u32, quotes: &Quotes<'_>) -> Vec<Quote> {
    let Some(line) = findings.line_to_show() else { return Vec::new() };
    let wasted = findings.first_wasted.and_then(|wasted| wasted.line);
    let near = wasted.filter(|&wasted| line.abs_diff(wasted) <= MOST_LINES_BEFORE_FAULT);
    let first = line.saturating_sub(LINES_BEFORE_FAULT).min(near.unwrap_or(line)).max(first_line);
    quotes.some(first, (line.saturating_sub(first) + 1 + LINES_AFTER_FAULT) as usize)
}

/// Adds how the list was read, the doubts that its verdict does not rest on, and what was skipped.
fn add_notes(
    findings: &mut Findings,
    doubts: Vec<(Doubt, u32)>,
    transcript: &Transcript,
    lines: Range<u32>,
    quotes: &Quotes<'_>,
) {
    if transcript.is_pictured {
        findings.assumptions.push(Assumption::Pictures);
    }
    findings.assumptions.extend(transcript.peg_names.clone().map(Assumption::PegNames));
    for doubt in doubts {
        match doubt.0 {
            Doubt::Crash => findings.crash = Some(objection(doubt, quotes).quote),
            _ if doubt.0.is_worth_a_warning() => {
                findings.warnings.push(Warning::Doubt(objection(doubt, quotes)));
            }
            _ => {}
        }
    }
    findings.excerpt = excerpt(findings, lines.start, quotes);
    let skipped = transcript.skipped_on(lines);
    if let Some(null) = skipped.iter().find(|it| it.reason == Skip::Null) {
        findings.warnings.push(Warning::Null(quotes.quote(null.line)));
    }
    let is_used = |line: u32| findings.assumptions.contains(&Assumption::DisksDeclared(line));
    let unused = || skipped.iter().filter(|it| !it.is_beside_move && !is_used(it.line));
    let count: usize = unused().map(|it| it.count as usize).sum();
    if count > 0 {
        let lines = unused().take(SKIPPED_LINES).map(|it| it.line).collect();
        findings.warnings.push(Warning::Skipped { count, lines });
    }
}
