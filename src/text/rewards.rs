//! Sentences for a win, its stars, and the daily puzzle's result.

use jiff::civil::Date;

use super::{Message, Text, Tone, tr};
use crate::challenge::journey::{Chapter, Level, levels};
use crate::challenge::{daily, stars};
use crate::game::Win;
use crate::play::{Comparison, Outcome, Reward, Visible};
use crate::solver::Solution;

impl Text {
    /// One sentence: the news if there is any, or else how the game went.
    pub fn won(&self, Outcome { win, time, speed_play, reward }: Outcome) -> Message {
        let title = match win {
            Win { assisted: true, .. } => tr!(self, "won-with-help"),
            Win { extra: 0, .. } => tr!(self, "won-perfect"),
            Win { extra, .. } => tr!(self, "won-extra", extra = extra),
        };
        let decimals = if speed_play { 3 } else { 1 };
        let how_it_went = match win.extra {
            0 => tr!(self, "won-fewest", moves = win.moves),
            extra => tr!(self, "won-more", best = win.moves - extra),
        };
        let detail = match reward {
            Reward::Earned { streak: Some(days), .. } => self.streak(days),
            Reward::Earned { comparison: Comparison::FewerMoves { old }, .. } => {
                tr!(self, "won-fewer-moves", old = old)
            }
            Reward::Earned { comparison: Comparison::Faster { old }, .. } => {
                tr!(
                    self,
                    "won-faster",
                    time = self.clock(time, decimals),
                    old = self.clock(old, decimals)
                )
            }
            Reward::Earned { is_timed: false, .. } if speed_play || win.extra == 0 => {
                tr!(self, "won-paused")
            }
            Reward::Earned { .. } => how_it_went,
            Reward::Helped => tr!(self, "won-one-star"),
            Reward::Assisted => tr!(self, "won-no-stars"),
            Reward::NotPlayedHere => tr!(self, "won-elsewhere"),
        };
        let tone = if reward.stars().is_some() { Tone::Good } else { Tone::Advice };
        tone.say(title, detail)
    }

    /// As a sentence.
    pub fn streak(&self, days: usize) -> String {
        tr!(self, "full-stop", words = tr!(self, "streak", days = days))
    }

    /// "Level 4 of 27".
    pub fn level_name(&self, level: Level) -> String {
        tr!(self, "level-name", number = level.number, count = levels().len())
    }

    pub fn chapter_name(&self, chapter: Chapter) -> String {
        match chapter {
            Chapter::Towers => tr!(self, "chapter-towers"),
            Chapter::Muddles => tr!(self, "chapter-muddles"),
            Chapter::OtherRules(rules) => self.rules_name(rules),
        }
    }

    /// With a full stop, unless it ends as a sentence already.
    pub fn closed(&self, words: &str) -> String {
        if words.ends_with(['.', '!', '?', '…', '。', '！', '？']) {
            words.to_owned()
        } else {
            tr!(self, "full-stop", words = words)
        }
    }

    pub fn sentences(&self, parts: impl IntoIterator<Item = String>) -> String {
        let join =
            |first: String, second: String| tr!(self, "sentences", first = first, second = second);
        parts.into_iter().reduce(join).unwrap_or_default()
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
        let streak = play.streak_with(day).map(|days| self.streak(days));
        Some(self.sentences([result].into_iter().chain(streak)))
    }
}
