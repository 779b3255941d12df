//! What the message line says and offers in a puzzle set.

use crate::play::{Command, OpenSet, SetCommand};
use crate::set::{Limit, Shipped};
use crate::text::{Message, Tone, tr};
use crate::ui::request::{Page, Request};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look};

/// For an attempt that is over. Without help, it says nothing of how good that was.
pub fn message(view: View<'_>, open: OpenSet<'_>) -> Message {
    let text = view.text;
    let moves = view.play.moves().unwrap_or(0);
    match open.limit {
        Some(Limit::Time) => {
            Tone::Warning.say(tr!(text, "set-time-up"), tr!(text, "set-limit-detail"))
        }
        Some(Limit::Moves) => {
            Tone::Warning.say(tr!(text, "set-moves-up"), tr!(text, "set-limit-detail"))
        }
        None => {
            let score = &open.scores()[open.place];
            let id =
                if score.help.is_empty() { "set-your-fewest" } else { "set-your-fewest-alone" };
            let fewest = (score.attempts > 1 && !score.is_assisted)
                .then(|| tr!(text, id, moves = score.moves));
            let best = view.play.best_possible().map(|it| tr!(text, "won-best", best = it));
            let detail = text.sentences(fewest.into_iter().chain(best));
            Tone::Good.say(tr!(text, "won-in", moves = moves), detail)
        }
    }
}

/// From right to left. A pupil who is stuck can always go on.
pub fn offers(view: View<'_>, open: OpenSet<'_>) -> Vec<(Request, Button)> {
    let text = view.text;
    let has_question = Shipped::of(open.set) == Some(Shipped::Pattern) && open.prediction.is_none();
    let (request, id) = match (open.is_on_last(), has_question) {
        (false, _) => (Command::InSet(SetCommand::Next).into(), "command-next-puzzle"),
        (true, true) => (Request::Show(Page::SetResults), "pattern-offer"),
        (true, false) => (Request::Show(Page::SetResults), "results-save"),
    };
    let look = if open.is_over { Look::Primary } else { Look::Quiet };
    let onward = (request, Button::new(tr!(text, id)).icon(Icon::Next).look(look));
    let again = Button::new(tr!(text, "retry-again")).icon(Icon::TurnLeft).look(Look::Quiet);
    [onward].into_iter().chain(open.is_over.then(|| (Command::Restart.into(), again))).collect()
}
