//! Chooses what the message line says. It follows from the state, so it cannot go stale.

use crate::challenge::ladder::{self, Twist};
use crate::game::{Mode, Win};
use crate::play::{Activity, Command, Notice, Retry, Work};
use crate::puzzle::{Peg, Rules, Turn};
use crate::solver::Hint;
use crate::text::{Message, Tone, tr};
use crate::ui::view::View;

/// How many of the tip's latest stops are spelled out.
const ROUTE_STOPS: u128 = 9;

pub fn current(view: View<'_>) -> Message {
    let (play, text) = (view.play, view.text);
    let game = play.game();
    if let Some(percent) = view.reading_percent {
        Tone::Plain.say(tr!(text, "busy-opening", percent = percent), String::new())
    } else if let Some(notification) =
        view.notifications.iter().rfind(|notification| !notification.is_alert())
    {
        notification.message(text)
    } else if let Some(message) = play.is_blind().then(|| blindfold(view)).flatten() {
        message
    } else if let Some(notice) = play.notice() {
        text.notice(notice, &view.key(Command::Restart))
    } else if play.replay().is_some() {
        Tone::Advice.say(tr!(text, "replaying"), tr!(text, "replaying-detail"))
    } else if let Some(Work::Deal(_)) = play.work() {
        Tone::Plain.say(tr!(text, "shuffling"), String::new())
    } else if let Some(hint) = play.shown_hint() {
        Tone::Advice.say(text.instruction(hint.step), reason(view, hint))
    } else if let Some(retry) = play.retry() {
        retrying(view, retry)
    } else if let Activity::Waiting(_) = play.activity() {
        Tone::Advice.say(tr!(text, "waiting-for-table"), tr!(text, "waiting-for-table-detail"))
    } else if play.is_solving() {
        let title = if game.puzzle().method_goal().is_some() {
            tr!(text, "solving-by-tip")
        } else {
            tr!(text, "solving")
        };
        Tone::Plain.say(title, tr!(text, "solving-detail"))
    } else if let Some((peg, goal)) =
        game.stray_tower().zip(game.puzzle().goal().tower_peg()).filter(|_| {
            game.attempt().mode != Mode::TipOnly
                && play.held().is_none()
                && at_the_fault(view).is_none()
        })
    {
        Tone::Warning.say(
            tr!(text, "stray-tower", peg = peg, goal = goal),
            tr!(text, "stray-tower-detail", goal = goal),
        )
    } else if let Some(chapter) = play.lesson() {
        super::lesson::message(view, chapter)
    } else if let Some((peg, disk)) =
        play.held().and_then(|peg| Some((peg, game.position().top(peg)?)))
    {
        Tone::Plain.say(tr!(text, "holding", disk = disk, peg = peg), how_to_drop(view))
    } else if let Some(message) = at_the_fault(view) {
        message
    } else if game.attempt().mode == Mode::TipOnly {
        tip_route(view)
    } else if let Some(win) = game.win() {
        won(view, win)
    } else if let Some(step) = game.attempt().history().move_number(game.cursor()) {
        Tone::Plain.say(
            tr!(text, "moved", disk = step.disk, from = step.from, to = step.to),
            tr!(text, "aim-reminder", aim = aim(view)),
        )
    } else if game.attempt().is_solved() {
        Tone::Good.say(tr!(text, "already-solved"), String::new())
    } else {
        opening(view)
    }
}

/// A checked list's verdict, while its game stands where it was stopped.
fn at_the_fault(view: View<'_>) -> Option<Message> {
    let (checked, game, text) = (view.checked?, view.play.game(), view.text);
    let report = checked.report_on(game).filter(|_| game.cursor() == checked.stop)?;
    let fault = text.faults(report).into_iter().next();
    let detail = fault.unwrap_or_else(|| text.puzzle_name(report.puzzle));
    Some(Tone::of(report.verdict).say(text.verdict(report), detail))
}

/// The reason names the chain's first link, and the rest follow it.
fn reason(view: View<'_>, mut hint: Hint) -> String {
    let (text, chain) = (view.text, view.play.shown_chain());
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
    match view.play.game().puzzle().goal().tower_peg() {
        Some(peg) => tr!(view.text, "aim-tower", peg = peg),
        None => tr!(view.text, "aim-picture"),
    }
}

