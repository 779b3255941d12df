//! The buttons that the message line offers, from right to left.

use crate::game::Win;
use crate::lesson::Chapter;
use crate::play::{Command, earned};
use crate::text::tr;
use crate::ui::request::Request;
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look};

pub type Offer = (Request, Button);

fn plain(view: View<'_>, request: impl Into<Request>, icon: Icon) -> Offer {
    let request = request.into();
    (request, view.button(request).icon(icon))
}

fn primary((request, button): Offer) -> Offer {
    (request, button.look(Look::Primary))
}

pub fn current(view: View<'_>) -> Vec<Offer> {
    let (play, text) = (view.play, view.text);
    let worded = |command: Command, id: &str, icon: Icon| {
        (command.into(), Button::new(tr!(text, id)).icon(icon))
    };
    let has_a_rule = play.game().puzzle().method_goal().is_some() && play.lesson().is_none();
    let help = match (play.is_stuck(), play.shown_hint()) {
        (true, None) => Some((Command::Hint, "show-me-how")),
        (true, Some(_)) if has_a_rule => Some((Command::Lesson(Chapter::Chain), "learn-the-rule")),
        _ => None,
    };
    let help = help
        .map(|(command, id)| worded(command, id, Icon::Bulb))
        .map(|(it, button)| (it, button.look(Look::Soft)));
    if view.reading_percent.is_some() {
        vec![plain(view, Request::CancelReading, Icon::Cross)]
    } else if play.replay().is_some() {
        vec![worded(Command::Escape, "retry-back", Icon::Undo)]
    } else if let Some(retry) = play.retry() {
        let again = primary(worded(Command::Retry(retry.number), "retry-again", Icon::TurnLeft));
        let failed = retry.cost.is_some_and(|cost| cost > 0);
        [plain(view, Command::EndRetry, Icon::Undo)]
            .into_iter()
            .chain(failed.then_some(again))
            .collect()
    } else if let Some(chapter) = play.lesson() {
        let course = super::lesson::offers(view, chapter).into_iter();
        course.map(|(command, button)| (command.into(), button)).chain(help).collect()
    } else if play.game().attempt().is_solved() {
        finish(view, play.game().win().filter(|_| !view.presenting))
    } else {
        help.into_iter().collect()
    }
}

fn finish(view: View<'_>, win: Option<Win>) -> Vec<Offer> {
    let (play, next) = (view.play, plain(view, Command::NextPuzzle, Icon::Next));
    let Some(win) = win else { return vec![primary(next)] };
    let best = win.moves - win.extra;
    let again =
        tr!(view.text, if best < 100_000 { "won-try-for" } else { "retry-again" }, best = best);
    let again = Button::new(again).icon(Icon::TurnLeft);
    let mut offers = match win.extra {
        0 if view.settings.speed_play => {
            vec![primary(plain(view, Command::Restart, Icon::TurnLeft))]
        }
        0 => vec![primary(next)],
        _ => vec![
            primary((Command::Restart.into(), again)),
            plain(view, Request::Review, Icon::Lens),
            next,
        ],
    };
    if let Some(day) = play.day().filter(|_| earned(play.game().attempt()).is_some()) {
        offers.insert(1, plain(view, Request::CopyResult(day), Icon::Copy));
    }
    if !play.game().attempt().log.stamps().is_empty() {
        offers.push(plain(view, Command::Replay, Icon::Replay));
    }
    offers
}
