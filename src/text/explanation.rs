//! Sentences that say how a file was read.

use super::{Text, printable, tr};
use crate::checker::{
    Basis, Description, Explanation, Ground, Layout, Method, RunnerUp, Skip, SkippedLines, Slot,
    SlotRole,
};

impl Text {
    pub fn explanation(&self, explanation: &Explanation) -> Vec<String> {
        let mut lines = Vec::new();
        match explanation.method {
            Method::Learnt(Layout::Table(line)) => {
                lines.push(tr!(self, "explain-table", line = line));
            }
            Method::Learnt(Layout::Json) => lines.push(tr!(self, "explain-json")),
            Method::Pictures => lines.push(tr!(self, "explain-pictures")),
            Method::Learnt(Layout::Text) | Method::Patterns => {}
        }
        for (template, moves) in &explanation.templates {
            lines.push(self.template(template, *moves, explanation.method));
            lines.extend(template.slots.iter().map(|slot| self.slot(slot)));
        }
        if explanation.loose_moves > 0 {
            lines.push(tr!(self, "explain-loose", moves = explanation.loose_moves));
        }
        if let Some(names) = &explanation.peg_names {
            lines.push(self.peg_names(names));
            if explanation.basis == Basis::Own {
                lines.push(tr!(self, "explain-own-names"));
            }
        }
        lines.extend(explanation.skipped.iter().map(|skipped| self.skipped(skipped)));
        if explanation.skipped.is_empty() {
            lines.push(tr!(self, "explain-nothing-skipped"));
        }
        if explanation.method != Method::Patterns {
            lines.push(self.runner_up(explanation.runner_up.as_ref()));
        }
        lines
    }

    fn template(&self, template: &Description, moves: usize, method: Method) -> String {
        let pattern = printable(&template.pattern);
        if method == Method::Patterns {
            tr!(self, "explain-pattern", pattern = pattern, moves = moves)
        } else {
            tr!(self, "explain-template", pattern = pattern, moves = moves, line = template.line)
        }
    }

    fn slot(&self, slot: &Slot) -> String {
        let id = match (slot.role, slot.ground) {
            (SlotRole::Other, _) => "explain-slot-other",
            (_, Ground::Label) => "explain-slot-label",
            (_, Ground::Order) => "explain-slot-order",
            (_, Ground::Behaviour) => "explain-slot-behaviour",
        };
        let role = match slot.role {
            SlotRole::Step => "step",
            SlotRole::Disk => "disk",
            SlotRole::From => "from",
            SlotRole::To | SlotRole::Other => "to",
        };
        tr!(
            self,
            id,
            slot = slot.role.placeholder(),
            example = printable(&slot.example),
            role = tr!(self, "explain-role", role = role),
        )
    }

    fn skipped(&self, skipped: &SkippedLines) -> String {
        let id = match skipped.reason {
            Skip::Damaged => "skip-damaged",
            Skip::Similar => "skip-similar",
            Skip::MoveOrTitle => "skip-move-or-title",
            Skip::Lookalike => "skip-lookalike",
            Skip::Crash => "skip-crash",
            Skip::Null => "skip-null",
            Skip::Commentary => "skip-commentary",
            Skip::Statement => "skip-statement",
            Skip::Picture => "skip-picture",
            Skip::Code => "skip-code",
            Skip::Text => "skip-text",
        };
        let lines = self.line_numbers(&skipped.lines, skipped.count);
        tr!(self, "explain-skipped", count = skipped.count, lines = lines, reason = tr!(self, id))
    }

    fn runner_up(&self, runner_up: Option<&RunnerUp>) -> String {
        let Some(RunnerUp { pattern, verdict }) = runner_up else {
            return tr!(self, "explain-no-runner-up");
        };
        let pattern = printable(pattern);
        match verdict.map(|verdict| self.verdict_word(verdict)) {
            Some(verdict) => {
                tr!(self, "explain-runner-up-tried", pattern = pattern, verdict = verdict)
            }
            None => tr!(self, "explain-runner-up", pattern = pattern),
        }
    }
}
