//! Sentences for the test of a program at several sizes.

use std::io::{self, Write};

use super::cells::{as_text, write_headings, write_row};
use super::feedback::{Feedback, numbered, verbatim};
use super::{Text, tr};
use crate::checker::{Bug, Diagnosis, Ending, Outcome, Run, Tested};

const COLUMNS: [&str; 8] =
    ["program", "passed", "first_failure", "outcome", "sizes_passed", "sizes", "diagnosis", "note"];

impl Text {
    /// A few words on one size.
    pub fn run_outcome(&self, run: &Run) -> String {
        match (&run.ending, run.outcome()) {
            (_, Outcome::Judged(list)) if list.lines.is_none() => tr!(self, "run-no-moves"),
            (_, Outcome::Judged(list)) if list.has_wrong_counter() => {
                tr!(self, "run-miscounted", verdict = self.verdict(list))
            }
            (_, Outcome::Judged(list)) => self.verdict(list),
            (Ending::Succeeded, _) => tr!(self, "run-unreadable"),
            (Ending::Failed(status), _) => tr!(self, "run-failed", status = status.to_string()),
            (Ending::Signalled(signal), _) => {
                tr!(self, "run-signalled", signal = signal.to_string())
            }
            (Ending::TimedOut(time), _) => {
                tr!(self, "run-timeout", seconds = self.with_point(&time.as_secs_f64().to_string()))
            }
            (Ending::Flooded(bytes), _) => {
                tr!(self, "run-endless", size = self.byte_size((*bytes).into()))
            }
            (Ending::NotStarted(_), _) => tr!(self, "run-not-started"),
        }
    }

    /// A line for each size, in columns.
    pub fn run_lines(&self, tested: &Tested) -> Vec<String> {
        let line = |run: &Run| {
            let result = match (run.passes(), run.fails()) {
                (true, _) => "pass",
                (_, true) => "fail",
                _ => "unknown",
            };
            let disks = format!("{:>2}", run.puzzle.disks());
            tr!(self, "run-line", result = result, disks = disks, outcome = self.run_outcome(run))
        };
        tested.runs.iter().map(line).collect()
    }

    /// Whether it passes, and if not where it first fails.
    pub fn test_result(&self, tested: &Tested) -> String {
        let count = tested.runs.len();
        let passed = tested.runs.iter().filter(|run| run.passes()).count();
        match tested.first_failure() {
            Some(run) => {
                let disks = run.puzzle.disks();
                tr!(self, "test-fails", disks = disks, passed = passed, count = count)
            }
            None if passed == count => tr!(self, "test-passes"),
            None => tr!(self, "test-unjudged", unread = count - passed, count = count),
        }
    }

    /// The cause in a line. What cannot be read is for the teacher to settle, so it names the flag.
    pub fn test_note(&self, tested: &Tested) -> String {
        match tested.flawed_run().map(|run| (run, run.outcome())) {
            None => String::new(),
            Some((_, Outcome::Unreadable(error))) => self.check_error(error),
            Some((run, _)) => self.sentences(self.feedback_on_run(run, tested).cause),
        }
    }

    /// `command` gives what was run for a number of disks.
    pub fn feedback_on_program(&self, tested: &Tested, command: impl Fn(u8) -> String) -> Feedback {
        let Some(run) = tested.flawed_run() else {
            let sizes = self.sizes(tested.runs.iter());
            return Feedback {
                cause: vec![tr!(self, "test-perfect", sizes = sizes)],
                ..Feedback::default()
            };
        };
        let mut feedback = self.feedback_on_run(run, tested);
        let disks = run.puzzle.disks();
        let how = tr!(self, "test-how-run", command = verbatim(&command(disks)), disks = disks);
        feedback.evidence.insert(0, self.sentences([self.sizes_passed(tested, run), how]));
        feedback
    }

    fn sizes_passed(&self, tested: &Tested, flawed: &Run) -> String {
        let disks = flawed.puzzle.disks();
        let smallest = match (flawed.fails(), flawed.passes()) {
            (true, _) => tr!(self, "test-smallest-failing", disks = disks),
            (_, true) => tr!(self, "test-smallest-longer", disks = disks),
            _ => tr!(self, "test-unread-size", disks = disks),
        };
        let passing = self.sizes(tested.runs.iter().filter(|run| run.passes()));
        let failing = self.sizes(tested.runs.iter().filter(|run| run.fails()));
        let passing =
            (!passing.is_empty()).then(|| tr!(self, "test-sizes-passed", sizes = passing));
        let failing =
            (!failing.is_empty()).then(|| tr!(self, "test-sizes-failed", sizes = failing));
        self.sentences(passing.into_iter().chain(failing).chain([smallest]))
    }

