//! How the picture catches up with the game. Where a disk is drawn is a pure function of time.

use std::f32::consts::PI;

use eframe::egui::lerp;

use super::layout::{Spot, clear_height, swing_height};
use crate::puzzle::Position;

/// How long a disk takes from the foot of one peg to the foot of the next.
pub const MOVE_SECONDS: f32 = 0.36;
/// A tower that flies as one piece takes its time, since it stands for many moves.
pub const TOWER_SECONDS: f32 = 1.1;

/// The way from one spot to another: up the peg, across above the pegs, and down.
#[derive(Clone, Copy, Debug)]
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

/// The smallest disks in the air together. The path is that of the largest of them.
#[derive(Clone, Copy, Debug)]
struct TowerFlight {
    disks: u8,
    path: Path,
    starts: f64,
}

/// Slow at both ends.
fn eased(share: f32) -> f32 {
    (1.0 - (share.clamp(0.0, 1.0) * PI).cos()) / 2.0
}

#[derive(Clone, Debug)]
pub struct Motion {
    position: Position,
    held: Option<(u8, Spot)>,
    flights: Vec<Flight>,
    tower: Option<TowerFlight>,
    /// The latest disk to come to rest, until that has been heard.
    pub landed: Option<u8>,
}

impl Motion {
    pub fn at_rest(position: Position) -> Self {
        Self { position, held: None, flights: Vec::new(), tower: None, landed: None }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// Flies disks 1 to `disks` to `position` as one piece, if they are a tower both here and there,
    /// and no other disk has moved. Under a low `ceiling` they pass in front of the pegs.
    pub fn carry_tower(&mut self, position: Position, disks: u8, ceiling: f32, now: f64) {
        let is_tower = |position: Position| position.smallest(disks).tower_peg().is_some();
        let is_carried = is_tower(self.position)
            && is_tower(position)
            && self.position.largest_difference(position) == Some(disks);
        if !is_carried {
            return;
        }
        let [from, to] = [self.position, position].map(|it| Spot::resting(it, disks));
        let mut path = Path::new(from, to, position.disks());
        let highest = ceiling - f32::from(disks) + 0.3;
        path.clear = path.clear.min(highest - path.swing).max(from.y.max(to.y));
        let tower = Some(TowerFlight { disks, path, starts: now });
        *self = Self { tower, landed: self.landed, ..Self::at_rest(position) };
    }

    /// How many disks are in the air as one piece.
    pub fn flying_tower(&self) -> Option<u8> {
        self.tower.map(|tower| tower.disks)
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
        // Whatever happens next needs the tower to be down.
        let is_disturbed = position != self.position || held.is_some();
        let has_landed = |tower: &mut TowerFlight| {
            is_disturbed || now >= tower.starts + f64::from(TOWER_SECONDS)
        };
        self.landed = self.tower.take_if(has_landed).map(|tower| tower.disks).or(self.landed);
        let moved = self.position.move_to(position).map(|step| step.disk);
        let disk_of = |held: Option<(u8, Spot)>| held.map(|(disk, _)| disk);
        if seconds <= 0.0 || (moved.is_none() && position != self.position) {
            let put_back = disk_of(self.held).filter(|_| held.is_none());
            let landed = self.position.largest_difference(position).or(put_back).or(self.landed);
            *self = Self { position, held, flights: Vec::new(), tower: None, landed };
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
        if let Some(tower) = self.tower.filter(|tower| disk <= tower.disks) {
            let foot = tower.path.at(eased((now - tower.starts) as f32 / TOWER_SECONDS));
            return Spot { y: foot.y + f32::from(tower.disks - disk), ..foot };
        }
        let target = self.target(disk);
        let Some(flight) = self.flights.iter().find(|flight| flight.disk == disk) else {
            return target;
        };
        match (now - flight.starts) as f32 / flight.seconds {
            1.0.. => target,
            share => Path::new(flight.from, target, self.position.disks()).at(eased(share)),
        }
    }

    /// Whether the disk is in the hand or in the air.
    pub fn is_loose(&self, disk: u8) -> bool {
        self.held.is_some_and(|held| held.0 == disk)
            || self.flights.iter().any(|flight| flight.disk == disk)
    }

    pub fn is_moving(&self) -> bool {
        !self.flights.is_empty() || self.tower.is_some()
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

    #[test]
    fn a_tower_flies_in_one_piece_under_the_ceiling_and_over_the_other_disks() {
        for (before, after, disks) in
            [("AAAA", "CCCC", 4), ("BBAA", "BBCC", 2), ("ABBB", "AAAA", 3)]
        {
            let ceiling = clear_height(4) + swing_height(4) + 0.55;
            let mut motion = Motion::at_rest(position(before));
            motion.carry_tower(position(after), disks, ceiling, 0.0);
            assert_eq!(motion.spot(disks, 0.0), Spot::resting(position(before), disks));
            for now in (0..=22).map(|tick| f64::from(tick) * 0.05) {
                let foot = motion.spot(disks, now);
                let top = motion.spot(1, now);
                assert_eq!(top, Spot { x: foot.x, y: foot.y + f32::from(disks - 1) });
                assert!(top.y + 0.5 <= ceiling);
                let is_on_a_peg = (foot.x - foot.x.round()).abs() < 1e-3;
                assert!(is_on_a_peg || foot.y - 0.5 > f32::from(4 - disks), "{foot:?}");
            }
            motion.follow(position(after), None, 1.2, MOVE_SECONDS, 0.0);
            assert_eq!((motion.is_moving(), motion.landed), (false, Some(disks)));
        }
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
