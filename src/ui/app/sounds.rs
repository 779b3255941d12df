//! Chooses the sounds and their moments. It only listens.

use crate::play::Event;
use crate::sound::Sound;
use crate::ui::board::Motion;
use crate::ui::view::View;

/// Landings closer together than this are heard as one.
const BY_HAND_SECONDS: f64 = 0.03;
/// Fast playback is thinned to a quiet patter.
const PLAYBACK_SECONDS: f64 = 0.15;
const PATTER_VOLUME: f32 = 0.55;

pub struct Sounds {
    /// Takes a sound and its volume.
    pub speaker: Box<dyn FnMut(Sound, f32)>,
    last_landing: f64,
    /// It waits for the disk that earned it to land.
    fanfare: Option<Sound>,
}

impl Default for Sounds {
    /// Silent, until it is given a speaker.
    fn default() -> Self {
        Self { speaker: Box::new(|_, _| {}), last_landing: f64::NEG_INFINITY, fanfare: None }
    }
}

impl Sounds {
    pub fn play(&mut self, sound: Sound, view: View<'_>, share: f32) {
        // The ear hears a square law as even steps.
        let volume = (f32::from(view.settings.volume_percent) / 100.0).powi(2) * share;
        if !view.settings.muted && volume > 0.0 {
            (self.speaker)(sound, volume);
        }
    }

    pub fn hear(&mut self, event: &Event, view: View<'_>) {
        match *event {
            Event::PickedUp => self.play(Sound::PickUp, view, 1.0),
            Event::Refused => self.play(Sound::Refusal, view, 1.0),
            Event::CameHome(_) => self.fanfare = Some(Sound::Home),
            Event::Won { perfect } => {
                self.fanfare = Some(if perfect { Sound::PerfectWin } else { Sound::Win });
            }
            Event::Moved { .. } | Event::AttemptChanged => self.fanfare = None,
            _ => {}
        }
    }

    pub fn follow(&mut self, motion: &mut Motion, view: View<'_>, now: f64) {
        let play = view.play;
        let disks = motion.position().disks();
        let is_playback = play.next_move_in().is_some();
        let gap = if is_playback { PLAYBACK_SECONDS } else { BY_HAND_SECONDS };
        if let Some(disk) = motion.landed.take().filter(|_| now - self.last_landing >= gap) {
            let is_patter = play.is_solving() && play.moves_per_second() * gap > 1.0;
            self.play(
                Sound::Landing { disk, disks },
                view,
                if is_patter { PATTER_VOLUME } else { 1.0 },
            );
            self.last_landing = now;
        }
        if let Some(fanfare) = self.fanfare.take_if(|_| !motion.is_moving()) {
            self.play(fanfare, view, 1.0);
        }
    }
}
