//! Inputs and answers in the contest's exact format.

/// The count on one line and the values on the next.
pub fn input(values: &[i64]) -> String {
    format!("{}\n{}\n", values.len(), spaced(values))
}

/// Each line's values, and a line break after each line.
pub fn answer(lines: &[Vec<i64>]) -> String {
    lines.iter().map(|line| spaced(line) + "\n").collect()
}

/// The values with single spaces between them.
pub fn spaced(values: &[i64]) -> String {
    let mut digits = itoa::Buffer::new();
    let mut text = String::new();
    for &value in values {
        text.push_str(digits.format(value));
        text.push(' ');
    }
    text.pop();
    text
}
