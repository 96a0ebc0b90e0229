//! Chooses the few cats of a long row that are drawn for one group.

use crate::problems::meow::answer::Group;

/// The fewest columns that show any group: its first cat and both neighbours of that, a gap, and
/// its last cat and the one beyond.
pub const FEWEST_COLUMNS: usize = 6;

/// The cat in each of `columns` columns, for a row of `len` cats that is longer than that.
///
/// Both ends of the group are among them, and the cats next to those. If the whole group does not
/// fit, one column is `None`, and stands for the cats in its middle.
pub fn cats_around(group: Group, len: usize, columns: usize) -> Vec<Option<usize>> {
    let start = group.span().start().saturating_sub(1);
    let end = len.min(group.span().end() + 2);
    if let Some(spare) = columns.checked_sub(end - start) {
        let start = start.saturating_sub(spare / 2).min(len - columns);
        return (start..start + columns).map(Some).collect();
    }
    // If the cats do not divide evenly, the end where the group starts gets one more.
    let cats = columns - 1;
    let on_the_left = if group.first < group.last {
        cats.div_ceil(2)
    } else {
        cats / 2
    };
    let on_the_right = cats - on_the_left;

    let mut chosen: Vec<Option<usize>> = (start..start + on_the_left).map(Some).collect();
    chosen.push(None);
    chosen.extend((end - on_the_right..end).map(Some));
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_group_shows_its_ends_and_their_neighbours() {
        const LEN: usize = 20;
        for first in 0..LEN {
            for last in 0..LEN {
                for columns in FEWEST_COLUMNS..=13 {
                    let chosen = cats_around(Group { first, last }, LEN, columns);
                    assert_eq!(chosen.len(), columns);
                    assert!(chosen.iter().flatten().is_sorted_by(|a, b| a < b));
                    assert!(chosen.iter().flatten().all(|&cat| cat < LEN));

                    let beyond = if first < last {
                        last + 1
                    } else {
                        last.saturating_sub(1)
                    };
                    for cat in [first.saturating_sub(1), first, first + 1, last, beyond] {
                        let is_shown = cat == LEN || chosen.contains(&Some(cat));
                        assert!(is_shown, "{first} to {last}: {chosen:?}");
                    }
                }
            }
        }
    }
}
