//! How many students have each score, as the measures of a bar chart.

/// The number of bars: one for each ten points, and one for a full score.
const BARS: usize = 11;

/// The picture's measures. It is as wide as a phone, so that its text is never shrunk.
const BAR_SPACING: usize = 33;
const TALLEST_BAR: usize = 90;
const TEXT_HEIGHT: usize = 18;
pub const BAR_WIDTH: usize = 27;
pub const WIDTH: usize = BARS * BAR_SPACING;
/// The line on which the bars stand, from the top.
pub const BASE: usize = TEXT_HEIGHT + TALLEST_BAR;
pub const HEIGHT: usize = BASE + TEXT_HEIGHT;

/// One bar, which may have no height.
pub struct Bar {
    /// The scores that it counts.
    pub label: String,
    pub count: usize,
    pub middle: usize,
    pub height: usize,
}

/// The bars for these scores, from left to right.
pub fn bars(scores: &[u32]) -> Vec<Bar> {
    let mut counts = [0; BARS];
    for &score in scores {
        counts[score as usize / 10] += 1;
    }
    let most = counts.iter().copied().fold(1, usize::max);
    let bar = |(index, count): (usize, usize)| Bar {
        label: match index * 10 {
            100 => "100".into(),
            from => format!("{from}+"),
        },
        count,
        middle: index * BAR_SPACING + BAR_SPACING / 2,
        height: (count * TALLEST_BAR).div_ceil(most),
    };
    counts.into_iter().enumerate().map(bar).collect()
}
