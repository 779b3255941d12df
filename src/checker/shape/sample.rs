//! A stretch of a file, from which its wording is learnt.

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{Break, Continue};

use super::{Wording, cues, names};
use crate::checker::lines::{Lexer, ReadError, Rows, Symbol, Token};

pub const SAMPLE_BYTES: usize = 256 << 10;

pub struct Sample {
    /// One for each row.
    pub lines: Vec<Vec<Token>>,
    /// It knows which of this file's words are glued together.
    pub lexer: Lexer,
    pub spellings: HashMap<Symbol, String>,
    texts: Vec<(u32, String)>,
}

impl Sample {
    pub fn take(rows: &Rows<'_>, given: &[Symbol], offset: usize) -> Result<Self, ReadError> {
        let (mut texts, mut bytes, mut goes_on) = (Vec::<(u32, String)>::new(), 0, false);
        rows.each(|row| {
            match texts.last_mut().filter(|_| goes_on) {
                _ if row.offset < offset => return Continue(()),
                Some((_, text)) => text.push_str(row.text),
                None => texts.push((row.line, row.text.to_owned())),
            }
            (bytes, goes_on) = (bytes + row.text.len() + 1, !row.ends);
            if bytes < SAMPLE_BYTES { Continue(()) } else { Break(None) }
        })?;
        let mut lexer = Lexer { spellings: Some(HashMap::new()), ..Lexer::default() };
        let read = |lexer: &mut Lexer| -> Vec<Vec<Token>> {
            let line = |(line, text): &(u32, String)| {
                let mut tokens = Vec::new();
                lexer.read(text, *line, &mut tokens);
                tokens
            };
            texts.iter().map(line).collect()
        };
        let mut lines = read(&mut lexer);
        let mut spellings = lexer.spellings.take().unwrap_or_default();
        for (word, parts) in names::glued(&lines, &spellings, given) {
            lexer.glued.insert(word, parts.iter().map(|part| Symbol::word(part)).collect());
            spellings.extend(parts.into_iter().map(|part| (Symbol::word(&part), part)));
        }
        if !lexer.glued.is_empty() {
            lines = read(&mut lexer);
        }
        Ok(Self { lines, lexer, spellings, texts })
    }

    /// The first line of a planner's output, which moves a disk from one support to another:
    /// a support may be a disk, but is never the disk that moves most.
    pub fn planner_line(&self) -> Option<u32> {
        let actions = self.texts.iter().filter_map(|(line, text)| {
            let text = text.split('[').next()?.trim_end();
            let mut words = text.rsplit([' ', '\t', ',', '(', ')']).filter(|word| !word.is_empty());
            let action = [words.next()?, words.next()?, words.next()?];
            let is_named = action.iter().all(|word| word.starts_with(char::is_alphabetic));
            (is_named && words.take(4).count() < 4).then_some((*line, action))
        });
        let actions: Vec<(u32, [&str; 3])> = actions.collect();
        let mut moved: HashMap<&str, usize> = HashMap::new();
        for (_, [.., disk]) in &actions {
            *moved.entry(disk).or_default() += 1;
        }
        let supports =
            |side: usize| actions.iter().map(|(_, action)| action[side]).collect::<HashSet<_>>();
        let (onto, off) = (supports(0), supports(1));
        let (line, _) = actions.iter().find(|(_, [.., disk])| {
            moved[disk] * 5 > actions.len() * 2 && !onto.contains(disk) && !off.contains(disk)
        })?;
        let rests_on_disks = moved.keys().any(|disk| onto.contains(disk) && off.contains(disk));
        (rests_on_disks && onto.union(&off).count() > 3).then_some(*line)
    }

    /// The first of several lines of one shape that hold a value but no move.
    pub fn one_peg_line(&self, wording: &Wording) -> Option<u32> {
        let (groups, _) = wording.shaper.groups(&self.lines);
        let sides = ["clockwise", "cw", "to"].map(Symbol::word);
        let is_side = |token: &Token| {
            wording.shaper.names.contains(&token.symbol) || sides.contains(&token.symbol)
        };
        let group = groups.iter().find(|group| {
            group.rows.len() > 2
                && group.rows[0].iter().any(is_side)
                && !cues::speaks_of_task(group.rows[0], |_| true)
        })?;
        Some(group.rows[0][0].line)
    }
}
