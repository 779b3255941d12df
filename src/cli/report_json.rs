//! The JSON of a report. Its keys are a promise.

use std::io::{self, Write};

use serde::Serialize;

use crate::checker::{Diagnosis, Findings, PupilResult};
use crate::text::Text;

#[derive(Serialize)]
pub struct ReportJson {
    verdict: &'static str,
    disks: u8,
    start: String,
    goal: String,
    moves: u128,
    best: u128,
    position: String,
    remaining: Option<u128>,
    first_wasted: Option<FaultJson>,
    first_illegal: Option<FaultJson>,
    diagnosis: Vec<&'static str>,
    explanations: Vec<String>,
    assumptions: Vec<String>,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reading: Option<Vec<String>>,
    #[serde(flatten)]
    pupil: Option<PupilJson>,
}

#[derive(Serialize)]
struct PupilJson {
    pupil: String,
    set: String,
    solved: bool,
    seconds: f64,
    first_move_seconds: Option<f64>,
    refused: usize,
    attempts: usize,
    help: Vec<&'static str>,
    prediction: Option<u32>,
}

impl PupilJson {
    fn new(result: &PupilResult, text: &Text) -> Self {
        let score = &result.score;
        Self {
            pupil: result.name.clone(),
            set: text.set_title(&result.set),
            solved: score.is_solved,
            seconds: score.time.as_secs_f64(),
            first_move_seconds: score.first_move.map(|time| time.as_secs_f64()),
            refused: score.refused,
            attempts: score.attempts,
            help: score.help.iter().map(|help| help.name()).collect(),
            prediction: result.prediction,
        }
    }
}

#[derive(Serialize)]
struct FaultJson {
    #[serde(rename = "move")]
    number: u128,
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl ReportJson {
    /// `explains` adds how the file was read.
    pub fn new(report: &Findings, explains: bool, text: &Text) -> Self {
        let reading = || report.explanation.iter().flat_map(|it| text.explanation(it)).collect();
        Self {
            verdict: report.verdict.name(),
            disks: report.puzzle.disks(),
            start: report.puzzle.start().to_string(),
            goal: report.puzzle.goal().to_string(),
            moves: report.moves,
            best: report.best,
            position: report.position.to_string(),
            remaining: report.remaining,
            first_wasted: report.first_wasted.map(|wasted| FaultJson {
                number: wasted.number,
                line: wasted.line,
                reason: None,
            }),
            first_illegal: report.first_illegal.map(|illegal| FaultJson {
                number: illegal.number,
                line: Some(illegal.line),
                reason: Some(text.fault(illegal.fault)),
            }),
            diagnosis: Diagnosis::names(&report.diagnoses),
            explanations: text.diagnoses(&report.diagnoses),
            assumptions: text.assumptions(report),
            warnings: [text.causes(report), text.warnings(report)].concat(),
            reading: explains.then(reading),
            pupil: report.pupil.as_deref().map(|result| PupilJson::new(result, text)),
        }
    }
}

/// One line, with no control character that could command a terminal.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    // JSON itself escapes only the lower control characters.
    let escaped =
        |c: char| if c.is_control() { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    writeln!(out, "{}", json.chars().map(escaped).collect::<String>())
}
