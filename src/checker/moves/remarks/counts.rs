//! The numbers in a line that its words make a size or a total.

use crate::checker::lines::Meaning::{
    self, Amount, Bound, Counter, Disk, Disks, Filler, Least, Move, Moves, Ordinal, Other, Part,
    Peg, Per, Prompt, Step, Task, Total,
};
use crate::checker::lines::{
    Hint, Symbol, Token, ends_with_mark, has_mark, has_word, says, starts_with_mark, trimmed,
};
use crate::checker::moves::transcript::Subject;

const OPERATORS: &str = "^-+/%";

pub struct Count {
    pub subject: Subject,
    pub value: u64,
    /// It answers a label, as in "Disks: 3", rather than standing in a phrase.
    pub is_stated: bool,
}

/// `is_count` tells that the line is nothing but a size or a total, and `has_begun` that moves
/// come before it.
pub fn in_line(line: &[Token], is_count: bool, has_begun: bool) -> Vec<Count> {
    let mut found = Vec::new();
    let mut label_start = 0;
    for (at, token) in line.iter().enumerate() {
        if token.is_mark(",;|。!") {
            label_start = at;
        }
        let Some(count) = token.number() else { continue };
        let number = Number {
            line,
            label: &line[label_start.min(at)..at],
            after: &line[at + 1..],
            count,
            has_begun,
        };
        let Some(subject) = number.subject(is_count) else { continue };
        let is_fewest = subject == Subject::Moves && number.has(&[Least]);
        // 0 disks is how a program is told to stop.
        if subject != Subject::Disks || count > 0 {
            found.push(Count {
                subject: if is_fewest { Subject::FewestMoves } else { subject },
                value: count,
                is_stated: number.noun().is_none(),
            });
        }
        // In "moves for 3 disks: 7", the label is left for the 7.
        if !(subject == Subject::Disks && number.has(&[Moves, Total])) {
            label_start = at + 1 + usize::from(number.noun().is_some());
        }
    }
    found
}

/// A number's surroundings.
struct Number<'a> {
    line: &'a [Token],
    /// What comes before it in its clause.
    label: &'a [Token],
    after: &'a [Token],
    count: u64,
    has_begun: bool,
}

