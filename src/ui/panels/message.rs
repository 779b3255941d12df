//! Puts the message line's [`Status`] into words.

use super::status::Status;
use crate::challenge::journey::{Chapter, Level, Twist};
use crate::game::History;
use crate::lesson::TipFault;
use crate::lesson::program::{Call, Frame, WrongMove};
use crate::play::{Command, Outcome, Replay, Retry, SeenMove};
use crate::puzzle::{Move, Peg, Rules, Turn};
use crate::solver::Hint;
use crate::text::{Message, Tone, tr};
use crate::ui::view::View;

/// How many of the tip's latest stops are spelled out.
const ROUTE_STOPS: u128 = 9;

pub fn current(view: View<'_>) -> Message {
    let text = view.text;
    match Status::of(view) {
        Status::Reading { percent } => {
            Tone::Plain.say(tr!(text, "busy-opening", percent = percent), String::new())
        }
        Status::Notification(notification) => notification.message(text),
        Status::Notice(notice) => text.notice(&notice, &view.key(Command::Restart)),
        Status::Shuffling => Tone::Plain.say(tr!(text, "shuffling"), String::new()),
        Status::Replay(replay) => replaying(view, replay),
        Status::Hint(SeenMove { from, to, .. }) => match view.play.hint() {
            Some(hint) => Tone::Advice.say(text.instruction(hint.step), reason(view, hint)),
            None => Tone::Advice.say(tr!(text, "blind-hint", from = from, to = to), String::new()),
        },
        Status::Retry(retry) => retrying(view, retry),
        Status::WaitingForTable => Tone::Advice.say(tr!(text, "waiting-for-table"), String::new()),
        Status::Solving => {
            // A learner may not have met the tip yet.
            let by_tip = view.play.puzzle().method_goal().is_some() && view.play.lesson().is_none();
            let title = tr!(text, if by_tip { "solving-by-tip" } else { "solving" });
            Tone::Plain.say(title, tr!(text, "solving-detail"))
        }
        Status::Holding { peg, disk } => {
            let title = match disk {
                Some(disk) => tr!(text, "holding", disk = disk, peg = peg),
                None => tr!(text, "blind-holding", peg = peg),
            };
            Tone::Plain.say(title, how_to_drop(view))
        }
        Status::WrongMove(WrongMove { made, right, .. }) => {
            let said =
                |id, Move { disk, from, to }| tr!(text, id, disk = disk, from = from, to = to);
            Tone::Warning.say(said("call-wrong", made), said("call-right", right))
        }
        Status::Calling(call) => calling(view, call),
        Status::SteppedOver(frame) => stepped_over(view, frame),
        Status::RefusedFile(error) => {
            Tone::Warning.say(tr!(text, "no-list"), text.check_error(error))
        }
        Status::Verdict(report) => {
            let fault = text.faults(report).into_iter().next();
            let detail = fault.unwrap_or_else(|| text.puzzle_name(report.puzzle));
            Tone::of_list(report).say(text.verdict(report), detail)
        }
        Status::StrayTower { peg, goal } => Tone::Warning.say(
            tr!(text, "stray-tower", peg = peg, goal = goal),
            tr!(text, "stray-tower-detail", goal = goal),
        ),
        Status::Set(open) => super::set::message(view, open),
        Status::Lesson(part) => super::lesson::message(view, part),
        Status::TipRoute(history) => tip_route(view, history),
        Status::Won(outcome) => won(view, outcome),
        Status::AlreadySolved => Tone::Good.say(tr!(text, "already-solved"), String::new()),
        Status::AnswerSeen => Tone::Plain.say(aim(view), tr!(text, "learn-seen")),
        Status::CameHome(disk) => {
            Tone::Good.say(tr!(text, "came-home", disk = disk), tr!(text, "came-home-detail"))
        }
        Status::Moved(SeenMove { disk, from, to }) => {
            let title = match disk {
                Some(disk) => tr!(text, "moved", disk = disk, from = from, to = to),
                None => tr!(text, "blind-moved", from = from, to = to),
            };
            Tone::Plain.say(title, tr!(text, "full-stop", words = aim(view)))
        }
        Status::Opening => opening(view),
    }
}

fn calling(view: View<'_>, call: Call) -> Message {
    let text = view.text;
    let Call { disks, from, to } = call;
    let job = match from {
        _ if disks == 0 => tr!(text, "call-nothing"),
        Some(from) => tr!(text, "call-carry", disks = disks, from = from, to = to),
        None => tr!(text, "call-gather", disks = disks, to = to),
    };
    Tone::Plain.say(call.written(view.settings.parameter_order), job)
}

fn stepped_over(view: View<'_>, Frame { call, moves, .. }: Frame) -> Message {
    let text = view.text;
    let title = match call.from {
        Some(from) => tr!(text, "call-carried", disks = call.disks, from = from, to = call.to),
        None => tr!(text, "call-gathered", disks = call.disks, to = call.to),
    };
    let written = call.written(view.settings.parameter_order);
    Tone::Advice.say(title, tr!(text, "call-took", call = written, moves = moves))
}

fn replaying(view: View<'_>, replay: Replay) -> Message {
    let title = match replay {
        Replay { has_ended: true, .. } => "replay-ended",
        Replay { is_paused: true, .. } => "replay-paused",
        _ => "replaying",
    };
    let detail = match replay {
        Replay { is_of_a_record: true, .. } => "replaying-record",
        _ if view.checked.is_some() => "replaying-list",
        _ => "replaying-detail",
    };
    Tone::Advice.say(tr!(view.text, title), tr!(view.text, detail))
}

