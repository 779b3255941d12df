//! A report that is written to the student, and can be sent as it is. It names no flag of ours.

use super::{Text, printable, tr};
use crate::checker::{
    Bug, CheckError, Diagnosis, Doubt, Findings, Marked, Quote, ReadError, Verdict, Warning,
};
use crate::puzzle::Puzzle;
use crate::solver::Solution;

/// A solution this short is spelled out, to be traced against.
const MOST_MOVES_LISTED: u128 = 9;

/// Each part is in paragraphs.
#[derive(Default)]
pub struct Feedback {
    pub cause: Vec<String>,
    pub evidence: Vec<String>,
    pub advice: Vec<String>,
}

/// Someone's lines under their numbers, with an arrow at each that is `marked`.
pub(super) fn numbered(quotes: &[Quote], marked: &[Option<u32>]) -> Option<String> {
    let width = quotes.last()?.line.to_string().len();
    let line = |Quote { line, text }: &Quote| {
        let mark = if marked.contains(&Some(*line)) { '>' } else { ' ' };
        format!("  {mark} {line:>width$} | {}", verbatim(text)).trim_end().to_owned()
    };
    Some(quotes.iter().map(line).collect::<Vec<String>>().join("\n"))
}

pub(super) fn verbatim(line: &str) -> String {
    printable(&line.replace('\t', "    "))
}

/// Whether its illegal move comes when the puzzle is solved.
fn goes_past_goal(list: &Findings) -> bool {
    list.first_illegal.is_some() && list.moves > 0 && list.position == list.puzzle.goal()
}

impl Text {
    /// The whole text, for the submission of this name.
    pub fn letter(&self, name: &str, feedback: &Feedback) -> String {
        let title = tr!(self, "feedback-title", name = printable(name));
        format!("{title}\n\n{}", self.letter_body(feedback))
    }

    pub fn letter_body(&self, feedback: &Feedback) -> String {
        let mut paragraphs = feedback.cause.clone();
        for (heading, part) in [
            (tr!(self, "feedback-evidence"), &feedback.evidence),
            (tr!(self, "feedback-advice"), &feedback.advice),
        ] {
            if !part.is_empty() {
                paragraphs.push(format!("== {heading} =="));
                paragraphs.extend_from_slice(part);
            }
        }
        paragraphs.join("\n\n") + "\n"
    }

    /// On a file's worst list.
    pub fn feedback(&self, marked: &Marked) -> Feedback {
        let lists = match &marked.lists {
            Ok(lists) => lists,
            Err(error) => return self.feedback_on_refusal(error),
        };
        let worst = Findings::worst(lists);
        let list = &lists[worst];
        let mut feedback = self.feedback_on_list(list, &list.diagnoses);
        if let Some((line, _)) = list.lines.filter(|_| lists.len() > 1) {
            let passing = lists.iter().filter(|list| list.passes()).count();
            let id = "feedback-which-list";
            let which = tr!(self, id, count = lists.len(), passing = passing, line = line);
            feedback.cause.push(which);
        }
        feedback
    }

    pub fn feedback_on_list(&self, list: &Findings, diagnoses: &[Diagnosis]) -> Feedback {
        let mut cause = [self.causes(list), self.slips(diagnoses)].concat();
        if cause.is_empty() {
            cause.push(self.plain_cause(list));
        }
        cause.extend(self.optimal_is_needed(list));
        let mut advice = self.corrections(diagnoses);
        if list.verdict != Verdict::Optimal && list.other_puzzle.is_none() {
            advice.extend(self.tracing(list, diagnoses));
        }
        let is_perfect = list.passes() && list.verdict == Verdict::Optimal;
        let evidence = if is_perfect { Vec::new() } else { self.evidence(list) };
        Feedback { cause, evidence, advice }
    }

    /// Where no slip is known.
    fn plain_cause(&self, list: &Findings) -> String {
        let puzzle = self.judged_puzzle(list.puzzle);
        let goal = list.puzzle.goal();
        let stray = list.position.tower_peg().filter(|_| list.position != list.puzzle.start());
        match (list.verdict, list.first_illegal) {
            (_, Some(_)) if goes_past_goal(list) => {
                tr!(self, "feedback-past-goal", number = list.moves)
            }
            (_, Some(illegal)) => {
                let reason = self.fault(illegal.fault);
                tr!(self, "feedback-illegal", number = illegal.number, reason = reason)
            }
            (Verdict::Optimal, _) => tr!(self, "feedback-optimal", puzzle = puzzle),
            (Verdict::Solved, _) => {
                tr!(self, "feedback-solved", moves = list.moves, best = list.best)
            }
            _ if list.moves == 0 => tr!(self, "feedback-no-moves"),
            _ => match stray.zip(goal.tower_peg()) {
                Some((peg, goal)) => tr!(self, "feedback-stray-tower", peg = peg, goal = goal),
                None => tr!(self, "feedback-unfinished"),
            },
        }
    }

