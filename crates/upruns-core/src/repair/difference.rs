//! The lines in which a changed source differs from the student's.

use similar::{Algorithm, DiffOp, DiffTag};

/// Two stretches with up to this many lines between them may be one statement that has moved.
const NEAR: usize = 3;

/// The stretches of lines that are removed, added or replaced.
pub struct Difference<'a> {
    old: Vec<&'a str>,
    new: Vec<&'a str>,
    /// The stretches in order, with those that stay the same.
    stretches: Vec<DiffOp>,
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
    /// In the student's source, from 1. An added line has none, nor have the dots that stand for
    /// the lines between two places.
    pub number: Option<usize>,
    pub text: &'a str,
}

impl<'a> Difference<'a> {
    pub fn between(old: &'a str, new: &'a str) -> Self {
        let (old, new) = (Vec::from_iter(old.lines()), Vec::from_iter(new.lines()));
        let stretches = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
        Difference {
            old,
            new,
            stretches,
        }
    }

    fn changed(&self) -> impl Iterator<Item = &DiffOp> {
        self.stretches
            .iter()
            .filter(|it| it.tag() != DiffTag::Equal)
    }

    /// Whether lines are added, and none of the student's is changed.
    pub fn only_adds(&self) -> bool {
        self.changed().all(|it| it.tag() == DiffTag::Insert)
    }

    /// How many of the student's lines are changed. A place where lines are added counts as one.
    pub fn size(&self) -> usize {
        self.changed().map(|it| it.old_range().len().max(1)).sum()
    }

    /// The number of each line that is changed, and of a neighbour for each place where lines are
    /// added.
    pub fn touched_lines(&self) -> Vec<usize> {
        let mut lines = Vec::new();
        for stretch in self.changed() {
            let old = stretch.old_range();
            match old.is_empty() {
                true => lines.push(self.neighbour(old.start)),
                false => lines.extend(old.start + 1..=old.end),
            }
        }
        lines.dedup();
        lines
    }

    /// The line to name for an addition that has `above` lines above it. That is the last of those,
    /// unless it is blank, or the added lines have moved up from a little further down.
    fn neighbour(&self, above: usize) -> usize {
        let is_blank = above == 0 || self.old[above - 1].trim().is_empty();
        let has_moved_up = self.changed().any(|it| {
            it.tag() == DiffTag::Delete && (above..=above + NEAR).contains(&it.old_range().start)
        });
        match (is_blank || has_moved_up) && above < self.old.len() {
            true => above + 1,
            false => above,
        }
    }

    /// The lines to show, with up to `context` unchanged ones on either side of each place.
    pub fn lines(&self, context: usize) -> Vec<DifferenceLine<'a>> {
        let unnumbered = |side, text| DifferenceLine {
            side,
            number: None,
            text,
        };
        let mut lines = Vec::new();
        for place in similar::group_diff_ops(self.stretches.clone(), context) {
            if !lines.is_empty() {
                lines.push(unnumbered(Side::Kept, "..."));
            }
            for stretch in place {
                let is_kept = stretch.tag() == DiffTag::Equal;
                lines.extend(stretch.old_range().map(|index| DifferenceLine {
                    side: if is_kept { Side::Kept } else { Side::Removed },
                    number: Some(index + 1),
                    text: self.old[index],
                }));
                if !is_kept {
                    let added = &self.new[stretch.new_range()];
                    lines.extend(added.iter().map(|text| unnumbered(Side::Added, text)));
                }
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter of the two texts stands for a line.
    fn touched(old: &str, new: &str) -> Vec<usize> {
        let spread = |text: &str| String::from_iter(text.chars().flat_map(|line| [line, '\n']));
        Difference::between(&spread(old), &spread(new)).touched_lines()
    }

    #[test]
    fn every_changed_line_is_named_and_none_between_them() {
        assert_eq!(touched("abcdefg", "aXcdeYZ"), [2, 6, 7]);
        assert_eq!(touched("abcd", "acd"), [2]);
        assert_eq!(touched("abcd", "acbd"), [2, 3]);
    }

    #[test]
    fn an_added_line_is_told_by_a_neighbour_that_has_text() {
        assert_eq!(touched("abc", "abXc"), [2]);
        assert_eq!(touched("a c", "a Xc"), [3]);
        assert_eq!(touched("abc", "Xabc"), [1]);
    }

    #[test]
    fn places_that_lie_apart_are_shown_with_a_gap_between_them() {
        let difference = Difference::between("a\nb\nc\nd\ne\nf\n", "X\nb\nc\nd\ne\nY\n");
        let shown = difference.lines(1).into_iter().map(|line| line.text);
        assert_eq!(Vec::from_iter(shown), ["a", "X", "b", "...", "e", "f", "Y"]);
    }
}
