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

    /// How an `output` is printed, as far as that shows even if its numbers are wrong.
    pub fn seen_in(output: &str) -> Self {
        let is_list = |pair: &[u8]| matches!(pair, [b'0'..=b'9' | b'\'', b',' | b']']);
        Printing {
            as_lists: output.as_bytes().windows(2).any(is_list),
            with_extra_text: output.contains(char::is_alphabetic),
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

/// Whether `output` is an attempt at an answer, right or wrong: it holds most of the `values`.
pub fn is_attempt(values: &[i64], output: &str) -> bool {
    let numbers = output.split(|c: char| !c.is_ascii_digit());
    let printed: BTreeSet<i64> = numbers.filter_map(|it| it.parse().ok()).collect();
    let found = values.iter().filter(|value| printed.contains(value));
    2 * found.count() > values.len()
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
struct Stretch<'a> {
    values: Vec<i64>,
    /// The word just before it on its line, less any digits. It is empty if there is none.
    label: &'a str,
    /// Whether its line also holds text.
    is_beside_text: bool,
}

/// Whether some of the output's stretches, in their order, make up the answer. Where line breaks
/// matter, each must be one whole line of it.
///
/// Bare numbers may be passed over only before or after the answer. In its middle they are more
/// likely a wrong result than debugging text. So are numbers with the same label as the answer's:
/// a long enough log holds any answer, if one may pick from it.
fn holds_amid_text(has_lines: bool, answer: &[Vec<i64>], output: &str) -> bool {
    let parts: Vec<&[i64]> = if has_lines {
        answer.iter().map(Vec::as_slice).collect()
    } else {
        answer.iter().flat_map(|line| line.chunks(1)).collect()
    };
    // How many parts of the answer the stretches so far can have given, and the last one's label.
    let start = (0, "");
    let mut states = BTreeSet::from([start]);
    for stretch in output.lines().flat_map(stretches) {
        let step = if has_lines { 1 } else { stretch.values.len() };
        let mut next = BTreeSet::from([start]);
        for &(count, label) in &states {
            let expected = parts.get(count..count + step);
            if expected.is_some_and(|parts| parts.concat() == stretch.values) {
                next.insert((count + step, stretch.label));
            }
            if stretch.is_beside_text && stretch.label != label {
                next.insert((count, label));
            }
        }
        if next.iter().any(|&(count, _)| count == parts.len()) {
            return true;
        }
        states = next;
    }
    false
}

/// Cuts a line at its text into stretches of numbers.
fn stretches(line: &str) -> Vec<Stretch<'_>> {
    let is_beside_text = line.contains(is_text);
    let labelled = |label| Stretch {
        values: Vec::new(),
        label,
        is_beside_text,
    };
    let mut all = vec![labelled("")];
    for word in line.split_whitespace() {
        // A prompt with no space after it runs into the first value.
        let label = word.trim_end_matches(|c: char| c.is_ascii_digit());
        if !label.is_empty() {
            all.push(labelled(
                label.trim_start_matches(|c: char| c.is_ascii_digit()),
            ));
        }
        if let (Ok(value), Some(last)) = (word[label.len()..].parse(), all.last_mut())
            && !label.ends_with(is_list_mark)
        {
            last.values.push(value);
        }
    }
    all.retain(|stretch| !stretch.values.is_empty());
    all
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
            (MEOW, "try 1\ntry 2\ntry 3\ntry 1\ntry 2\n"),
            (MEOW, ""),
        ] {
            assert_eq!(printing(problem, output), None, "{output}");
        }
    }
}