    fn evidence(&self, list: &Findings) -> Vec<String> {
        let puzzle = self.judged_puzzle(list.puzzle);
        let mut summary =
            vec![tr!(self, "feedback-verdict", puzzle = puzzle, verdict = self.verdict(list))];
        summary.extend(self.assumptions(list));
        let mut evidence = vec![self.sentences(summary)];

        // The first wasted move is usually the first that differs, and once is enough.
        let difference = self.first_difference(&list.diagnoses);
        let wasted = list.first_wasted.map(|wasted| self.wasted_move(wasted));
        let illegal = list.first_illegal.map(|illegal| self.illegal_move(illegal));
        let doubts = list.warnings.iter().filter_map(|warning| match warning {
            Warning::Doubt(_) | Warning::Null(_) => Some(self.warning(warning)),
            _ => None,
        });
        let faults = self.sentences(illegal.into_iter().chain(difference.or(wasted)).chain(doubts));
        evidence.extend(Some(faults).filter(|faults| !faults.is_empty()));
        let marked = [list.line_to_show(), list.first_wasted.and_then(|wasted| wasted.line)];
        evidence.extend(numbered(&list.excerpt, &marked));
        if !list.verdict.is_solved() && list.lines.is_some() {
            let id =
                if list.first_illegal.is_some() { "feedback-before" } else { "feedback-at-end" };
            let pegs = list.puzzle.rules().pegs().iter();
            let stacks = pegs.map(|&peg| format!("\n    {}", self.peg_name(list.position, peg)));
            evidence.push(stacks.fold(tr!(self, id), |lines, stack| lines + &stack));
        }
        evidence
    }

    /// Only a student who has not been told the slip needs to look for it.
    fn tracing(&self, list: &Findings, diagnoses: &[Diagnosis]) -> Vec<String> {
        let wasted = list.first_wasted.and_then(|wasted| wasted.line);
        let trace = match wasted.or(list.faulty_line()) {
            _ if !diagnoses.is_empty() => None,
            _ if goes_past_goal(list) => Some(tr!(self, "feedback-print-one")),
            Some(line) => Some(tr!(self, "feedback-trace-to-line", line = line)),
            None if list.verdict.is_solved() => Some(tr!(self, "feedback-trace")),
            None => Some(tr!(self, "feedback-trace-on")),
        };
        let has_right_pegs = |it: &Diagnosis| matches!(it.bug, Bug::DiskNumbers | Bug::NoOffset);
        let solution = self.short_solution(list.puzzle, list.best);
        trace
            .into_iter()
            .chain(solution.filter(|_| !diagnoses.iter().any(has_right_pegs)))
            .collect()
    }

    fn short_solution(&self, puzzle: Puzzle, best: u128) -> Option<String> {
        puzzle.towers().filter(|_| (1..=MOST_MOVES_LISTED).contains(&best))?;
        let moves = Solution::new(puzzle).moves().map(|it| format!("{} → {}", it.from, it.to));
        Some(tr!(self, "feedback-solution", moves = self.series(moves)))
    }

    pub fn feedback_on_refusal(&self, error: &CheckError) -> Feedback {
        let why = match error {
            CheckError::Doubt(unjudged) if unjudged.objection.doubt == Doubt::Crash => {
                return self.feedback_on_crash(&unjudged.objection.quote);
            }
            CheckError::Crashed(quote) => return self.feedback_on_crash(quote),
            CheckError::Doubt(unjudged) => self.objection(&unjudged.objection),
            // These say which flag would help, which is the teacher's business.
            CheckError::List(
                ReadError::NoMoves
                | ReadError::NoMatch
                | ReadError::LostLetters(_)
                | ReadError::OnePeg(_)
                | ReadError::UnknownStart(_),
            ) => tr!(self, "feedback-unread"),
            _ => self.check_error(error),
        };
        let has_own_names =
            matches!(error, CheckError::Doubt(it) if it.objection.doubt == Doubt::OwnNames);
        let advice = if has_own_names { "feedback-name-pegs" } else { "feedback-print-plainly" };
        Feedback {
            cause: vec![self.sentences([tr!(self, "feedback-unjudged"), why])],
            evidence: Vec::new(),
            advice: vec![tr!(self, advice)],
        }
    }

    fn feedback_on_crash(&self, quote: &Quote) -> Feedback {
        let advice = vec![tr!(self, "feedback-mend-crash")];
        Feedback { cause: vec![self.crash(quote)], evidence: Vec::new(), advice }
    }
}
