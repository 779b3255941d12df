//! Which parts of the lessons the learner has finished by hand.

use super::part::{Lesson, Part};

/// For each of the eight chapters that earlier releases had, the parts that teach the same.
const PARTS_OF_OLD_CHAPTERS: [&[u8]; 8] =
    [&[1], &[2], &[3], &[16, 17], &[5], &[9, 10], &[11], &[8]];

/// A bit for each part's id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PartsDone(u64);

impl PartsDone {
    /// `old_chapters` is how many chapters an earlier release's learner had got through.
    pub fn new(ids: impl IntoIterator<Item = u8>, old_chapters: usize) -> Self {
        let carried_over = PARTS_OF_OLD_CHAPTERS.into_iter().take(old_chapters).flatten().copied();
        let parts = ids.into_iter().chain(carried_over).filter_map(Part::with_id);
        Self(parts.fold(0, |bits, part| bits | 1 << part.id))
    }

    pub fn has(self, part: Part) -> bool {
        self.0 >> part.id & 1 == 1
    }

    pub fn count(self, lesson: Lesson) -> usize {
        lesson.parts().iter().filter(|&&part| self.has(part)).count()
    }

    /// The first part still to be done, looking on from `finished` and then from the start.
    pub fn next_to_do(self, lesson: Lesson, finished: Option<Part>) -> Option<Part> {
        let (before, after) = lesson.parts().split_at(finished.map_or(0, Part::number));
        after.iter().chain(before).copied().find(|&part| !self.has(part))
    }
}
