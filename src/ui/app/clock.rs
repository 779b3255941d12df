//! The time between frames, and when the next one is due.

use std::time::Duration;

use eframe::egui::Context;
use jiff::civil::DateTime;

use crate::play::Visible;

/// After this long without a command, speed play draws only every other tenth of a second. Each
/// frame is the whole window, which is costly under software OpenGL.
const HANDS_OFF_SECONDS: f64 = 3.0;

pub struct Clock {
    /// Seconds since the window opened.
    pub now: f64,
    /// The same, from before egui sees it. egui's own time stands still while the window is hidden.
    pub system_time: f64,
    pub last_command_at: f64,
    has_begun: bool,
    pub local_time: Box<dyn Fn() -> DateTime>,
}

impl Clock {
    pub fn new(local_time: Box<dyn Fn() -> DateTime>) -> Self {
        Self { now: 0.0, system_time: 0.0, last_command_at: 0.0, has_begun: false, local_time }
    }

    /// Returns the time since the last frame. Before the first there was only loading, which must
    /// not count against a set's time limit.
    pub fn advance(&mut self, ctx: &Context) -> Duration {
        let now = ctx.input(|input| input.time).max(self.system_time);
        let elapsed = Duration::try_from_secs_f64(now - self.now).unwrap_or_default();
        self.now = now;
        if std::mem::replace(&mut self.has_begun, true) { elapsed } else { Duration::ZERO }
    }

    /// How long until the passing of time changes anything on the screen.
    pub fn next_frame_in(&self, play: Visible<'_>) -> Option<Duration> {
        let tick_millis = match self.now - self.last_command_at {
            _ if !play.conditions().speed_play => 1000,
            ..HANDS_OFF_SECONDS => 100,
            _ => 200,
        };
        let tick = play.time().filter(|_| play.clock_runs()).map(|time| {
            let to_tick = tick_millis + 1 - time.subsec_millis() % tick_millis;
            Duration::from_millis(to_tick.into())
        });
        let ghost = play.ghost().and_then(|(_, next)| next);
        [tick, play.next_move_in(), ghost].into_iter().flatten().min()
    }
}
