//! The column of a sheet that takes the marks, and the numbers in it.

/// Where the marks go, and how they are scaled and spelt.
pub struct MarkColumn {
    pub index: usize,
    maximum: f64,
    has_decimal_comma: bool,
}

impl MarkColumn {
    /// `None` unless the cell `maximum` is a number above 0.
    pub fn new(index: usize, maximum: &str) -> Option<Self> {
        Some(MarkColumn {
            index,
            maximum: number(maximum).filter(|&number| number > 0.0)?,
            has_decimal_comma: maximum.rfind(',') > maximum.rfind('.'),
        })
    }

    /// A score out of 100 as a mark. It has two decimals, as both platforms' own marks do.
    pub fn mark(&self, score: u32) -> String {
        let hundredths = (f64::from(score) * self.maximum).round();
        // Moodle skips a mark above the maximum, which may have more decimals.
        let mark = match hundredths / 100.0 {
            mark if mark > self.maximum => self.maximum.to_string(),
            mark => format!("{mark:.2}"),
        };
        if self.has_decimal_comma {
            mark.replace('.', ",")
        } else {
            mark
        }
    }

    /// Whether a cell is empty, or holds a mark that this column allows.
    pub fn admits(&self, cell: &str) -> bool {
        cell.is_empty() || number(cell).is_some_and(|mark| mark <= self.maximum)
    }
}

/// The number in a cell. As in Canvas's importer, the last point or comma starts the decimals.
pub fn number(cell: &str) -> Option<f64> {
    let (whole, decimals) = cell.rsplit_once(['.', ',']).unwrap_or((cell, ""));
    let whole = whole.replace(['.', ',', ' ', '\u{a0}'], "");
    let mut digits = whole.bytes().chain(decimals.bytes());
    if !digits.all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    format!("{whole}.{decimals}").parse().ok()
}
