//! What the guided lesson says, and the buttons that lead through it.

use crate::lesson::{Cause, Chapter};
use crate::play::Command;
use crate::text::{Message, Tone, tr};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look};

pub fn message(view: View<'_>, chapter: Chapter) -> Message {
    let play = view.play;
    let text = view.text;
    let moves = play.moves().unwrap_or(0);
    let tips_turn = moves.is_multiple_of(2);
    let nearly = play.outcome().is_some_and(|it| it.win.extra > 0 || it.win.assisted);
    let either =
        |first: bool, one: &'static str, other: &'static str| if first { one } else { other };
    let (title, task, learnt) = match chapter {
        Chapter::Rules => ("lesson-rules", "lesson-rules-task", "lesson-rules-done"),
        Chapter::Tip => (
            "lesson-tip",
            either(tips_turn, "lesson-tip-task", "lesson-tip-rest"),
            "lesson-tip-done",
        ),
        Chapter::Forced => (
            "lesson-forced",
            either(tips_turn, "lesson-forced-tip", "lesson-forced-task"),
            "lesson-forced-done",
        ),
        Chapter::Parity => (
            "lesson-parity",
            either(moves == 0, "lesson-parity-task", "lesson-parity-go-on"),
            "lesson-parity-done",
        ),
        Chapter::Alone => (
            "lesson-alone",
            "lesson-alone-task",
            either(nearly, "lesson-alone-nearly", "lesson-alone-done"),
        ),
        Chapter::Chain => ("lesson-chain", "lesson-chain-alone-task", "lesson-chain-done"),
        Chapter::ChainAlone => {
            ("lesson-chain-alone", "lesson-chain-alone-task", "lesson-chain-alone-done")
        }
        Chapter::Scramble => (
            "lesson-scramble",
            "lesson-scramble-task",
            either(nearly, "lesson-scramble-nearly", "lesson-scramble-done"),
        ),
    };
    let number = chapter.number();
    let count = Chapter::ALL.len();
    let title = tr!(text, "lesson-title", number = number, count = count, title = tr!(text, title));
    let route = chapter.turn().map(|turn| text.route(turn));
    let best = play.best_possible();
    let say = |id: &str| tr!(text, id, route = route.unwrap_or_default(), best = best.unwrap_or(0));
    if play.is_solved() {
        return Tone::Good.say(title, say(learnt));
    }
    if let Some(cause) = latest_mistake(view, chapter) {
        return Tone::Warning.say(title, tr!(text, "lesson-undo", cause = cause));
    }
    let chain = view.play.chain();
    Tone::Advice.say(
        title,
        match (view.play.question(), chain.last()) {
            (Some(question), None) => {
                let lead = either(moves == 0, "ask-first-time", "ask-next-time");
                tr!(text, lead, question = text.question(question, true))
            }
            (Some(question), _) => text.question(question, false),
            (None, Some(link)) => {
                tr!(text, "lesson-chain-move", disk = link.disk, from = link.from, to = link.to)
            }
            (None, None) => say(task),
        },
    )
}

/// Where the player is on their own, a wasted move stands, but its cause is told.
fn latest_mistake(view: View<'_>, chapter: Chapter) -> Option<String> {
    let text = view.text;
    let reviewed = view.play.reviewed()?;
    let detours = reviewed.attempt.review().detours().iter();
    let detour = *detours
        .filter(|_| chapter != Chapter::Rules)
        .rfind(|it| (it.first..=it.last).contains(&reviewed.cursor))?;
    Some(match reviewed.cause(detour)? {
        Cause::WrongStart(_) if chapter == Chapter::Alone => {
            tr!(text, "lesson-slip-first-stop", disks = view.play.puzzle().disks())
        }
        _ if chapter == Chapter::Alone => tr!(text, "lesson-slip-habits"),
        cause => text.cause(cause, detour),
    })
}

/// From right to left.
pub fn offers(view: View<'_>, chapter: Chapter) -> Vec<(Command, Button)> {
    let text = view.text;
    let solved = view.play.is_solved();
    let quiet = |button: Button, icon: Icon| button.icon(icon).icon_only(true).look(Look::Quiet);
    let leave =
        (Command::LeaveTrip, quiet(Button::new(tr!(text, "command-leave-lesson")), Icon::Cross));
    let onward = match (chapter.next().map(Command::Lesson), solved) {
        (Some(next), true) => {
            Some((next, Button::new(tr!(text, "lesson-next")).look(Look::Primary)))
        }
        (Some(next), false) => Some((next, Button::new(tr!(text, "lesson-skip")))),
        (None, true) => {
            Some((Command::NextPuzzle, view.button(Command::NextPuzzle).look(Look::Primary)))
        }
        (None, false) => None,
    };
    // Only before the first move, which leaves more room for the lesson's own words.
    let previous = Chapter::numbered(chapter.number() - 1).filter(|_| view.play.moves() == Some(0));
    let back = quiet(Button::new(tr!(text, "lesson-previous")), Icon::Previous);
    [leave]
        .into_iter()
        .chain(onward.map(|(command, button)| (command, button.icon(Icon::Next))))
        .chain(previous.map(|previous| (Command::Lesson(previous), back)))
        .collect()
}
