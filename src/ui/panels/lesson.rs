//! What a guided lesson says, and the buttons that lead through it.

use crate::lesson::{Cause, Part, Task};
use crate::play::{Command, Reward};
use crate::text::{Message, Tone, tr};
use crate::ui::request::{Page, Request};
use crate::ui::view::View;
use crate::ui::widgets::{Button, Icon, Look};

pub fn message(view: View<'_>, part: Part) -> Message {
    let text = view.text;
    let (name, _) = name_and_moral(part.task);
    let count = part.lesson().parts().len();
    let title =
        tr!(text, "lesson-title", number = part.number(), count = count, title = tr!(text, name));
    if view.play.is_part_finished() {
        let tone = if view.play.is_by_hand() { Tone::Good } else { Tone::Advice };
        tone.say(title, closing_words(view, part))
    } else if let Some(cause) = latest_mistake(view, part) {
        Tone::Warning.say(title, tr!(text, "lesson-undo", cause = cause))
    } else if let Some(question) = view.play.question() {
        Tone::Advice.say(title, text.question(question, true))
    } else {
        Tone::Advice.say(title, prompt(view, part))
    }
}

/// A moral states the rule. It claims nothing of the learner, who may have had help.
fn name_and_moral(task: Task) -> (&'static str, &'static str) {
    match task {
        Task::Rules => ("lesson-rules", "lesson-rules-done"),
        Task::Asked => ("lesson-asked", "lesson-asked-done"),
        Task::Reminded => ("lesson-reminded", "lesson-reminded-done"),
        Task::Unprompted => ("lesson-unprompted", "lesson-unprompted-done"),
        Task::SmallTower => ("lesson-piece", "lesson-piece-done"),
        Task::FirstMove => ("lesson-first-move", "lesson-first-move-done"),
        Task::Scramble => ("lesson-alone", "lesson-scramble-done"),
        Task::Arrows => ("lesson-tip", "lesson-tip-done"),
        Task::Forced => ("lesson-forced", "lesson-forced-done"),
        Task::Direction => ("lesson-direction", "lesson-direction-done"),
        Task::TowerAlone => ("lesson-alone", "lesson-tower-done"),
    }
}

fn prompt(view: View<'_>, part: Part) -> String {
    let play = view.play;
    let text = view.text;
    let puzzle = play.puzzle();
    let moves = play.moves().unwrap_or(0);
    let is_tips_turn = moves.is_multiple_of(2);
    let goal = puzzle.goal().peg(1);
    let position = play.position().unwrap_or(puzzle.start());
    let largest = position.largest_difference(puzzle.goal()).unwrap_or(1);
    let id = match part.task {
        Task::Reminded if moves > 0 && largest > 1 => "lesson-reminded-task",
        Task::Asked | Task::Reminded => {
            let (disk, to) = play.chain().last().map_or((1, goal), |link| (link.disk, link.to));
            return tr!(text, "lesson-free", disk = disk, to = to);
        }
        Task::SmallTower => {
            let peg = play.small_tower_goal().unwrap_or(goal);
            let id = match position.smallest(puzzle.disks() - 1).tower_peg() {
                Some(on) if on == peg => "lesson-piece-aside",
                _ if peg == goal => "lesson-piece-on-top",
                _ => "lesson-piece-task",
            };
            return tr!(text, id, peg = peg);
        }
        Task::Rules => "lesson-rules-task",
        Task::Unprompted => "lesson-unprompted-task",
        Task::FirstMove => "lesson-first-move-task",
        Task::Scramble => "lesson-scramble-task",
        Task::Arrows if is_tips_turn => "lesson-tip-task",
        Task::Arrows => "lesson-tip-rest",
        Task::Forced if is_tips_turn => "lesson-forced-tip",
        Task::Forced => "lesson-forced-task",
        Task::Direction => "lesson-direction-task",
        Task::TowerAlone => "lesson-tower-task",
    };
    let route = part.turn().map(|turn| text.route(turn)).unwrap_or_default();
    let best = play.best_possible().unwrap_or(0);
    tr!(text, id, goal = goal, disk = largest, route = route, best = best)
}

fn closing_words(view: View<'_>, part: Part) -> String {
    let play = view.play;
    let text = view.text;
    if !play.is_by_hand() {
        return tr!(text, "lesson-not-by-hand");
    }
    let (_, moral) = name_and_moral(part.task);
    if part.next().is_some() {
        return tr!(text, moral);
    }
    let is_perfect = play
        .outcome()
        .is_some_and(|it| it.win.extra == 0 && matches!(it.reward, Reward::Earned { .. }));
    let verdict = if is_perfect {
        tr!(text, moral)
    } else {
        tr!(text, "lesson-nearly", best = play.best_possible().unwrap_or(0))
    };
    let left = part.lesson().parts().len() - view.settings.parts_done().count(part.lesson());
    text.sentences([verdict, tr!(text, "lesson-parts-left", left = left)])
}

/// Where the learner is on their own, a wasted move stands, but its cause is told.
fn latest_mistake(view: View<'_>, part: Part) -> Option<String> {
    let text = view.text;
    let reviewed = view.play.reviewed().filter(|_| part.task != Task::Rules)?;
    let mut detours = reviewed.attempt.review().detours().iter();
    let detour = *detours.rfind(|it| (it.first..=it.last).contains(&reviewed.cursor))?;
    Some(match (part.task, reviewed.cause(detour)?) {
        (Task::TowerAlone, Cause::WrongStart(_)) => text.first_stop(view.play.puzzle().disks()),
        (Task::TowerAlone, _) => tr!(text, "lesson-slip-habits"),
        (_, cause) => text.cause(cause, detour),
    })
}

/// From right to left.
pub fn offers(view: View<'_>, part: Part) -> Vec<(Request, Button)> {
    let play = view.play;
    let worded = |id: &str, icon: Icon| Button::new(tr!(view.text, id)).icon(icon);
    let quiet = |id: &str, icon: Icon| worded(id, icon).icon_only(true).look(Look::Quiet);
    let primary = |id: &str| worded(id, Icon::Next).look(Look::Primary);
    let leave = (Command::LeaveTrip, quiet("command-leave-lesson", Icon::Cross));
    let onward = match (part.next().map(Command::Lesson), play.is_part_finished()) {
        (Some(next), true) => Some((next, primary("lesson-next"))),
        (Some(next), false) => Some((next, worded("lesson-skip", Icon::Next).look(Look::Quiet))),
        (None, true) if play.is_own_game_under_way() => {
            Some((Command::LeaveTrip, primary("retry-back")))
        }
        (None, true) => Some((Command::NextPuzzle, primary("command-next-puzzle"))),
        (None, false) => None,
    };
    let rule = (Request::Show(Page::Rule), worded("page-rule", Icon::Lens));
    // Only before the first move, which leaves more room for the lesson's own words.
    let previous = part.previous().filter(|_| play.moves() == Some(0));
    let back =
        |previous| (Command::Lesson(previous).into(), quiet("lesson-previous", Icon::Previous));
    let course = [leave].into_iter().chain(onward).map(|(it, button)| (it.into(), button));
    course.chain((part.task != Task::Rules).then_some(rule)).chain(previous.map(back)).collect()
}
