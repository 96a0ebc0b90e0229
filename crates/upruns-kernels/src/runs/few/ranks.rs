//! Finds the ranks of a few known values, by a hash table without collisions.

/// The table has 2^SLOT_BITS slots. With 256 of them, most multipliers keep 16 values apart.
const SLOT_BITS: u32 = 8;
const SLOTS: usize = 1 << SLOT_BITS;
/// An odd number with well-mixed bits. Its powers are the multipliers that are tried.
const FIRST_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Each known value has a slot to itself, so a look-up is one product and one comparison.
pub struct RankTable {
    multiplier: u64,
    /// The value in each slot. An unused slot holds one that does not hash to it.
    values: [i64; SLOTS],
    ranks: [u8; SLOTS],
}

impl Default for RankTable {
    fn default() -> RankTable {
        RankTable::new(&[])
    }
}

impl RankTable {
    /// A table of a few distinct values, given by rank.
    pub fn new(distinct: &[i64]) -> RankTable {
        let mut multiplier = FIRST_MULTIPLIER;
        loop {
            if let Some(table) = RankTable::with_multiplier(distinct, multiplier) {
                return table;
            }
            multiplier = multiplier.wrapping_mul(FIRST_MULTIPLIER);
        }
    }

    /// `None` if two values would share a slot.
    fn with_multiplier(distinct: &[i64], multiplier: u64) -> Option<RankTable> {
        let mut table = RankTable {
            multiplier,
            values: [0; SLOTS],
            ranks: [0; SLOTS],
        };
        // With any odd multiplier, 0 hashes to the first slot and `i64::MIN` to the middle one.
        table.values[0] = i64::MIN;
        for (rank, &value) in distinct.iter().enumerate() {
            let slot = table.slot(value);
            let is_taken = table.slot(table.values[slot]) == slot;
            if is_taken {
                return None;
            }
            table.values[slot] = value;
            table.ranks[slot] = rank as u8;
        }
        Some(table)
    }

    /// Writes each value's rank to `ranks`, and tells whether all the values are known.
    #[inline(always)]
    pub fn look_up<T: Copy + Into<i64>>(&self, values: &[T], ranks: &mut [u8]) -> bool {
        for (rank, &value) in ranks.iter_mut().zip(values) {
            let value = value.into();
            let slot = self.slot(value);
            if self.values[slot] != value {
                return false;
            }
            *rank = self.ranks[slot];
        }
        true
    }

    #[inline(always)]
    fn slot(&self, value: i64) -> usize {
        ((value as u64).wrapping_mul(self.multiplier) >> (u64::BITS - SLOT_BITS)) as usize
    }
}
