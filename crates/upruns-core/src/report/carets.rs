//! Error messages that point at a place with carets, as lines in which that place is marked.

use super::model::Line;
use unicode_width::UnicodeWidthChar;

/// What compilers and Python draw under the code that they mean.
const UNDERLINES: [char; 4] = ['^', '~', '-', '+'];

/// The lines of a message. A line of carets becomes a mark on the line above it, and what else it
/// says follows without its indent.
pub fn as_marks<'a>(message: impl IntoIterator<Item = &'a str>) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for text in message {
        // GCC, Clang and rustc draw a margin, which has a number only beside the code itself.
        let beside_margin = text.trim_start().strip_prefix('|');
        let drawn = beside_margin.unwrap_or(text).trim_start();
        let label = drawn.trim_start_matches(|c| UNDERLINES.contains(&c) || c == ' ');
        let underline = drawn[..drawn.len() - label.len()].trim_end();
        let is_underline = match beside_margin {
            Some(_) => !underline.is_empty(),
            None => underline.contains('^') && label.is_empty(),
        };
        match lines.last_mut() {
            Some(above) if is_underline && above.marked.is_empty() => {
                let start = text.len() - drawn.len();
                *above = marked(&above.before, start, start + underline.len());
            }
            _ if beside_margin.is_none() => {
                lines.push(Line::plain(text));
                continue;
            }
            _ => {}
        }
        let label = label.trim_start_matches(['|', ' ']);
        if !label.is_empty() {
            lines.push(Line::plain(format!("  {label}")));
        }
    }
    lines
}

/// `text` with its columns from `start` up to `end` marked. A mark past its end falls on a space.
fn marked(text: &str, start: usize, end: usize) -> Line {
    let mut line = Line::default();
    let mut column = 0;
    for character in text.chars() {
        let part = match column {
            _ if column < start => &mut line.before,
            _ if column < end => &mut line.marked,
            _ => &mut line.after,
        };
        part.push(character);
        column += character.width().unwrap_or(0);
    }
    if line.marked.is_empty() {
        line.marked.push(' ');
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The message with its marks in square brackets.
    fn shown(message: &str) -> String {
        let lines = as_marks(message.lines())
            .into_iter()
            .map(|line| match line.marked.as_str() {
                "" => line.before,
                marked => format!("{}[{marked}]{}", line.before, line.after),
            });
        Vec::from_iter(lines).join("\n")
    }

    #[test]
    fn pythons_carets_mark_their_columns() {
        assert_eq!(shown("  x = a + b\n      ~~^~~\nE"), "  x = [a + b]\nE");
        assert_eq!(shown("if x\n    ^"), "if x[ ]");
        assert_eq!(shown("f('猫', y)\n        ^"), "f('猫', [y])");
    }

    #[test]
    fn a_label_in_a_compilers_margin_is_kept_without_its_place() {
        let gcc = "  5 | y = x + 1;\n    |     ^ ~\n    |     |\n    |     int";
        assert_eq!(shown(gcc), "  5 | y = [x +] 1;\n  int");
        let rustc = "  |\n2 | oops();\n  | ^^^^ not found\n  |";
        assert_eq!(shown(rustc), "2 | [oops]();\n  not found");
    }

    #[test]
    fn other_lines_stay_as_they_are() {
        for message in ["^", "a\n-----", "a\n^ b", "a\n\n  b"] {
            assert_eq!(shown(message), message);
        }
    }
}
