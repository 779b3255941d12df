use std::time::Duration;

const SLOWEST_PER_SECOND: f64 = 0.5;
/// The middle of the control, and about the fastest at which single moves can be seen.
const MIDDLE_PER_SECOND: f64 = 16.0;
const LEAST_TOP_PER_SECOND: f64 = 200.0;
/// At full speed, the longest solution takes this long.
const FULL_SPEED_SECONDS: f64 = 20.0;

/// A setting of the speed control, from 0 to 1. Its lower half means the same for every puzzle;
/// its upper half stretches to suit the puzzle's length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Speed(f32);

impl Speed {
    pub fn new(share: f32) -> Self {
        if share.is_nan() { Self::default() } else { Self(share.clamp(0.0, 1.0)) }
    }

    pub fn share(self) -> f32 {
        self.0
    }

    pub fn moves_per_second(self, solution_moves: u128) -> f64 {
        let between = |low: f64, high: f64, share: f64| low * (high / low).powf(share);
        let halves = f64::from(self.0) * 2.0;
        if halves <= 1.0 {
            between(SLOWEST_PER_SECOND, MIDDLE_PER_SECOND, halves)
        } else {
            let top = (solution_moves as f64 / FULL_SPEED_SECONDS).max(LEAST_TOP_PER_SECOND);
            between(MIDDLE_PER_SECOND, top, halves - 1.0)
        }
    }
}

impl Default for Speed {
    /// Two moves a second.
    fn default() -> Self {
        Self(0.2)
    }
}

/// Turns passing time into moves while Solve runs.
#[derive(Clone, Copy, Debug)]
pub struct Playback {
    moves_owed: f64,
}

impl Playback {
    /// The first move is due at once.
    pub fn start() -> Self {
        Self { moves_owed: 1.0 }
    }

    pub fn moves_due(&mut self, elapsed: Duration, moves_per_second: f64) -> u128 {
        self.moves_owed += elapsed.as_secs_f64() * moves_per_second;
        let due = self.moves_owed.floor();
        self.moves_owed -= due;
        due as u128
    }

    pub fn until_next_move(self, moves_per_second: f64) -> Duration {
        Duration::from_secs_f64((1.0 - self.moves_owed).max(0.0) / moves_per_second)
    }
}
