//! How the picture catches up with the game. Where a disk is drawn is a pure function of time.

use std::f32::consts::PI;

use eframe::egui::lerp;

use super::layout::{Spot, clear_height, swing_height};
use crate::puzzle::Position;

/// How long a disk takes from the foot of one peg to the foot of the next.
pub const MOVE_SECONDS: f32 = 0.36;

/// The way from one spot to another: up the peg, across above the pegs, and down.
struct Path {
    from: Spot,
    to: Spot,
    clear: f32,
    swing: f32,
}

impl Path {
    fn new(from: Spot, to: Spot, disks: u8) -> Self {
        let clear = clear_height(disks);
        let swing = if from.y < clear && to.y < clear { swing_height(disks) } else { 0.0 };
        Self { from, to, clear, swing }
    }

    fn is_vertical(&self) -> bool {
        (self.from.x - self.to.x).abs() < 1e-4
    }

    /// The lengths of the rise, the crossing and the fall. A peg's height counts as 1.
    fn parts(&self) -> [f32; 3] {
        if self.is_vertical() {
            return [(self.to.y - self.from.y).abs() / self.clear, 0.0, 0.0];
        }
        let depth = |spot: Spot| (1.0 - spot.y / self.clear).max(0.0);
        let climb = (self.from.y.max(self.clear) - self.to.y.max(self.clear)) / self.clear;
        [depth(self.from), ((self.from.x - self.to.x) * 1.4).hypot(climb), depth(self.to)]
    }

    fn length(&self) -> f32 {
        self.parts().iter().sum()
    }

