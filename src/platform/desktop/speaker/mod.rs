//! Plays sounds on a thread of its own, so that no sound system can hold up a frame. Nothing is
//! opened before the first sound, and all is closed again soon after the last.

mod mixer;
#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod output;
#[cfg(target_os = "linux")]
#[path = "pulse.rs"]
mod output;

use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Instant;

use crate::sound::Sound;
use mixer::{Mixer, Order};

/// Sounds that wait for a system that does not answer are dropped beyond this many.
const WAITING_SOUNDS: usize = 16;

#[derive(Default)]
pub struct Speaker(Option<SyncSender<Order>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: f32) {
        let orders = self.0.get_or_insert_with(|| {
            let (orders, inbox) = mpsc::sync_channel(WAITING_SOUNDS);
            thread::spawn(move || {
                // A failure is silence, and the next sound tries again.
                while let Ok(first) = inbox.recv() {
                    _ = output::run(&mut Mixer::new(first, &inbox));
                }
            });
            orders
        });
        _ = orders.try_send(Order { sound, volume, given: Instant::now() });
    }
}
