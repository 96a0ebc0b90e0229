//! The little TeX that statements use, for the forms that have no TeX.

use crate::render::words::escape_html;

/// Each command, as plain text and as HTML.
const COMMANDS: [(&str, &str, &str); 3] = [
    (r"\le", "<=", "≤"),
    (r"\ldots", "...", "…"),
    (r"\,", ",", ","),
];

/// A paragraph on one line, with `a_i <= 1,000` for `$a_i \le 1\,000$`.
pub fn to_text(paragraph: &str) -> String {
    let text = paragraph.replace('$', "").replace('\n', " ");
    (COMMANDS.iter()).fold(text, |text, (command, plain, _)| {
        text.replace(command, plain)
    })
}

pub fn to_html(paragraph: &str) -> String {
    let parts = paragraph.split('$').enumerate();
    let parts = parts.map(|(index, part)| match index % 2 {
        0 => escape_html(part),
        _ => format!("<span class=\"math\">{}</span>", formula(part)),
    });
    parts.collect()
}

/// Each letter is a variable, and a subscript is one character.
fn formula(tex: &str) -> String {
    let tex = (COMMANDS.iter()).fold(tex.to_owned(), |tex, (command, _, sign)| {
        tex.replace(command, sign)
    });
    let symbol = |c: char| match c.is_alphabetic() {
        true => format!("<var>{c}</var>"),
        false => escape_html(&c.to_string()),
    };
    let (mut html, mut chars) = (String::new(), tex.chars());
    while let Some(c) = chars.next() {
        html += &match c {
            '_' => format!(
                "<sub>{}</sub>",
                chars.next().map_or_else(String::new, symbol)
            ),
            _ => symbol(c),
        };
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn math_becomes_text_and_html() {
        let paragraph = "A & B:\n$a_i \\le 1\\,000$.";
        assert_eq!(to_text(paragraph), "A & B: a_i <= 1,000.");
        assert_eq!(
            to_html(paragraph),
            "A &amp; B:\n<span class=\"math\"><var>a</var><sub><var>i</var></sub> ≤ 1,000</span>."
        );
    }
}
