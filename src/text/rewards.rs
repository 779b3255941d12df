//! Sentences for a win, its stars, and the daily puzzle's result.

use jiff::civil::Date;

use super::{Message, Text, Tone, clock, tr};
use crate::challenge::{daily, stars};
use crate::files::records::Record;
use crate::game::{Origin, TimedGame, Win, to_the_millisecond};
use crate::play::{Play, earned};
use crate::solver::Solution;

impl Text {
    pub fn won(&self, play: &Play, win: Win) -> Message {
        let (attempt, best) = (play.game().attempt(), win.moves - win.extra);
        let (tone, title) = match win {
            Win { assisted: true, .. } => (Tone::Advice, tr!(self, "won-with-help")),
            Win { extra: 0, .. } => (Tone::Good, tr!(self, "won-perfect")),
            Win { extra, .. } => (Tone::Advice, tr!(self, "won-extra", extra = extra)),
        };
        let time = clock(attempt.clock, decimals(play));
        let mut parts = vec![match win.extra {
            0 => tr!(self, "won-fewest", moves = win.moves, time = time),
            _ => tr!(self, "won-more", moves = win.moves, time = time, best = best),
        }];
        if let Some(record) = earned(attempt) {
            parts.extend([
                tr!(self, "won-stars", stars = stars(win.moves, best)),
                self.against_the_best(play, record),
            ]);
            parts.extend((attempt.origin == Origin::Paused).then(|| tr!(self, "won-paused")));
            parts.extend(play.day().and_then(|day| self.streak_with(play, day)));
        } else if TimedGame::of(attempt)
            .is_some_and(|timed_game| play.to_beat().timed_game == Some(timed_game))
        {
            parts.push(tr!(self, "won-is-the-best"));
        } else {
            parts.push(tr!(self, if win.assisted { "won-no-stars" } else { "won-elsewhere" }));
        }
        tone.say(title, self.sentences(parts))
    }

    pub fn sentences(&self, parts: impl IntoIterator<Item = String>) -> String {
        let join =
            |first: String, second: String| tr!(self, "sentences", first = first, second = second);
        parts.into_iter().reduce(join).unwrap_or_default()
    }

    fn against_the_best(&self, play: &Play, earned: Record) -> String {
        let Some(old) = play.to_beat().record else { return tr!(self, "won-first") };
        let new_time = earned.time.map(to_the_millisecond);
        match old.time {
            _ if earned.moves < old.moves => tr!(self, "won-fewer-moves", old = old.moves),
            Some(time) if new_time.is_some_and(|new| new < time) => {
                tr!(self, "won-faster", old = clock(time, decimals(play)))
            }
            Some(time) => {
                tr!(self, "won-your-best", moves = old.moves, time = clock(time, decimals(play)))
            }
            None => tr!(self, "won-your-fewest", moves = old.moves),
        }
    }

    /// What a friend can be shown without learning a move. None for a day that is not solved.
    pub fn daily_result(&self, play: &Play, day: Date) -> Option<String> {
        let (moves, best) =
            (play.records().get(daily(day))?.moves, Solution::new(daily(day)).length());
        let earned = usize::from(stars(moves, best));
        let result = tr!(
            self,
            "daily-result",
            day = day.to_string(),
            stars = "★".repeat(earned) + &"☆".repeat(3 - earned),
            extra = moves.saturating_sub(best)
        );
        Some(self.sentences([result].into_iter().chain(self.streak_with(play, day))))
    }

    fn streak_with(&self, play: &Play, day: Date) -> Option<String> {
        play.is_in_the_streak(day).then(|| tr!(self, "won-streak", days = play.streak()))
    }
}

fn decimals(play: &Play) -> usize {
    if play.options.speed_play { 3 } else { 1 }
}
