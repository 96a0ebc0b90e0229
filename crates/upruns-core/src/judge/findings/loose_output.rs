//! Finding an answer in an output that is not printed as the statement asks.

use crate::judge::{Problem, check};
use std::collections::BTreeSet;

/// What languages put around and between the values when they print a whole list.
const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const SEPARATORS: [char; 3] = [',', '\'', '"'];

/// How an output departs from the plain form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printing {
    /// The values are printed as lists, with brackets or commas.
    pub as_lists: bool,
    /// There is more than the answer: a prompt, a label or debugging text.
    pub with_extra_text: bool,
}

impl Printing {
    pub const PLAIN: Printing = Printing::new(false, false);

    /// Every way to print, the simplest first.
    pub const ALL: [Printing; 4] = [
        Printing::PLAIN,
        Printing::new(true, false),
        Printing::new(false, true),
        Printing::new(true, true),
    ];

    const fn new(as_lists: bool, with_extra_text: bool) -> Self {
        Printing {
            as_lists,
            with_extra_text,
        }
    }

    /// Whether `output` is `answer`, printed in this way.
    pub fn shows(self, problem: &'static dyn Problem, answer: &[Vec<i64>], output: &str) -> bool {
        let text = if self.as_lists {
            without_list_marks(output)
        } else {
            output.to_owned()
        };
        if self.with_extra_text {
            holds_amid_text(problem.facts().has_lines, answer, &text)
        } else {
            check::output_equals(problem, answer, text.as_bytes())
        }
    }

    /// Whether `output` really departs from `answer` in each of these ways.
    pub fn is_evident_in(self, answer: &[Vec<i64>], output: &str) -> bool {
        let values = answer.iter().map(Vec::len).sum();
        let has_more = output.contains(is_text) || output.split_whitespace().count() > values;
        (!self.as_lists || output.contains(is_list_mark)) && (!self.with_extra_text || has_more)
    }
}

/// Whether a character has no place in an answer.
pub fn is_text(c: char) -> bool {
    !c.is_ascii_digit() && !c.is_whitespace()
}

fn is_list_mark(c: char) -> bool {
    OPENERS.contains(&c) || CLOSERS.contains(&c) || SEPARATORS.contains(&c)
}

/// The output with each list on a line of its own, and only spaces between its values.
fn without_list_marks(output: &str) -> String {
    let spaced = output.replace(CLOSERS, "\n").replace(is_list_mark, " ");
    let lines = spaced.lines().filter(|line| !line.trim().is_empty());
    Vec::from_iter(lines).join("\n")
}

/// Numbers that stand side by side on one line of an output.
struct Stretch {
    values: Vec<i64>,
    /// Whether its line also holds text.
    is_beside_text: bool,
}

/// Whether some of the output's stretches, in their order, make up the answer. Where line breaks
/// matter, each must be one whole line of it.
///
/// Bare numbers may be passed over only before or after the answer. In its middle they are more
/// likely a wrong result than debugging text.
fn holds_amid_text(has_lines: bool, answer: &[Vec<i64>], output: &str) -> bool {
    let parts: Vec<&[i64]> = if has_lines {
        answer.iter().map(Vec::as_slice).collect()
    } else {
        answer.iter().flat_map(|line| line.chunks(1)).collect()
    };
    // How many parts of the answer the stretches so far can have given.
    let mut counts = BTreeSet::from([0]);
    for stretch in output.lines().flat_map(stretches) {
        let step = if has_lines { 1 } else { stretch.values.len() };
        let mut next = BTreeSet::from([0]);
        for &count in &counts {
            let expected = parts.get(count..count + step);
            if expected.is_some_and(|parts| parts.concat() == stretch.values) {
                next.insert(count + step);
            }
            if stretch.is_beside_text {
                next.insert(count);
            }
        }
        if next.contains(&parts.len()) {
            return true;
        }
        counts = next;
    }
    false
}

/// Cuts a line at its text into stretches of numbers.
fn stretches(line: &str) -> Vec<Stretch> {
    let mut all = vec![Vec::new()];
    for word in line.split_whitespace() {
        // A prompt with no space after it runs into the first value.
        let label = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if !label.is_empty() {
            all.push(Vec::new());
        }
        if let (Ok(value), Some(last)) = (word[label.len()..].parse(), all.last_mut())
            && !label.ends_with(is_list_mark)
        {
            last.push(value);
        }
    }
    let is_beside_text = line.contains(is_text);
    all.into_iter()
        .filter(|values| !values.is_empty())
        .map(|values| Stretch {
            values,
            is_beside_text,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{DICTATOR, MEOW};

    /// Whether the output is printed as lists and with extra text, by the simplest reading.
    fn printing(problem: &'static dyn Problem, output: &str) -> Option<(bool, bool)> {
        let answer = problem.answer(problem.facts().samples[0]);
        let fits =
            |it: &Printing| it.shows(problem, &answer, output) && it.is_evident_in(&answer, output);
        let found = Printing::ALL.into_iter().find(fits)?;
        Some((found.as_lists, found.with_extra_text))
    }

    #[test]
    fn prompts_labels_and_debugging_lines_are_extra_text() {
        for (problem, output) in [
            (DICTATOR, "Enter n: Enter 4 numbers: 5\n3 4\n1\n"),
            (DICTATOR, "n?5\n3 4\n1\nDone"),
            (DICTATOR, "Pass 1: 5\nPass 2: 3 4\nPass 3: 1\n"),
            (DICTATOR, "4\n5\ncamp is 3 1 4\n3 4\n1\n"),
            (MEOW, "n is 1\n1 3 2\n"),
            (MEOW, "group 1: 1 3\ngroup 2: 2\n"),
        ] {
            assert_eq!(printing(problem, output), Some((false, true)), "{output}");
        }
    }

    #[test]
    fn brackets_and_commas_are_lists_with_or_without_a_label() {
        for (problem, output, has_label) in [
            (DICTATOR, "[5]\n[3, 4]\n[1]\n", false),
            (DICTATOR, "[[5], [3, 4], [1]]\n", false),
            (DICTATOR, "['5']\n['3', '4']\n['1']\n", false),
            (MEOW, "1,3,2\n", false),
            (MEOW, "Queue: [1, 3, 2]\n", true),
        ] {
            let expected = Some((true, has_label));
            assert_eq!(printing(problem, output), expected, "{output}");
        }
    }

    #[test]
    fn a_wrong_answer_is_not_found_in_any_reading() {
        for (problem, output) in [
            (DICTATOR, "Answer: 5 3 4 1\n"),
            (DICTATOR, "5 0\n3 4 0\n1 0\n"),
            (DICTATOR, "\n5\n3 4\n1\n"),
            (DICTATOR, "[5]\n[3]\n[1, 4]\n"),
            (MEOW, "1\n3\n3\n2\n"),
            (MEOW, ""),
        ] {
            assert_eq!(printing(problem, output), None, "{output}");
        }
    }
}
