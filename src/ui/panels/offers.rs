//! The buttons that the message line offers, from right to left.

use crate::lesson::Part;
use crate::play::{Command, Notice, Outcome, Reward};
use crate::text::tr;
use crate::ui::request::{Page, Request};
use crate::ui::style::theme::LARGE_CONTROL_HEIGHT;
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look};

pub type Offer = (Request, Button);

fn plain(view: View<'_>, request: impl Into<Request>, icon: Icon) -> Offer {
    let request = request.into();
    let button = view.button(&request).icon(icon);
    (request, button)
}

fn primary((request, button): Offer) -> Offer {
    (request, button.look(Look::Primary))
}

pub fn current(view: View<'_>) -> Vec<Offer> {
    let play = view.play;
    let text = view.text;
    let worded = |command: Command, id: &str, icon: Icon| {
        (command.into(), Button::new(tr!(text, id)).icon(icon))
    };
    let has_a_rule = play.puzzle().method_goal().is_some() && play.is_own_game();
    let help = match (play.is_stuck(), play.hinted_move()) {
        (true, None) => Some((Command::Hint, "show-me-how")),
        (true, Some(_)) if has_a_rule => {
            Some((Command::Lesson(Part::FIRST_MUDDLE), "learn-the-rule"))
        }
        _ => None,
    };
    let help = help
        .map(|(command, id)| worded(command, id, Icon::Bulb))
        .map(|(it, button)| (it, button.look(Look::Soft)));
    let leads_to_a_list = view.checked.is_some() && !play.shows_checked_file();
    let leave = if leads_to_a_list { "back-to-the-list" } else { "retry-back" };
    let leave = worded(Command::LeaveTrip, leave, Icon::Undo);
    if view.reading_percent.is_some() {
        vec![plain(view, Request::CancelReading, Icon::Cross)]
    } else if let Some(Notice::OffRoute { left_after }) = play.notice() {
        vec![primary(worded(Command::Seek(left_after), "back-to-route", Icon::Undo))]
    } else if let Some(replay) = play.replay() {
        vec![if replay.has_ended { primary(leave) } else { leave }]
    } else if let Some(retry) = play.retry() {
        let again = primary(worded(Command::Retry(retry.number), "retry-again", Icon::TurnLeft));
        let failed = retry.cost.is_some_and(|cost| cost > 0);
        [leave].into_iter().chain(failed.then_some(again)).collect()
    } else if play.shows_checked_file() {
        // Moves made on a list end with its side trip, unless the player keeps them.
        let adopt = play.has_timed_moves().then(|| plain(view, Command::AdoptGame, Icon::Tick));
        [leave].into_iter().chain(adopt).collect()
    } else if let Some(open) = play.open_set() {
        super::set::offers(view, open)
    } else if let Some(part) = play.lesson() {
        super::lesson::offers(view, part).into_iter().chain(help).collect()
    } else if play.is_solved() {
        finish(view, play.outcome().filter(|_| !view.presenting))
    } else {
        help.into_iter().collect()
    }
}

/// One way on stands out, and the rest are quiet.
fn finish(view: View<'_>, outcome: Option<Outcome>) -> Vec<Offer> {
    let play = view.play;
    let next = plain(view, Command::NextPuzzle, Icon::Next);
    let Some(Outcome { win, reward, speed_play, .. }) = outcome else { return vec![primary(next)] };
    let best = win.moves - win.extra;
    let again = if best < 100_000 && win.extra > 0 { "won-try-for" } else { "retry-again" };
    let again = Button::new(tr!(view.text, again, best = best)).icon(Icon::TurnLeft);
    let again = (Command::Restart.into(), again);
    let (onward, other) = match reward.stars() {
        _ if play.ends_journey() => (plain(view, Request::Show(Page::Journey), Icon::Star), None),
        _ if speed_play => (again, None),
        _ if win.extra == 0 && !win.assisted => (next, None),
        Some(_) => (next, Some(again)),
        None => (again, Some(next)),
    };
    let day = play.day().filter(|_| matches!(reward, Reward::Earned { .. }));
    let copy = day.map(|day| plain(view, Request::CopyResult(day), Icon::Copy));
    let (request, replay) = plain(view, Command::Replay, Icon::Replay);
    let replay = play.has_timed_moves().then(|| (request, replay.icon_only(true)));
    let quiet = [copy, other, replay].into_iter().flatten();
    let (request, onward) = primary(onward);
    let onward = (request, onward.height(LARGE_CONTROL_HEIGHT));
    [onward].into_iter().chain(quiet.map(|(it, button)| (it, button.look(Look::Quiet)))).collect()
}
