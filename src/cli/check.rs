use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use serde::Serialize;

use super::feedback_folder::{self, FeedbackFolder};
use super::meter::Meter;
use super::report_json::{self, ReportJson};
use super::{Failure, NOT_SOLVED, WRONG_CALL, json_flag, puzzle_flags, reading_flags};
use crate::checker::{CheckError, Checker, Explanation, Findings, Limits, Marked, Tally};
use crate::files::results::is_results;
use crate::files::stored::LoadError;
use crate::platform::desktop::disk;
use crate::platform::document::Document;
use crate::text::{Sheet, Text, printable, tr};

const LIMITS: Limits = Limits::COMMAND_LINE;

pub fn command(text: &Text) -> Command {
    let files = Arg::new("FILE").required(true).num_args(1..).value_parser(value_parser!(PathBuf));
    let switch = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    Command::new("check")
        .about(tr!(text, "cli-check"))
        .after_help(tr!(text, "cli-check-inferred"))
        .arg(files.action(ArgAction::Append).help(tr!(text, "cli-check-files")))
        .arg(reading_flags::optimal(text))
        .arg(feedback_folder::flag(text))
        .args(puzzle_flags::args(text))
        .args(reading_flags::args(text))
        .arg(switch("explain").help(tr!(text, "cli-check-explain")))
        .arg(json_flag(text))
        .arg(switch("csv").conflicts_with("json").help(tr!(text, "cli-check-csv")))
}

pub fn run(matches: &ArgMatches, text: &Text) -> Result<ExitCode, Failure> {
    let spec = puzzle_flags::spec(matches, text)?;
    let mut checker = Checker::new(reading_flags::assignment(spec, matches, text)?, LIMITS);
    let named = matches.get_many::<PathBuf>("FILE").into_iter().flatten();
    let paths: Vec<PathBuf> = named.flat_map(|path| disk::files_in(path)).collect();
    let documents: Vec<Document> = paths.iter().map(Document::from).collect();
    let folder = FeedbackFolder::open(matches, Document::short_names(&documents), text)?;
    let mut printer = Printer::new(matches, &paths, text);
    let mut tally = Tally::default();
    let mut meter = Meter::new();
    for (index, path) in paths.iter().enumerate() {
        let checked = read(path).map_err(CheckError::from).and_then(|bytes| {
            checker.check(&bytes, &mut |share| {
                let percent = (100.0 * (index as f32 + share) / paths.len() as f32) as u32;
                meter.show(|| tr!(text, "cli-check-progress", percent = percent));
                true
            })
        });
        meter.clear();
        let marked = Marked::new(path.to_string_lossy().into_owned(), checked);
        super::unless_closed(printer.file(&marked))?;
        if let Some(folder) = &folder {
            folder.write(index, &text.feedback(&marked), text)?;
        }
        tally.add(&marked);
    }
    super::unless_closed(printer.tally(&tally))?;
    Ok(match tally {
        Tally { unreadable: 1.., .. } => WRONG_CALL.into(),
        Tally { failures: 1.., .. } => NOT_SOLVED.into(),
        _ => ExitCode::SUCCESS,
    })
}

fn read(path: &Path) -> Result<Vec<u8>, LoadError> {
    if path == Path::new("-") {
        disk::read_stream(io::stdin().lock(), 0, LIMITS.bytes)
    } else if path.is_dir() && path.read_dir().is_ok() {
        Ok(Vec::new())
    } else {
        disk::read(path, LIMITS.bytes)
    }
}

/// The sheet's headings come first, so it must know of any result file beforehand.
fn holds_results(path: &Path) -> bool {
    const HEAD_BYTES: u64 = 4096;
    let mut head = Vec::new();
    // Reading a pipe would use it up.
    path.is_file()
        && File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut head)).is_ok()
        && is_results(&head)
}

enum Form {
    Plain,
    Json,
    Sheet(Sheet),
}

/// Prints each file's reports as soon as they are known, so that no later file can lose them.
struct Printer<'a> {
    text: &'a Text,
    form: Form,
    explains: bool,
}

impl<'a> Printer<'a> {
    fn new(matches: &ArgMatches, paths: &[PathBuf], text: &'a Text) -> Self {
        let explains = matches.get_flag("explain");
        let form = if matches.get_flag("csv") {
            Form::Sheet(Sheet::new(explains, paths.iter().any(|path| holds_results(path))))
        } else if matches.get_flag("json") {
            Form::Json
        } else {
            Form::Plain
        };
        Self { text, form, explains }
    }

    fn file(&mut self, marked: &Marked) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            file: &'a str,
            #[serde(flatten)]
            report: ReportJson,
        }

        let out = &mut io::stdout().lock();
        let name = printable(&marked.file);
        if let Err(error) = &marked.lists {
            let errors = &mut io::stderr();
            _ = writeln!(errors, "hanoi: {name}: {}", self.text.check_error(error));
            _ = self.explain(errors, error.explanation());
        }
        match (&mut self.form, &marked.lists) {
            (Form::Sheet(sheet), _) => sheet.write(out, marked, self.text),
            (_, Err(_)) => Ok(()),
            (Form::Json, Ok(lists)) => lists.iter().try_for_each(|list| {
                let report = ReportJson::new(list, self.explains, self.text);
                report_json::write_line(out, &Line { file: &marked.file, report })
            }),
            (Form::Plain, Ok(lists)) => self.plain(out, &name, lists),
        }
    }

    fn plain(&self, out: &mut impl Write, name: &str, lists: &[Findings]) -> io::Result<()> {
        let text = self.text;
        for (index, list) in (1_usize..).zip(lists) {
            let file = match list.lines.filter(|_| lists.len() > 1) {
                Some((line, _)) => {
                    tr!(text, "cli-check-list", file = name, index = index, line = line)
                }
                None => list.pupil.as_ref().map_or(name.to_owned(), |it| text.pupil_and_puzzle(it)),
            };
            let verdict = text.verdict(list);
            let puzzle = text.judged_puzzle(list.puzzle);
            let heading =
                tr!(text, "cli-check-heading", file = file, verdict = verdict, puzzle = puzzle);
            writeln!(out, "{heading}")?;
            text.report_lines(list).iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        self.explain(out, lists[0].explanation.as_deref())
    }

    fn explain(&self, out: &mut impl Write, explanation: Option<&Explanation>) -> io::Result<()> {
        let Some(explanation) = explanation.filter(|_| self.explains) else { return Ok(()) };
        writeln!(out, "  {}", tr!(self.text, "cli-check-explained"))?;
        self.text.explanation(explanation).iter().try_for_each(|line| writeln!(out, "    {line}"))
    }

    fn tally(&self, tally: &Tally) -> io::Result<()> {
        if !matches!(self.form, Form::Plain) || tally.files < 2 && tally.results == 0 {
            return Ok(());
        }
        let out = &mut io::stdout().lock();
        writeln!(out, "\n{}", self.text.tally(tally))?;
        if let Some(different) = self.text.different_puzzles(tally) {
            writeln!(out, "{different}\n{}", tr!(self.text, "tally-flags"))?;
        }
        Ok(())
    }
}
