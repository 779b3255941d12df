//! Adds up the sounds that are ringing.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::sound::Sound;

/// A sound this late would belong to nothing on the screen.
const TOO_LATE: Duration = Duration::from_secs(1);
/// The output stays open this long after a sound, so that the next one of a game comes at once.
const LINGER: Duration = Duration::from_secs(3);

pub struct Order {
    pub sound: Sound,
    pub volume: f32,
    pub given: Instant,
}

pub struct Mixer<'a> {
    first: Option<Order>,
    inbox: &'a Receiver<Order>,
    ringing: VecDeque<f32>,
    last_rang: Instant,
}

impl<'a> Mixer<'a> {
    pub fn new(first: Order, inbox: &'a Receiver<Order>) -> Self {
        Self { first: Some(first), inbox, ringing: VecDeque::new(), last_rang: Instant::now() }
    }

    /// The next samples, or none once it is time to rest.
    pub fn next_samples(&mut self, count: usize, rate: u32) -> Option<Vec<f32>> {
        let orders = self.first.take().into_iter().chain(self.inbox.try_iter());
        for order in orders.filter(|order| order.given.elapsed() < TOO_LATE) {
            let samples = order.sound.samples(rate, order.volume);
            self.ringing.resize(samples.len().max(self.ringing.len()), 0.0);
            self.ringing.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
        }
        if !self.ringing.is_empty() {
            self.last_rang = Instant::now();
        }
        let next = |_| self.ringing.pop_front().map_or(0.0, f32::tanh);
        (self.last_rang.elapsed() < LINGER).then(|| (0..count).map(next).collect())
    }
}