impl Number<'_> {
    fn subject(&self, is_count: bool) -> Option<Subject> {
        if self.is_operand() || self.is_partial() {
            return None;
        }
        match self.noun() {
            Some(Disk) if self.is_one_move() => None,
            Some(Disk | Disks) if self.is_bound() => None,
            Some(Disk | Disks) => Some(Subject::Disks),
            Some(Moves) if self.is_about_one_disk() => None,
            Some(Moves) => Some(Subject::Moves),
            Some(Other | Peg) => None,
            _ if starts_with_mark(self.after, OPERATORS) => None,
            _ if is_count => Some(Subject::LoneNumber),
            _ => self.by_label(),
        }
    }

    fn has(&self, meanings: &[Meaning]) -> bool {
        says(self.label, meanings)
    }

    /// How many tokens join it to its noun, as in "3-disk" and "7 total moves".
    fn joiners(&self) -> usize {
        let joins = |token: &&Token| token.is_mark("-") || token.means(&[Counter, Total, Least]);
        self.after.iter().take_while(joins).count()
    }

    /// In "disks: 3 moves: 7", the noun labels the next number instead.
    fn noun(&self) -> Option<Meaning> {
        let (joiners, after) = self.after.split_at(self.joiners());
        let noun = after.first().and_then(|noun| noun.meaning());
        let has_value = starts_with_mark(after.get(1..).unwrap_or_default(), ":=");
        match noun {
            _ if has_value && ends_with_mark(self.label, ":=") => None,
            // Many languages count in the singular, as in "7 langkah". But "2 ход:" is one step.
            Some(Step) if self.count > 1 && !has_value => Some(Moves),
            Some(Disk | Disks | Moves | Other | Peg) => noun,
            // The noun comes first in 円盤が3枚.
            _ if says(joiners, &[Counter]) && self.has(&[Disk]) && !self.has(&[Amount]) => {
                Some(Disk)
            }
            _ => noun,
        }
    }

    /// As in "2^3 - 1", but not "Moves - 7".
    fn is_operand(&self) -> bool {
        let near = &self.label[self.label.len().saturating_sub(2)..];
        ends_with_mark(near, OPERATORS) && !has_word(near)
    }

    /// As in "the top 2 disks".
    fn is_partial(&self) -> bool {
        self.has(&[Ordinal, Part]) && !self.has(&[Prompt])
    }

    /// As in "at least 1 disk" and "between 1 and 9 disks", but not "the fewest moves for 3 disks".
    fn is_bound(&self) -> bool {
        self.has(&[Bound]) || self.label.last().is_some_and(|last| last.means(&[Least]))
    }

    /// As in "Disk 1 moved 4 times".
    fn is_about_one_disk(&self) -> bool {
        self.label.windows(2).any(|pair| pair[0].means(&[Disk]) && pair[1].is_number())
    }

    /// As in "Move 1 disk" and "Move 3 disk 2", but not "Pindahkan 3 cakram".
    fn is_one_move(&self) -> bool {
        let is_numbered = self.after.get(1).is_some_and(|next| next.is_number());
        self.joiners() == 0
            && (self.has(&[Step]) || self.has(&[Move]) && (self.count == 1 || is_numbered))
    }

    /// As in "Moves per disk".
    fn is_rate(&self) -> bool {
        let is_unit = |it: &Token| it.means(&[Disk, Peg, Step, Move]) || it.is_peg_name();
        self.label.windows(2).any(|pair| pair[0].means(&[Per]) && is_unit(&pair[1]))
    }

    fn by_label(&self) -> Option<Subject> {
        if self.is_comparison() {
            return None;
        }
        if self.is_argument() || self.is_n() {
            return Some(Subject::Disks);
        }
        if self.is_in_unknown_language() {
            return Some(Subject::Unknown);
        }
        let counts_something_else = self.has(&[Other]) && !self.has(&[Prompt])
            || self.is_about_one_disk()
            || self.is_rate();
        if !self.is_stated() || counts_something_else {
            return None;
        }
        let of_disks =
            self.has(&[Disks]) || self.has(&[Disk]) && self.has(&[Amount, Prompt, Total]);
        // "Disks to move" come before the list, and "disks moved" after it.
        let has_move = self.has(&[Step]) || self.has(&[Move]) && (self.has_begun || !of_disks);
        let of_moves = self.has(&[Moves]) || has_move && self.has(&[Amount, Total]);
        if of_disks && (self.has(&[Prompt]) || !of_moves) {
            Some(Subject::Disks)
        } else {
            (of_moves || self.is_bare_total()).then_some(Subject::Moves)
        }
    }

    /// The label leads up to it, as in "Disks: 3" and "the total is 7".
    fn is_stated(&self) -> bool {
        let links = [Filler, Moves, Disks, Amount, Total];
        let is_of = |last: &Token| {
            last.hints(Hint::BeforeSource) && self.after.iter().all(|it| !it.is_value())
        };
        self.label
            .last()
            .is_some_and(|last| last.is_mark(":=?→-") || last.means(&links) || is_of(last))
    }

    /// As in "Enter n > 1: 3". The question goes on after it, where after "n > 3" it is over.
    fn is_comparison(&self) -> bool {
        ends_with_mark(self.label, "→←") && has_mark(self.after, ":?)")
    }

    /// As in "hanoi(3)".
    fn is_argument(&self) -> bool {
        matches!(self.label, [.., name, open] if open.is_mark("(") && name.means(&[Task, Move]))
    }

    /// As in "n = 3".
    fn is_n(&self) -> bool {
        self.is_stated() && trimmed(self.label).last().is_some_and(|it| it.letter() == Some('n'))
    }

    /// With no known word, it is stated or stands in a plain phrase.
    fn is_in_unknown_language(&self) -> bool {
        let is_phrase = self.label.is_empty() || self.line.iter().all(|token| token.is_value());
        self.line.iter().all(|token| matches!(token.meaning(), None | Some(Filler)))
            && (self.is_stated() || is_phrase)
    }

    /// As in "Total: 7" and "count = 7".
    fn is_bare_total(&self) -> bool {
        self.has(&[Total]) && !self.has(&[Peg]) || self.line[0].symbol == Symbol::word("count")
    }
}
