//! Finds the moments at which the clock says nothing true about the player.
//!
//! A move is timed by the frame that it arrives in. If the window stalls, the keys typed meanwhile
//! arrive together and seem to have taken no time. If the computer sleeps, the clock sleeps too.

use std::time::Duration;

use jiff::civil::DateTime;

/// A running clock asks for a frame every second, and in speed play at least five times as often.
const LONGEST_GAP: Duration = Duration::from_millis(2500);
const LONGEST_GAP_IN_SPEED_PLAY: Duration = Duration::from_secs(1);
/// Two rolled keys can share a frame of up to this length. Three never honestly do.
const LONGEST_SHARED_FRAME: Duration = Duration::from_millis(300);

#[derive(Debug, Default)]
pub(super) struct StallDetector {
    /// By the local clock, which goes on through sleep.
    last_frame_at: Option<DateTime>,
    frame_length: Duration,
    moves_in_frame: u32,
}

impl StallDetector {
    /// Tells whether the frame came too late for a clock that is running.
    pub fn note_frame(&mut self, elapsed: Duration, now: DateTime, speed_play: bool) -> bool {
        let before = self.last_frame_at.replace(now).unwrap_or(now);
        let by_local_clock = Duration::try_from(now.duration_since(before)).unwrap_or_default();
        self.frame_length = elapsed.max(by_local_clock);
        self.moves_in_frame = 0;
        self.frame_length > if speed_play { LONGEST_GAP_IN_SPEED_PLAY } else { LONGEST_GAP }
    }

    /// Tells whether this move by hand was held up, and arrived with others.
    pub fn note_move(&mut self) -> bool {
        self.moves_in_frame += 1;
        self.moves_in_frame > if self.frame_length > LONGEST_SHARED_FRAME { 1 } else { 2 }
    }
}
