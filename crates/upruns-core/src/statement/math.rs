//! Turns the little TeX that statements use into plain text or HTML.

use crate::render::words::escape_html;

/// Each TeX command, with what stands for it in ASCII and in Unicode.
const COMMANDS: [(&str, &str, &str); 3] = [
    (r"\le", "<=", "≤"),
    (r"\ldots", "...", "…"),
    (r"\,", ",", ","),
];

/// A paragraph on one line, with `a_i <= 1,000` for `$a_i \le 1\,000$`.
pub fn to_text(paragraph: &str) -> String {
    let mut text = paragraph.replace('$', "").replace('\n', " ");
    for (command, ascii, _) in COMMANDS {
        text = text.replace(command, ascii);
    }
    text
}

/// A paragraph as HTML, with each `$formula$` in a span of the class `math`.
pub fn to_html(paragraph: &str) -> String {
    let mut html = String::new();
    for (index, part) in paragraph.split('$').enumerate() {
        let is_formula = index % 2 == 1;
        if is_formula {
            html += &format!("<span class=\"math\">{}</span>", formula_to_html(part));
        } else {
            html += &escape_html(part);
        }
    }
    html
}

/// A formula as HTML. A subscript is taken to be one character.
fn formula_to_html(tex: &str) -> String {
    let mut formula = tex.to_owned();
    for (command, _, unicode) in COMMANDS {
        formula = formula.replace(command, unicode);
    }
    let mut html = String::new();
    let mut symbols = formula.chars();
    while let Some(symbol) = symbols.next() {
        if symbol != '_' {
            html += &symbol_to_html(symbol);
        } else if let Some(subscript) = symbols.next() {
            html += &format!("<sub>{}</sub>", symbol_to_html(subscript));
        }
    }
    html
}

/// One character of a formula as HTML. Each letter is a variable.
fn symbol_to_html(symbol: char) -> String {
    if symbol.is_alphabetic() {
        format!("<var>{symbol}</var>")
    } else {
        escape_html(&symbol.to_string())
    }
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