    /// As in "1–4, 6".
    fn sizes<'a>(&self, runs: impl Iterator<Item = &'a Run>) -> String {
        let sizes: Vec<u8> = runs.map(|run| run.puzzle.disks()).collect();
        let stretches = sizes.chunk_by(|&one, &next| one + 1 == next).map(|sizes| match sizes {
            [first, .., last] => format!("{first}–{last}"),
            _ => sizes[0].to_string(),
        });
        self.series(stretches)
    }

    fn feedback_on_run(&self, run: &Run, tested: &Tested) -> Feedback {
        let mut feedback = match run.outcome() {
            Outcome::Judged(list) if list.lines.is_some() => {
                let mut feedback = self.feedback_on_list(list, &list.diagnoses);
                if let Some((line, _)) = list.lines.filter(|_| run.lists > 1) {
                    let several = tr!(self, "test-several-lists", count = run.lists, line = line);
                    feedback.cause.insert(0, several);
                    feedback.advice.insert(0, tr!(self, "feedback-print-one"));
                }
                feedback
            }
            Outcome::Judged(list) => {
                let mut feedback = self.feedback_on_list(list, &tested.diagnoses);
                if tested.diagnoses.is_empty() && run.opening.iter().all(|it| it.text.is_empty()) {
                    feedback.cause = vec![tr!(self, "test-prints-nothing")];
                    feedback.advice = vec![tr!(self, "test-prints-nothing-advice")];
                }
                feedback.evidence.extend(self.opening(run));
                feedback
            }
            Outcome::Unreadable(error) => {
                let evidence = Vec::from_iter(self.opening(run));
                Feedback { evidence, ..self.feedback_on_refusal(error) }
            }
            _ => self.feedback_on_ending(run, &tested.diagnoses),
        };
        if tested.diagnoses.iter().any(|found| found.bug == Bug::IgnoresInput) {
            feedback.advice = vec![tr!(self, "test-ignores-input-advice")];
        }
        feedback.evidence.extend(self.standard_error(run));
        feedback
    }

    /// For a run that crashed, or had to be stopped.
    fn feedback_on_ending(&self, run: &Run, diagnoses: &[Diagnosis]) -> Feedback {
        let told = |cause: &str, advice: &str| (vec![tr!(self, cause)], vec![tr!(self, advice)]);
        let (cause, advice) = match &run.ending {
            _ if diagnoses.iter().any(|found| found.bug == Bug::NoReturn) => {
                (self.slips(diagnoses), self.corrections(diagnoses))
            }
            Ending::NotStarted(error) => (
                vec![tr!(self, "test-not-started", cause = error.to_string())],
                vec![tr!(self, "test-not-started-advice")],
            ),
            Ending::TimedOut(_) => told("test-timeout", "test-timeout-advice"),
            Ending::Flooded(_) => told("test-endless", "test-endless-advice"),
            _ if run.errors.wants_input => told("test-wants-input", "test-wants-input-advice"),
            _ if run.errors.is_overflow => told("test-overflow", "test-overflow-advice"),
            ending if ending.is_segmentation_fault() => {
                told("test-segmentation-fault", "test-segmentation-fault-advice")
            }
            _ => match &run.errors.named {
                Some(error) => (
                    vec![tr!(self, "test-crashed-with", error = verbatim(error))],
                    vec![tr!(self, "feedback-mend-crash")],
                ),
                None if run.errors.lines.is_empty() => told("test-crashed", "test-crashed-advice"),
                None => told("test-crashed", "feedback-mend-crash"),
            },
        };
        let mut evidence = vec![tr!(self, "full-stop", words = self.run_outcome(run))];
        match &run.list {
            Some(Ok(list)) if list.verdict.is_solved() => {
                evidence.push(tr!(self, "test-solved-first"));
            }
            _ => evidence.extend(self.opening(run)),
        }
        Feedback { cause, evidence, advice }
    }

    fn opening(&self, run: &Run) -> Option<String> {
        let lines = numbered(&run.opening, &[])?;
        Some(format!("{}\n{lines}", tr!(self, "test-opening")))
    }

    fn standard_error(&self, run: &Run) -> Option<String> {
        let lines = run.errors.lines.iter().map(|line| verbatim(line.as_deref().unwrap_or("…")));
        let lines = lines.fold(String::new(), |block, line| block + "\n    " + &line);
        (!lines.is_empty()).then(|| tr!(self, "test-standard-error") + &lines)
    }

    pub fn write_test_headings(out: &mut dyn Write) -> io::Result<()> {
        write_headings(out, COLUMNS.into_iter())
    }

    pub fn write_test_row(
        &self,
        out: &mut dyn Write,
        program: &str,
        tested: &Tested,
    ) -> io::Result<()> {
        let shown = tested.flawed_run().unwrap_or(&tested.runs[0]);
        let cells = [
            as_text(program),
            tested.passes().to_string(),
            tested.first_failure().map(|run| run.puzzle.disks().to_string()).unwrap_or_default(),
            shown.outcome().name().to_owned(),
            tested.runs.iter().filter(|run| run.passes()).count().to_string(),
            tested.runs.len().to_string(),
            Diagnosis::names(&tested.diagnoses).join(" "),
            as_text(&self.test_note(tested)),
        ];
        write_row(out, cells.into_iter())
    }
}
