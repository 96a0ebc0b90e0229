//! The bounds that let an endless or mistaken input be refused.

/// The longest list that is read.
pub const MAX_VALUES: usize = 1_000_000_000;
/// The most bytes in a word. No number needs nearly as many.
pub const MAX_WORD_BYTES: usize = 4 << 10;
/// The most lines of text above a list. More is taken for a file of some other kind.
pub const MAX_TITLE_LINES: usize = 20;
/// The most bytes in those lines.
pub const MAX_TITLE_BYTES: usize = 4 << 10;
/// The most bytes on end without a number.
pub const MAX_GAP_BYTES: u64 = 64 << 20;
/// The most bytes in a table's row, which is held in memory whole.
pub const MAX_ROW_BYTES: u64 = 2 << 20;
