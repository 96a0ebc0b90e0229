//! The lines in which a changed source differs from the student's.

/// One stretch of lines that is replaced by another. Either may be empty.
pub struct Difference<'a> {
    /// How many lines at the top are the same in both.
    pub above: usize,
    pub removed: Vec<&'a str>,
    pub added: Vec<&'a str>,
    old: Vec<&'a str>,
}

/// What a change does to a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Kept,
    Removed,
    Added,
}

/// One line of a difference, as it is shown.
pub struct DifferenceLine<'a> {
    pub side: Side,
    /// In the student's source, from 1. An added line has none.
    pub number: Option<usize>,
    pub text: &'a str,
}

impl<'a> Difference<'a> {
    /// The stretch from the first line in which the two texts differ to the last.
    pub fn between(old: &'a str, new: &'a str) -> Self {
        let old: Vec<&str> = old.lines().collect();
        let new: Vec<&str> = new.lines().collect();
        let above = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let from_end = old[above..].iter().rev().zip(new[above..].iter().rev());
        let below = from_end.take_while(|(a, b)| a == b).count();
        Difference {
            above,
            removed: old[above..old.len() - below].to_vec(),
            added: new[above..new.len() - below].to_vec(),
            old,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.removed.is_empty() && self.added.is_empty()
    }

    /// The lines to show, with up to `context` unchanged ones on either side.
    pub fn lines(&self, context: usize) -> Vec<DifferenceLine<'a>> {
        let old_line = |side, index: usize| DifferenceLine {
            side,
            number: Some(index + 1),
            text: self.old[index],
        };
        let new_line = |&text| DifferenceLine {
            side: Side::Added,
            number: None,
            text,
        };
        let end = self.above + self.removed.len();
        let mut lines = Vec::new();
        lines.extend(
            (self.above.saturating_sub(context)..self.above).map(|it| old_line(Side::Kept, it)),
        );
        lines.extend((self.above..end).map(|it| old_line(Side::Removed, it)));
        lines.extend(self.added.iter().map(new_line));
        lines.extend(
            (end..self.old.len())
                .take(context)
                .map(|it| old_line(Side::Kept, it)),
        );
        lines
    }
}
