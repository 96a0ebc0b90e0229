//! One folder a problem. Nothing outside this module names one.

mod dictator;
mod meow;
#[cfg(test)]
pub(crate) mod testing;

use crate::judge::Problem;

pub const DICTATOR: &dyn Problem = &dictator::Dictator;
pub const MEOW: &dyn Problem = &meow::Meow;
pub const ALL: [&dyn Problem; 2] = [DICTATOR, MEOW];

/// The problem with this name on the command line.
pub fn named(name: &str) -> Option<&'static dyn Problem> {
    ALL.into_iter().find(|problem| problem.facts().name == name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::orderings;

    #[test]
    fn the_samples_have_their_published_answers() {
        let answers = ALL.map(|problem| {
            let samples = problem.facts().samples.iter();
            format!("{:?}", Vec::from_iter(samples.map(|it| problem.answer(it))))
        });
        let published = [
            "[[[5], [3, 4], [1]], [[5], [3, 4], [2], [1]], [[1], [1], [1]], [[2, 4, 5, 7], [1, 3]]]",
            "[[[1, 3, 2]], [[1, 4, 2, 3]], [[1, 2, 3, 4, 5, 6]]]",
        ];
        assert_eq!(answers, published);
    }

    #[test]
    fn the_points_add_up_to_100() {
        for facts in ALL.map(Problem::facts) {
            assert_eq!(facts.groups.iter().map(|g| g.points).sum::<u32>(), 100);
        }
    }

    #[test]
    fn every_shape_is_valid_at_any_length() {
        for (problem, n) in (1..70).chain([1_000_003]).flat_map(|n| ALL.map(|p| (p, n))) {
            let allowed = problem.facts().values;
            for shape in problem.shapes() {
                let values = shape.values(n, n as u64);
                assert_eq!(values.len(), n, "{}", shape.name);
                let in_range = |value| (1..=allowed.largest(n)).contains(value);
                assert!(values.iter().all(in_range), "{}", shape.name);
                assert!(allowed.can_tie() || !orderings::has_ties(&values));
            }
        }
    }

    #[test]
    fn every_mistakes_edit_has_one_place_to_go() {
        for problem in ALL {
            let edits = problem.mistakes().iter().filter_map(|it| it.cpp_edit);
            for (right, _) in edits {
                let places = problem.facts().solutions.cpp.matches(right);
                assert_eq!(places.count(), 1, "{right}");
            }
        }
    }
}