/// Before the first move. A rung of the ladder that changes the game says so.
fn opening(view: View<'_>) -> Message {
    let (text, puzzle) = (view.text, view.play.game().puzzle());
    let (rules, place) = (puzzle.rules(), ladder::place_of(puzzle));
    let name = || text.rules_name(rules);
    let title = match place.and_then(ladder::twist) {
        Some(Twist::NewRules) => tr!(text, "twist-new-rules", rules = name()),
        Some(Twist::RulesReturn) => tr!(text, "twist-rules-return", rules = name()),
        Some(Twist::FirstPicturedGoal) => tr!(text, "twist-picture"),
        None => {
            let how = match rules {
                _ if view.settings.blindfold => tr!(text, "how-to-blindfold"),
                Rules::FourPegs if view.settings.speed_play && !view.by_finger => {
                    tr!(text, "how-to-speed-play-four")
                }
                _ if view.settings.speed_play && !view.by_finger => tr!(text, "how-to-speed-play"),
                Rules::Classic => tr!(text, "how-to-play"),
                rules => text.rules_summary(rules),
            };
            return Tone::Plain.say(aim(view), how);
        }
    };
    Tone::Advice.say(
        title,
        text.sentences([text.rules_summary(rules), tr!(text, "aim-reminder", aim = aim(view))]),
    )
}

/// What can be said without telling where the disks are.
fn blindfold(view: View<'_>) -> Option<Message> {
    let (play, text) = (view.play, view.text);
    let last = play.game().attempt().history().move_number(play.game().cursor());
    Some(match (play.notice(), play.held()) {
        (Some(Notice::Refused(_)), _) => Tone::Bad.say(tr!(text, "blind-refused"), String::new()),
        _ if play.notice().is_some()
            || play.shown_hint().is_some()
            || play.next_move_in().is_some() =>
        {
            return None;
        }
        (_, Some(peg)) => Tone::Plain.say(tr!(text, "blind-holding", peg = peg), how_to_drop(view)),
        _ => Tone::Plain.say(
            tr!(text, "blind-moved", from = last?.from, to = last?.to),
            tr!(text, "aim-reminder", aim = aim(view)),
        ),
    })
}

fn won(view: View<'_>, win: Win) -> Message {
    let (text, best) = (view.text, win.moves - win.extra);
    if view.presenting {
        Tone::Good.say(
            tr!(text, "won-presenting", moves = win.moves),
            tr!(text, "won-presenting-detail", best = best),
        )
    } else {
        text.won(view.play, win)
    }
}

fn retrying(view: View<'_>, retry: Retry) -> Message {
    let text = view.text;
    match retry.cost {
        None => Tone::Advice
            .say(tr!(text, "retry-title", number = retry.number), tr!(text, "retry-detail")),
        Some(0) => Tone::Good.say(tr!(text, "retry-right"), tr!(text, "retry-right-detail")),
        Some(cost) => Tone::Warning
            .say(tr!(text, "retry-wrong"), tr!(text, "retry-wrong-detail", cost = cost)),
    }
}

fn tip_route(view: View<'_>) -> Message {
    let (game, text) = (view.play.game(), view.text);
    // The tip moves at least every other turn.
    let first = game.cursor().saturating_sub(2 * ROUTE_STOPS - 2);
    let mut stops: Vec<Peg> =
        (first..=game.cursor()).map(|moves| game.position_at(moves).peg(1)).collect();
    stops.dedup();
    let stops =
        (first > 0).then(|| "…".to_owned()).into_iter().chain(stops.iter().map(Peg::to_string));
    let route = tr!(text, "tip-route", route = stops.collect::<Vec<String>>().join(" → "));
    let (moves, disks) = (game.cursor(), game.puzzle().disks());
    if moves == 0 {
        let [left, right] = [Turn::Left, Turn::Right].map(|turn| view.key(Command::SendTip(turn)));
        let id = if view.by_finger { "tip-only-start-tap" } else { "tip-only-start" };
        return Tone::Plain
            .say(tr!(text, id, left = left, right = right), tr!(text, "tip-only-start-detail"));
    }
    match (game.win(), game.position().tower_peg()) {
        (Some(win), _) if win.extra == 0 => {
            Tone::Good.say(route, tr!(text, "tip-only-shortest", moves = moves, disks = disks))
        }
        (Some(win), _) => {
            Tone::Good.say(route, tr!(text, "tip-only-longer", moves = moves, extra = win.extra))
        }

        (None, Some(peg)) => {
            Tone::Warning.say(route, tr!(text, "tip-only-elsewhere", peg = peg, moves = moves))
        }
        (None, None) => Tone::Plain.say(route, tr!(text, "tip-only-under-way")),
    }
}