/// The reason names the chain's first link, and the rest follow it.
fn reason(view: View<'_>, mut hint: Hint) -> String {
    let text = view.text;
    let chain = view.play.chain();
    let rules = hint.reason.rules;
    // With four pegs the reason already says where every smaller disk goes, and two roundabout
    // ways are as many as a line can hold.
    let is_brief = rules != Rules::FourPegs && chain.iter().filter(|link| link.twice).count() <= 2;
    let rest = chain.get(1..).filter(|rest| is_brief && !rest.is_empty());
    let Some(rest) = rest else { return text.reason(hint) };
    hint.reason.next = None;
    tr!(text, "hint-chain", reason = text.reason(hint), chain = text.chain(rules, rest))
}

fn how_to_drop(view: View<'_>) -> String {
    tr!(view.text, if view.by_finger { "holding-detail-touch" } else { "holding-detail" })
}

fn aim(view: View<'_>) -> String {
    match view.play.puzzle().goal().tower_peg() {
        Some(peg) => tr!(view.text, "aim-tower", peg = peg),
        None => tr!(view.text, "aim-picture"),
    }
}

/// Before the first move. A level that changes the game says so.
fn opening(view: View<'_>) -> Message {
    let text = view.text;
    let puzzle = view.play.puzzle();
    let rules = puzzle.rules();
    let title = match Level::of(puzzle).filter(|_| view.play.is_own_game()).and_then(Level::twist) {
        Some(Twist::NewChapter(Chapter::OtherRules(rules))) => {
            let title = tr!(text, "twist-new-rules", rules = text.rules_name(rules));
            let aim = tr!(text, "full-stop", words = aim(view));
            return Tone::Advice.say(title, text.sentences([text.rules_summary(rules), aim]));
        }
        Some(Twist::NewChapter(_)) => tr!(text, "twist-muddles"),
        Some(Twist::PicturedGoal) => tr!(text, "twist-picture"),
        None => {
            let has_speed_keys = view.play.conditions().speed_play && !view.by_finger;
            let how = match rules {
                _ if view.play.conditions().blindfold => tr!(text, "how-to-blindfold"),
                Rules::FourPegs if has_speed_keys => {
                    tr!(text, "how-to-speed-play-four")
                }
                _ if has_speed_keys => tr!(text, "how-to-speed-play"),
                Rules::Classic if view.presenting => String::new(),
                Rules::Classic => tr!(text, "how-to-play"),
                rules => text.rules_summary(rules),
            };
            return Tone::Plain.say(aim(view), how);
        }
    };
    Tone::Advice.say(title, tr!(text, "full-stop", words = aim(view)))
}

fn won(view: View<'_>, outcome: Outcome) -> Message {
    let text = view.text;
    let win = outcome.win;
    let best = win.moves - win.extra;
    if view.presenting {
        Tone::Good.say(tr!(text, "won-in", moves = win.moves), tr!(text, "won-best", best = best))
    } else if view.play.ends_journey() {
        Tone::Good.say(tr!(text, "journey-complete"), tr!(text, "journey-won"))
    } else {
        text.won(outcome)
    }
}

fn retrying(view: View<'_>, retry: Retry) -> Message {
    let text = view.text;
    match retry.cost {
        None => {
            // The best move there need not be the tip's.
            let detail =
                if view.play.retries_tip_only() { "retry-detail-any-disk" } else { "retry-detail" };
            Tone::Advice.say(tr!(text, "retry-title", number = retry.number), tr!(text, detail))
        }
        Some(0) => Tone::Good.say(tr!(text, "retry-right"), tr!(text, "retry-right-detail")),
        Some(cost) => Tone::Warning
            .say(tr!(text, "retry-wrong"), tr!(text, "retry-wrong-detail", cost = cost)),
    }
}

fn tip_route(view: View<'_>, history: &History) -> Message {
    let text = view.text;
    let moves = view.play.moves().unwrap_or(0);
    // The tip moves at least every other turn.
    let first = moves.saturating_sub(2 * ROUTE_STOPS - 2);
    let mut stops: Vec<Peg> =
        (first..=moves).map(|moves| history.position_at(moves).peg(1)).collect();
    stops.dedup();
    let stops =
        (first > 0).then(|| "…".to_owned()).into_iter().chain(stops.iter().map(Peg::to_string));
    let route = tr!(text, "tip-route", route = stops.collect::<Vec<String>>().join(" → "));
    let disks = history.puzzle().disks();
    if moves == 0 {
        let [left, right] = [Turn::Left, Turn::Right].map(|turn| view.key(Command::SendTip(turn)));
        let id = if view.by_finger { "tip-only-start-tap" } else { "tip-only-start" };
        return Tone::Plain
            .say(tr!(text, id, left = left, right = right), tr!(text, "tip-only-start-detail"));
    }
    let with_advice = |result: String| {
        let advice = TipFault::of(history, moves).map(|fault| match fault {
            TipFault::ChangedDirection => tr!(text, "tip-only-changed"),
            TipFault::WrongDirection => tr!(text, "tip-only-other-way"),
        });
        text.sentences([result].into_iter().chain(advice))
    };
    let win = view.play.outcome().map(|outcome| outcome.win);
    match (win, history.position_at(moves).tower_peg()) {
        (Some(win), _) if win.extra == 0 => {
            Tone::Good.say(route, tr!(text, "tip-only-shortest", moves = moves, disks = disks))
        }
        (Some(win), _) => {
            let result = tr!(text, "tip-only-longer", moves = moves, extra = win.extra);
            Tone::Good.say(route, with_advice(result))
        }
        (None, Some(peg)) => {
            let result = tr!(text, "tip-only-elsewhere", peg = peg, moves = moves);
            Tone::Warning.say(route, with_advice(result))
        }
        (None, None) => Tone::Plain.say(route, tr!(text, "tip-only-under-way")),
    }
}
