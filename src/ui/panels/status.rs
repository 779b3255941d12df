//! Chooses what the message line is about. It follows from the state, so it cannot go stale.

use crate::checker::{CheckError, Report};
use crate::game::{History, Mode};
use crate::lesson::Part;
use crate::lesson::program::{Call, Frame, WrongMove};
use crate::play::{Notice, OpenSet, Outcome, Replay, Retry, SeenMove};
use crate::puzzle::Peg;
use crate::ui::view::View;
use crate::ui::view::notification::Notification;

pub enum Status<'a> {
    Reading {
        percent: u32,
    },
    Notification(&'a Notification),
    Notice(Notice),
    Shuffling,
    Replay(Replay),
    Hint(SeenMove),
    Retry(Retry),
    WaitingForTable,
    Solving,
    /// The disk is missing where the disks are hidden.
    Holding {
        peg: Peg,
        disk: Option<u8>,
    },
    /// A faulty program has been stepped as far as it goes.
    WrongMove(WrongMove),
    /// The running call of a program that is being stepped.
    Calling(Call),
    SteppedOver(Frame),
    RefusedFile(&'a CheckError),
    Verdict(&'a Report),
    StrayTower {
        peg: Peg,
        goal: Peg,
    },
    /// Its attempt is over.
    Set(OpenSet<'a>),
    Lesson(Part),
    TipRoute(&'a History),
    Won(Outcome),
    AlreadySolved,
    /// The next move will count as helped.
    AnswerSeen,
    CameHome(u8),
    Moved(SeenMove),
    Opening,
}

/// The first that has something to say says it: the window's own business, then the answer to the
/// last command, then what is going on, then how the game stands.
const PRIORITY: [for<'a> fn(View<'a>) -> Option<Status<'a>>; 22] = [
    |view| view.reading_percent.map(|percent| Status::Reading { percent }),
    |view| view.notifications.iter().rfind(|it| !it.is_alert()).map(Status::Notification),
    |view| view.play.notice().map(Status::Notice),
    |view| view.play.is_dealing().then_some(Status::Shuffling),
    |view| view.play.replay().map(Status::Replay),
    |view| view.play.hinted_move().map(Status::Hint),
    |view| view.play.retry().map(Status::Retry),
    |view| view.play.is_waiting().then_some(Status::WaitingForTable),
    |view| view.play.is_solving().then_some(Status::Solving),
    holding,
    stepping_code,
    |view| Some(Status::RefusedFile(view.checked?.reports.as_ref().err()?)),
    verdict,
    |view| view.play.open_set().filter(|open| open.is_over).map(Status::Set),
    stray_tower,
    |view| view.play.lesson().map(Status::Lesson),
    |view| view.play.history().filter(|_| view.play.mode() == Mode::TipOnly).map(Status::TipRoute),
    |view| view.play.outcome().map(Status::Won),
    |view| view.play.is_solved().then_some(Status::AlreadySolved),
    |view| (view.play.next_move_costs_stars() && !view.presenting).then_some(Status::AnswerSeen),
    |view| view.play.disk_come_home().map(Status::CameHome),
    |view| view.play.last_move().map(Status::Moved),
];

impl<'a> Status<'a> {
    pub fn of(view: View<'a>) -> Self {
        PRIORITY.into_iter().find_map(|status| status(view)).unwrap_or(Self::Opening)
    }
}

/// The lesson's own words stay up while a disk is held.
fn holding(view: View<'_>) -> Option<Status<'_>> {
    let peg = view.play.held().filter(|_| view.play.lesson().is_none())?;
    Some(Status::Holding { peg, disk: view.play.position().and_then(|it| it.top(peg)) })
}

/// A lesson keeps its own words, and a win has its say once the program has ended.
fn stepping_code(view: View<'_>) -> Option<Status<'_>> {
    let play = view.play;
    if !play.is_stepping_code() || play.lesson().is_some() {
        return None;
    }
    let running = play.running_call();
    if let Some(wrong) = running.and_then(|it| it.wrong_move) {
        return Some(Status::WrongMove(wrong));
    }
    if play.is_solved() && running.is_none() {
        return None;
    }
    // The warning that the next move counts as help must not be lost.
    let calling = running.filter(|_| view.presenting || !play.next_move_costs_stars());
    play.call_stepped_over().map(Status::SteppedOver).or(calling.map(|it| Status::Calling(it.call)))
}

/// While a checked list stands where it was stopped, or at its end.
fn verdict(view: View<'_>) -> Option<Status<'_>> {
    let checked = view.checked?;
    let report = checked.report_on(view.play.history()?)?;
    [checked.stop, report.moves].contains(&view.play.moves()?).then_some(Status::Verdict(report))
}

/// Tip-only play says this in its own way.
fn stray_tower(view: View<'_>) -> Option<Status<'_>> {
    let peg = view.play.stray_tower().filter(|_| view.play.mode() != Mode::TipOnly)?;
    Some(Status::StrayTower { peg, goal: view.play.puzzle().goal().tower_peg()? })
}
