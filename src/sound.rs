//! The game's sounds, as samples. Each is a few bars of wood, struck once.

use std::f32::consts::TAU;

/// The overtones of a wooden bar: each one's pitch and strength, against the lowest.
const OVERTONES: [(f32, f32); 3] = [(1.0, 1.0), (2.76, 0.3), (5.4, 0.09)];
/// A softer start than this would not sound struck, and a harder one would click.
const ATTACK_SECONDS: f32 = 0.002;
/// A strike is followed until it has faded this many times by e.
const FADES: f32 = 7.0;
const SMALLEST_DISK_HERTZ: f32 = 620.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    PickUp,
    Landing {
        disk: u8,
        disks: u8,
    },
    Refusal,
    /// The largest disk has reached its goal.
    Home,
    Win,
    PerfectWin,
}

struct Strike {
    begins: f32,
    hertz: f32,
    strength: f32,
    /// The seconds in which it fades by e.
    ring: f32,
}

impl Sound {
    fn strikes(self) -> Vec<Strike> {
        let strike = |begins, hertz, strength, ring| Strike { begins, hertz, strength, ring };
        let tune = |notes: &[f32], ring: f32| -> Vec<Strike> {
            (0_u8..)
                .zip(notes)
                .map(|(at, &hertz)| strike(0.12 + f32::from(at) * 0.1, hertz, 0.26, ring))
                .collect()
        };
        match self {
            Self::PickUp => vec![strike(0.0, 980.0, 0.16, 0.012)],
            Self::Landing { disk, disks } => {
                // Three semitones a disk, or less where that would pass what small speakers can play.
                let step = (21.0 / f32::from(disks.max(2) - 1)).min(3.0);
                let semitones = f32::from(disk - 1) * step;
                let hertz = SMALLEST_DISK_HERTZ * (-semitones / 12.0).exp2();
                vec![strike(0.0, hertz, 0.5, 0.022 + semitones * 0.0009)]
            }
            Self::Refusal => {
                vec![strike(0.0, 196.0, 0.36, 0.024), strike(0.095, 165.0, 0.36, 0.03)]
            }
            Self::Home => tune(&[1046.5], 0.1),
            Self::Win => tune(&[523.3, 659.3], 0.08),
            Self::PerfectWin => tune(&[523.3, 659.3, 784.0, 1046.5, 1318.5], 0.12),
        }
    }

    /// One channel, at so many samples a second. A `volume` of 1 never reaches full scale.
    pub fn samples(self, rate: u32, volume: f32) -> Vec<f32> {
        let mut samples = Vec::new();
        let rate = rate as f32;
        for Strike { begins, hertz, strength, ring } in self.strikes() {
            let [first, end] =
                [begins, begins + ring * FADES].map(|seconds| (seconds * rate) as usize);
            samples.resize(end.max(samples.len()), 0.0);
            for (index, sample) in samples[first..end].iter_mut().enumerate() {
                let age = index as f32 / rate;
                // Higher overtones die sooner.
                let tone = |&(pitch, share): &(f32, f32)| {
                    share * (TAU * hertz * pitch * age).sin() * (-age * pitch.sqrt() / ring).exp()
                };
                *sample += volume
                    * strength
                    * (age / ATTACK_SECONDS).min(1.0)
                    * OVERTONES.iter().map(tone).sum::<f32>();
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_short_and_soft_and_ends_in_silence() {
        let landings = [1, 64].map(|disk| Sound::Landing { disk, disks: 64 });
        for sound in [Sound::PickUp, Sound::Refusal, Sound::Home, Sound::Win, Sound::PerfectWin]
            .into_iter()
            .chain(landings)
        {
            let samples = sound.samples(48_000, 1.0);
            let peak = samples.iter().fold(0.0_f32, |peak, it| peak.max(it.abs()));
            assert!((0.1..0.8).contains(&peak) && samples.len() < 72_000, "{sound:?}");
            assert!(samples[0] == 0.0 && samples.last().unwrap().abs() < 0.001, "{sound:?}");
        }
    }

    #[test]
    fn a_larger_disk_lands_lower() {
        let crossings = |disk| {
            let samples = Sound::Landing { disk, disks: 8 }.samples(48_000, 1.0);
            samples[..6000].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
        };
        assert!((1..8).all(|disk| crossings(disk) > crossings(disk + 1)));
    }
}
