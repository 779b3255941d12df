//! The JSON of a program's test. Its keys are a promise.

use serde::Serialize;

use crate::checker::{Diagnosis, Outcome, Run, Tested};
use crate::cli::report_json::ReportJson;
use crate::text::Text;

#[derive(Serialize)]
pub struct TestedJson<'a> {
    program: &'a str,
    passed: bool,
    first_failure: Option<u8>,
    diagnosis: Vec<&'static str>,
    feedback: &'a str,
    runs: Vec<RunJson>,
}

#[derive(Serialize)]
struct RunJson {
    outcome: &'static str,
    passed: bool,
    summary: String,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Judged(Box<ReportJson>),
    Unreadable { disks: u8, reason: String },
    Stopped { disks: u8, stderr: Vec<String> },
}

impl<'a> TestedJson<'a> {
    pub fn new(program: &'a str, tested: &Tested, feedback: &'a str, text: &Text) -> Self {
        Self {
            program,
            passed: tested.passes(),
            first_failure: tested.first_failure().map(|run| run.puzzle.disks()),
            diagnosis: Diagnosis::names(&tested.diagnoses),
            feedback,
            runs: tested.runs.iter().map(|run| RunJson::new(run, text)).collect(),
        }
    }
}

impl RunJson {
    fn new(run: &Run, text: &Text) -> Self {
        let disks = run.puzzle.disks();
        let details = match run.outcome() {
            Outcome::Judged(list) => Details::Judged(Box::new(ReportJson::new(list, false, text))),
            Outcome::Unreadable(error) => {
                Details::Unreadable { disks, reason: text.check_error(error) }
            }
            _ => Details::Stopped {
                disks,
                stderr: run.errors.lines.iter().flatten().cloned().collect(),
            },
        };
        let summary = text.run_outcome(run);
        Self { outcome: run.outcome().name(), passed: run.passes(), summary, details }
    }
}
