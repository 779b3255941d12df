//! Sentences for a win, its stars, and the daily puzzle's result.

use jiff::civil::Date;

use super::{Message, Text, Tone, clock, tr};
use crate::challenge::{daily, stars};
use crate::files::records::Record;
use crate::game::Win;
use crate::play::{Comparison, Outcome, Reward, Visible};
use crate::solver::Solution;

impl Text {
    pub fn won(&self, Outcome { win, time, speed_play, reward }: Outcome) -> Message {
        let (tone, title) = match win {
            Win { assisted: true, .. } => (Tone::Advice, tr!(self, "won-with-help")),
            Win { extra: 0, .. } => (Tone::Good, tr!(self, "won-perfect")),
            Win { extra, .. } => (Tone::Advice, tr!(self, "won-extra", extra = extra)),
        };
        let decimals = if speed_play { 3 } else { 1 };
        let time = clock(time, decimals);
        let mut parts = vec![match win.extra {
            0 => tr!(self, "won-fewest", moves = win.moves, time = time),
            extra => {
                tr!(self, "won-more", moves = win.moves, time = time, best = win.moves - extra)
            }
        }];
        match reward {
            Reward::Earned { stars, comparison, is_timed, streak } => {
                parts.push(tr!(self, "won-stars", stars = stars));
                parts.push(self.comparison(comparison, decimals));
                if !is_timed {
                    parts.push(tr!(self, "won-paused"));
                }
                parts.extend(streak.map(|days| tr!(self, "won-streak", days = days)));
            }
            Reward::Assisted => parts.push(tr!(self, "won-no-stars")),
            Reward::NotPlayedHere => parts.push(tr!(self, "won-elsewhere")),
        }
        tone.say(title, self.sentences(parts))
    }

    pub fn sentences(&self, parts: impl IntoIterator<Item = String>) -> String {
        let join =
            |first: String, second: String| tr!(self, "sentences", first = first, second = second);
        parts.into_iter().reduce(join).unwrap_or_default()
    }

    fn comparison(&self, comparison: Comparison, decimals: usize) -> String {
        match comparison {
            Comparison::First => tr!(self, "won-first"),
            Comparison::FewerMoves { old } => tr!(self, "won-fewer-moves", old = old),
            Comparison::Faster { old } => tr!(self, "won-faster", old = clock(old, decimals)),
            Comparison::NoBetter(Record { moves, time: Some(time) }) => {
                tr!(self, "won-your-best", moves = moves, time = clock(time, decimals))
            }
            Comparison::NoBetter(Record { moves, time: None }) => {
                tr!(self, "won-your-fewest", moves = moves)
            }
        }
    }

    /// What a friend can be shown without learning a move. None for a day that is not solved.
    pub fn daily_result(&self, play: Visible<'_>, day: Date) -> Option<String> {
        let moves = play.records().get(daily(day))?.moves;
        let best = Solution::new(daily(day)).length();
        let earned = usize::from(stars(moves, best));
        let result = tr!(
            self,
            "daily-result",
            day = day.to_string(),
            stars = "★".repeat(earned) + &"☆".repeat(3 - earned),
            extra = moves.saturating_sub(best)
        );
        let streak = play.streak_with(day).map(|days| tr!(self, "won-streak", days = days));
        Some(self.sentences([result].into_iter().chain(streak)))
    }
}