    fn at(&self, share: f32) -> Spot {
        let Self { from, to, clear, swing } = *self;
        let [rise, crossing, _] = self.parts();
        let gone = share * self.length();
        if self.is_vertical() {
            Spot { x: to.x, y: lerp(from.y..=to.y, share) }
        } else if gone <= rise {
            Spot { x: from.x, y: from.y + gone * clear }
        } else if gone < rise + crossing {
            let angle = (gone - rise) / crossing * PI;
            let across = (1.0 - angle.cos()) / 2.0;
            let y = lerp(from.y.max(clear)..=to.y.max(clear), across) + swing * angle.sin();
            Spot { x: lerp(from.x..=to.x, across), y }
        } else {
            Spot { x: to.x, y: to.y + (self.length() - gone) * clear }
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Flight {
    disk: u8,
    from: Spot,
    starts: f64,
    seconds: f32,
}

#[derive(Clone, Debug)]
pub struct Motion {
    position: Position,
    held: Option<(u8, Spot)>,
    flights: Vec<Flight>,
    /// The latest disk to come to rest, until that has been heard.
    pub landed: Option<u8>,
}

impl Motion {
    pub fn at_rest(position: Position) -> Self {
        Self { position, held: None, flights: Vec::new(), landed: None }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// Heads for `position`, with one disk perhaps held at a spot. One move is flown, taking about
    /// `seconds` after `delay`. Any greater change is a jump, since no single flight would be true.
    pub fn follow(
        &mut self,
        position: Position,
        held: Option<(u8, Spot)>,
        now: f64,
        seconds: f32,
        delay: f32,
    ) {
        let moved = self.position.move_to(position).map(|step| step.disk);
        let disk_of = |held: Option<(u8, Spot)>| held.map(|(disk, _)| disk);
        if seconds <= 0.0 || (moved.is_none() && position != self.position) {
            let put_back = disk_of(self.held).filter(|_| held.is_none());
            let landed = self.position.largest_difference(position).or(put_back).or(self.landed);
            *self = Self { position, held, flights: Vec::new(), landed };
            return;
        }
        let changed_hands = [disk_of(self.held), disk_of(held)]
            .map(|disk| disk.filter(|_| disk_of(self.held) != disk_of(held)));
        let setting_out: Vec<(u8, Spot)> = changed_hands
            .into_iter()
            .chain([moved])
            .flatten()
            .map(|disk| (disk, self.spot(disk, now)))
            .collect();
        let ended =
            self.flights.extract_if(.., |flight| now >= flight.starts + f64::from(flight.seconds));
        let at_rest =
            ended.map(|flight| flight.disk).filter(|&disk| Some(disk) != disk_of(self.held));
        self.landed = at_rest.max().or(self.landed);
        self.position = position;
        self.held = held;
        for (disk, from) in setting_out {
            let length = Path::new(from, self.target(disk), position.disks()).length();
            let haste = if disk_of(held) == Some(disk) { 0.6 } else { 1.0 };
            let seconds = seconds * haste * (length / 3.0).sqrt().clamp(0.3, 1.0);
            self.flights.retain(|flight| flight.disk != disk);
            self.flights.push(Flight { disk, from, starts: now + f64::from(delay), seconds });
        }
    }

    fn target(&self, disk: u8) -> Spot {
        self.held
            .filter(|held| held.0 == disk)
            .map_or_else(|| Spot::resting(self.position, disk), |held| held.1)
    }

    pub fn spot(&self, disk: u8, now: f64) -> Spot {
        let target = self.target(disk);
        let Some(flight) = self.flights.iter().find(|flight| flight.disk == disk) else {
            return target;
        };
        match (now - flight.starts) as f32 / flight.seconds {
            1.0.. => target,
            share => Path::new(flight.from, target, self.position.disks())
                .at((1.0 - (share.max(0.0) * PI).cos()) / 2.0),
        }
    }

    /// Whether the disk is in the hand or in the air.
    pub fn is_loose(&self, disk: u8) -> bool {
        self.held.is_some_and(|held| held.0 == disk)
            || self.flights.iter().any(|flight| flight.disk == disk)
    }

    pub fn is_moving(&self) -> bool {
        !self.flights.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::layout::peg_height;
    use super::*;
    use crate::puzzle::{Peg, Rules};
    use crate::testing::{position, seeded};

    #[test]
    fn a_move_eases_out_of_its_peg_and_settles() {
        let mut motion = Motion::at_rest(position("AAA"));
        motion.follow(position("AAC"), None, 0.0, 1.0, 0.0);
        let height = |now| motion.spot(1, now).y;
        assert_eq!(motion.spot(1, 0.0), Spot { x: 0.0, y: 2.5 });
        assert!(height(0.05) - height(0.0) < (height(0.2) - height(0.15)) / 3.0);
        assert!(height(0.95) - height(1.0) < (height(0.8) - height(0.85)) / 3.0);
        assert_eq!(motion.spot(1, 1.0), Spot { x: 2.0, y: 0.5 });
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn however_it_is_interrupted_no_disk_jumps_or_passes_through_a_peg(
            letters in "[A-C]{1,8}|[A-C]{64}",
            events in proptest::collection::vec((0..3_usize, 0..3_usize, any::<bool>(), 0.0..0.4_f64), 1..30),
        ) {
            let mut here = position(&letters);
            let mut now = 0.0;
            let mut motion = Motion::at_rest(here);
            let disks = here.disks();
            for (from, to, hold, wait) in events {
                let from = Peg::from_index(from);
                let to = Peg::from_index(to);
                let held = here.top(from).filter(|_| hold).map(|disk| (disk, Spot { x: 0.7, y: clear_height(disks) }));
                if !hold && let Ok(step) = Rules::Classic.check(here, from, to) {
                    here = here.after(step);
                }
                let before: Vec<Spot> = (1..=disks).map(|disk| motion.spot(disk, now)).collect();
                motion.follow(here, held, now, MOVE_SECONDS, 0.0);
                for (disk, before) in (1..=disks).zip(before) {
                    let after = motion.spot(disk, now);
                    prop_assert!((after.x - before.x).abs() < 1e-3 && (after.y - before.y).abs() < 1e-3);
                    for spot in (0..20).map(|tick| motion.spot(disk, now + wait * f64::from(tick) / 19.0)) {
                        prop_assert!((spot.x - spot.x.round()).abs() < 1e-3 || spot.y - 0.5 > peg_height(disks), "{spot:?}");
                    }
                }
                now += wait;
            }
            motion.follow(here, None, now, MOVE_SECONDS, 0.0);
            prop_assert!((1..=disks).all(|disk| motion.spot(disk, now + 1.0) == Spot::resting(here, disk)));
        }
    }
}
