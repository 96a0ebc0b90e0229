//! Where a grouping cuts the row.

/// The leftmost cat of each group. One bit a cat mostly stays in the cache, though the groups come
/// in any order.
pub struct GroupStarts(Vec<u64>);

impl GroupStarts {
    /// No groups yet, among this many cats.
    pub fn new(cats: usize) -> GroupStarts {
        GroupStarts(vec![0; cats / 64 + 1])
    }

    #[inline(always)]
    pub fn insert(&mut self, cat: usize) {
        self.0[cat / 64] |= 1 << (cat % 64);
    }

    #[inline(always)]
    pub fn contains(&self, cat: usize) -> bool {
        self.0[cat / 64] >> (cat % 64) & 1 == 1
    }

    /// The starts from left to right, and then `end`.
    pub fn bounds(&self, end: usize) -> Vec<usize> {
        let count: usize = self.0.iter().map(|word| word.count_ones() as usize).sum();
        let mut bounds = Vec::with_capacity(count + 1);
        for (i, mut word) in self.0.iter().copied().enumerate() {
            bounds.extend((0..word.count_ones()).map(|_| {
                let cat = 64 * i + word.trailing_zeros() as usize;
                word &= word - 1;
                cat
            }));
        }
        bounds.push(end);
        bounds
    }
}
