//! Says what a program's marked line is about to do.

use super::answer_view::AnswerView;
use crate::lesson::program::{Execution, Frame, Line, Moment, Program};
use crate::puzzle::Move;
use crate::text::tr;

pub fn words(view: AnswerView<'_>, execution: Execution, step: u128, moment: &Moment) -> String {
    let text = view.text;
    let name = |frame: Option<Frame>| {
        frame.map(|it| it.call.written(view.settings.parameter_order)).unwrap_or_default()
    };
    let running = moment.stack.last().map_or(execution.root.call, |frame| frame.call);
    let disks = running.disks;
    let caller = moment.stack.iter().rev().nth(1).copied();
    let is_base = disks <= execution.procedure.base.disks();
    let is_faulty = execution.wrong_move.is_some();
    match moment.line {
        Line::Start if execution.program != Program::Recursive => tr!(text, "next-set-up"),
        Line::Start
        | Line::FirstCall
        | Line::SecondCall
        | Line::GatherOnTop
        | Line::GatherAside
        | Line::CarryBack => tr!(text, "next-call", call = name(execution.called_at(step))),
        Line::Enter if is_base && is_faulty => tr!(text, "next-base-case", disks = disks),
        Line::Enter | Line::GatherEnter if disks == 0 => tr!(text, "next-nothing"),
        Line::Enter if is_base => tr!(text, "next-one-move"),
        Line::Enter | Line::GatherEnter => tr!(text, "next-split", disks = disks),
        Line::BaseReturn
        | Line::Return
        | Line::GatherBaseReturn
        | Line::GatherEarlyReturn
        | Line::GatherReturn => match caller {
            Some(_) => tr!(text, "next-return", call = name(caller)),
            None => tr!(text, "next-last-return"),
        },
        Line::BaseMove
        | Line::BaseMoveAgain
        | Line::Move
        | Line::GatherMove
        | Line::Tip
        | Line::Forced => {
            let said =
                |Move { disk, from, to }| tr!(text, "next-move", disk = disk, from = from, to = to);
            let made = moment.makes.or_else(|| Some(view.game.hint()?.step));
            made.map(said).unwrap_or_default()
        }
        Line::Look => tr!(text, "next-look", disk = disks),
        Line::Compare => {
            let is_there = execution.start.peg(disks) == running.to;
            let id = if is_there { "next-in-place" } else { "next-out-of-place" };
            tr!(text, id, disk = disks, peg = running.to)
        }
        Line::ChooseSpare => tr!(text, "next-spare"),
        Line::AnySmaller if disks > 1 => tr!(text, "next-smaller"),
        Line::AnySmaller => tr!(text, "next-no-smaller"),
        Line::Find => tr!(text, "next-find"),
        Line::Test => tr!(text, "next-test"),
        Line::Count => tr!(text, "next-count"),
        Line::Flip => tr!(text, "next-flip"),
        Line::Disk => tr!(text, "next-disk"),
        Line::End => tr!(text, "next-end", moves = moment.moves),
    }
}
