//! The problems, each in its own folder. No code outside this module knows anything about one.

mod dictator;
mod meow;
#[cfg(test)]
pub(crate) mod testing;

use crate::judge::Problem;

/// Safe Dictator Sort.
pub const DICTATOR: &dyn Problem = &dictator::Dictator;
/// The largest queue of cat groups.
pub const MEOW: &dyn Problem = &meow::Meow;
/// Every problem, in the order in which they are offered.
pub const ALL: [&dyn Problem; 2] = [DICTATOR, MEOW];

/// The problem with this name on the command line.
pub fn named(name: &str) -> Option<&'static dyn Problem> {
    ALL.into_iter().find(|problem| problem.facts().name == name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{format, orderings};

    #[test]
    fn the_samples_have_their_published_answers() {
        let answers = |problem: &dyn Problem| -> Vec<String> {
            let samples = problem.facts().samples.iter();
            samples
                .map(|values| format::answer(&problem.answer(values)))
                .collect()
        };
        assert_eq!(
            answers(DICTATOR),
            [
                "5\n3 4\n1\n",
                "5\n3 4\n2\n1\n",
                "1\n1\n1\n",
                "2 4 5 7\n1 3\n"
            ]
        );
        assert_eq!(answers(MEOW), ["1 3 2\n", "1 4 2 3\n", "1 2 3 4 5 6\n"]);
    }

    #[test]
    fn the_points_add_up_to_100() {
        for facts in ALL.map(Problem::facts) {
            assert_eq!(facts.groups.iter().map(|g| g.points).sum::<u32>(), 100);
        }
    }

    #[test]
    fn every_shape_is_valid_at_any_length() {
        for problem in ALL {
            let allowed = problem.facts().values;
            for shape in problem.shapes() {
                // The longest has more values than there are different ones in `dictator`.
                for n in (1..70).chain([1_000_003]) {
                    let values = shape.values(n, n as u64);
                    assert_eq!(values.len(), n, "{}", shape.name);
                    let in_range = |value| (1..=allowed.largest(n)).contains(value);
                    assert!(values.iter().all(in_range), "{}", shape.name);
                    assert!(allowed.can_tie() || !orderings::has_ties(&values));
                }
            }
        }
    }

    #[test]
    fn every_mistakes_edit_has_one_place_to_go() {
        for problem in ALL {
            let edits = problem
                .mistakes()
                .iter()
                .filter_map(|mistake| mistake.cpp_edit);
            for (right, _) in edits {
                let places = problem.facts().solutions.cpp.matches(right);
                assert_eq!(places.count(), 1, "{right}");
            }
        }
    }
}
