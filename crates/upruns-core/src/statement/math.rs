//! Turns the little TeX that statements use into plain text, or into symbols for a page to set.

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

/// A stretch of a paragraph.
#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Text(&'a str),
    Formula(Vec<Symbol>),
}

/// One character of a formula.
#[derive(Debug, PartialEq)]
pub struct Symbol {
    pub character: char,
    pub is_subscript: bool,
}

impl Symbol {
    /// Each letter is a variable.
    pub fn is_variable(&self) -> bool {
        self.character.is_alphabetic()
    }
}

/// A paragraph, cut where each `$formula$` starts and ends.
pub fn pieces(paragraph: &str) -> Vec<Piece<'_>> {
    let piece = |(index, part)| match index % 2 {
        0 => Piece::Text(part),
        _ => Piece::Formula(symbols(part)),
    };
    paragraph.split('$').enumerate().map(piece).collect()
}

/// The symbols of a formula. A subscript is taken to be one character.
fn symbols(tex: &str) -> Vec<Symbol> {
    let mut formula = tex.to_owned();
    for (command, _, unicode) in COMMANDS {
        formula = formula.replace(command, unicode);
    }
    let mut symbols = Vec::new();
    let mut is_subscript = false;
    for character in formula.chars() {
        if character != '_' {
            symbols.push(Symbol {
                character,
                is_subscript,
            });
        }
        is_subscript = character == '_';
    }
    symbols
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn math_becomes_text_and_symbols() {
        assert_eq!(to_text("A:\n$a_i \\le 1\\,000$."), "A: a_i <= 1,000.");
        let symbols = [('a', false), ('i', true), ('≤', false), ('1', false)];
        let symbols = symbols.map(|(character, is_subscript)| Symbol {
            character,
            is_subscript,
        });
        let formula = Piece::Formula(symbols.into());
        let expected = [Piece::Text("A "), formula, Piece::Text(".")];
        assert_eq!(pieces("A $a_i\\le1$."), expected);
    }
}
