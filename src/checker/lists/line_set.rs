use std::ops::Range;

/// A set of line numbers, at one bit a line.
#[derive(Debug, Default)]
pub struct LineSet(Vec<u64>);

impl LineSet {
    pub fn insert(&mut self, line: u32) {
        let word = (line / u64::BITS) as usize;
        if word >= self.0.len() {
            self.0.resize(word + 1, 0);
        }
        self.0[word] |= 1 << (line % u64::BITS);
    }

    pub fn remove(&mut self, line: u32) {
        if let Some(word) = self.0.get_mut((line / u64::BITS) as usize) {
            *word &= !(1 << (line % u64::BITS));
        }
    }

    pub fn within(&self, lines: Range<u32>) -> impl Iterator<Item = u32> + Clone {
        let end = lines.end.min((self.0.len() as u32).saturating_mul(u64::BITS));
        (lines.start..end)
            .filter(|line| self.0[(line / u64::BITS) as usize] >> (line % u64::BITS) & 1 == 1)
    }
}
