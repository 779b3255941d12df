//! Sentences for the chain, for slips against the lesson, and for the causes of mistakes.

use super::{Text, tr};
use crate::game::Detour;
use crate::lesson::{Cause, Question, Slip, Stray};
use crate::puzzle::Move;

/// A longer chain is told by this many links at each end.
const LINKS_AT_EACH_END: usize = 2;

impl Text {
    /// "5 must reach C, so 4 must reach B, so 1 must reach C", with no full stop.
    pub fn chain(&self, links: &[Move]) -> String {
        let told = |link: &Move| tr!(self, "chain-link", disk = link.disk, to = link.to);
        let parts: Vec<String> = if links.len() > 2 * LINKS_AT_EACH_END + 1 {
            let last = &links[links.len() - LINKS_AT_EACH_END..];
            let first = links[..LINKS_AT_EACH_END].iter().map(told);
            first.chain(["…".to_owned()]).chain(last.iter().map(told)).collect()
        } else {
            links.iter().map(told).collect()
        };
        let so = |chain: String, link: String| tr!(self, "chain-so", chain = chain, link = link);
        parts.into_iter().reduce(so).unwrap_or_default()
    }

    pub fn question(&self, question: Question, is_first: bool) -> String {
        match question {
            Question::Largest { link, .. } if is_first => tr!(self, "ask-largest", to = link.to),
            Question::Largest { among, link } => {
                tr!(self, "ask-again", among = among, to = link.to)
            }
            Question::ThirdPeg(Move { disk, from, to }) => {
                tr!(self, "ask-third-peg", disk = disk, from = from, to = to, smaller = disk - 1)
            }
        }
    }

    pub(super) fn lesson_slip(&self, slip: Slip) -> String {
        match slip {
            Slip::TipsTurn => tr!(self, "lesson-slip-tips-turn"),
            Slip::TipJustMoved => tr!(self, "lesson-slip-tip-just-moved"),
            Slip::OffTheArrow => tr!(self, "lesson-slip-follow-arrow"),
            Slip::WrongStart(disks) => tr!(self, "lesson-slip-first-stop", disks = disks),
            Slip::WrongWay => tr!(self, "lesson-slip-wrong-way"),
            Slip::Strayed(stray) => self.stray(stray),
            Slip::Answered(Question::Largest { among, link }, _) => {
                tr!(self, "answer-not-largest", among = among, to = link.to)
            }
            Slip::Answered(Question::ThirdPeg(link), peg) if peg == link.from => {
                tr!(self, "answer-on-top", disk = link.disk, peg = peg)
            }
            Slip::Answered(Question::ThirdPeg(link), _) => {
                tr!(self, "answer-underneath", disk = link.disk, peg = link.to)
            }
        }
    }

    fn stray(&self, stray: Stray) -> String {
        match stray {
            Stray::Missed(link) => tr!(self, "stray-missed", disk = link.disk, to = link.to),
            Stray::Blocks { disk, larger: Move { disk: larger, from, to } } => {
                tr!(self, "stray-blocks", disk = disk, larger = larger, from = from, to = to)
            }
            Stray::InPlace { disk, peg } => tr!(self, "stray-in-place", disk = disk, peg = peg),
            Stray::TooSoon(link) => tr!(self, "stray-too-soon", disk = link.disk, to = link.to),
        }
    }

    pub fn cause(&self, cause: Cause, Detour { first, last, .. }: Detour) -> String {
        match cause {
            Cause::WrongStart(peg) => tr!(self, "cause-wrong-start", last = last, peg = peg),
            Cause::WrongTower { disks, peg } => {
                tr!(self, "cause-wrong-tower", disks = disks, peg = peg)
            }
            Cause::TookBack => tr!(self, "cause-took-back", earlier = first - 1),
            Cause::Strayed(stray) => self.stray(stray),
        }
    }
}
