//! Prints each program's result, in the order in which they were given.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::json::TestedJson;
use super::programs::Program;
use crate::checker::{Outcome, Run, Tested, Warning};
use crate::cli::report_json;
use crate::text::{Feedback, Text, printable, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// A line for each size, then the feedback.
    Whole,
    /// A line for each program.
    Brief,
    Json,
    Sheet,
}

pub struct Printer<'a> {
    text: &'a Text,
    form: Form,
    programs: &'a [Program],
    printed: usize,
    /// Those that finished before an earlier one.
    waiting: BTreeMap<usize, (Tested, Feedback)>,
}

impl<'a> Printer<'a> {
    pub fn new(form: Form, programs: &'a [Program], text: &'a Text) -> Self {
        Self { text, form, programs, printed: 0, waiting: BTreeMap::new() }
    }

    pub fn add(&mut self, place: usize, tested: Tested, feedback: Feedback) -> io::Result<()> {
        self.waiting.insert(place, (tested, feedback));
        let mut outcome = Ok(());
        while let Some((tested, feedback)) = self.waiting.remove(&self.printed) {
            outcome = outcome.and(self.print(&self.programs[self.printed], &tested, &feedback));
            self.printed += 1;
        }
        outcome
    }

    fn print(&self, program: &Program, tested: &Tested, feedback: &Feedback) -> io::Result<()> {
        let text = self.text;
        let name = printable(&program.name);
        let for_the_teacher = match tested.flawed_run().map(Run::outcome) {
            Some(Outcome::Unreadable(error)) => Some(text.check_error(error)),
            Some(Outcome::Judged(list)) if list.warnings.contains(&Warning::FourthPeg) => {
                Some(tr!(text, "test-fourth-peg"))
            }
            _ => None,
        };
        if let Some(note) = for_the_teacher {
            _ = writeln!(io::stderr(), "hanoi: {name}: {note}");
        }
        let out = &mut io::stdout().lock();
        let heading = tr!(text, "named", title = name, value = text.test_result(tested));
        match self.form {
            Form::Whole => {
                writeln!(out, "{}\n\n{heading}", text.run_lines(tested).join("\n"))?;
                match tested.flawed_run() {
                    Some(_) => write!(out, "\n{}", text.letter_body(feedback)),
                    None => Ok(()),
                }
            }
            Form::Brief => {
                let cause = tested.flawed_run().map(|_| text.sentences(feedback.cause.clone()));
                writeln!(out, "{}", text.sentences([heading].into_iter().chain(cause)))
            }
            Form::Json => {
                let letter = text.letter_body(feedback);
                report_json::write_line(out, &TestedJson::new(&program.name, tested, &letter, text))
            }
            Form::Sheet => {
                if self.printed == 0 {
                    Text::write_test_headings(out)?;
                }
                text.write_test_row(out, &program.name, tested)
            }
        }
    }
}
