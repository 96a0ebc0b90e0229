//! Output that is wrongly separated, has text besides the answer, or never leaves the program.

use super::layout::{Place, terminated};
use crate::program::Language;
use crate::repair::change::Need::{Often, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::edit::Edit;
use crate::repair::subject::Subject;
use crate::syntax::{Code, PRINTS, Precedence, StatementKind, TokenKind, is_among};

/// A space for a line break or for nothing, and the other way round.
pub fn separator(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let text = code.text(index);
        if text == "endl" && code.before(index) == "<<" {
            proposals.replace_token(index, "' '", Sometimes);
        }
        // Only a literal without words is changed, so that no change can name another file.
        let inside = text.get(1..text.len().saturating_sub(1)).unwrap_or("x");
        let bare = inside.trim_end_matches("\\n").trim_end_matches([' ', ',']);
        let is_format = is_among(bare, "%d %lld %ld %u %i %zu {}");
        let is_read = code.text(index.wrapping_sub(2)) == "scanf";
        if code.kind(index) == TokenKind::Quoted && (bare.is_empty() || is_format) && !is_read {
            let quote = &text[..1];
            for ending in [" ", "\\n"] {
                proposals.replace_token(index, format!("{quote}{bare}{ending}{quote}"), Sometimes);
            }
        }
        if code.language == Language::Python && code.reads(index, "print (") {
            let arguments = code.inside(index + 1);
            let text = code.quote(arguments.clone());
            if !arguments.is_empty() {
                proposals.replace(arguments.clone(), format!("*{text}"), Sometimes);
                proposals.replace(arguments, format!("{text}, end=' '"), Sometimes);
            }
        }
        if code.reads(index, "cout <<") {
            let last = code.statement_at(index).tokens.end - 1;
            proposals.replace_token(last, " << ' ';", Sometimes);
            proposals.replace_token(last, " << '\\n';", Sometimes);
        }
    }
}

/// Whether a string holds a word, and not only spaces, signs, escapes and formats such as `%lld`.
pub fn has_words(literal: &str) -> bool {
    let inside = literal.trim_start_matches(char::is_alphabetic);
    let mut parts = inside.split([' ', '"', '\'']);
    parts.any(|part| part.starts_with(char::is_alphabetic) && part.len() > 1)
}

/// A prompt or a label that is printed along with the answer.
pub fn extra_text(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let mut prompts = Vec::new();
    for &index in &subject.tokens {
        let prints = || {
            code.own_tokens(code.owner(index))
                .any(|it| is_among(code.text(it), PRINTS))
        };
        if code.reads(index, "input (") && code.after(index + 1) != ")" {
            prompts.push(vec![Edit::new(code.bytes(code.inside(index + 1)), "")]);
            proposals.replace(code.inside(index + 1), "", Often);
        } else if code.text(index) == "<<" && prints() {
            let item = code.operand_from(index + 1, Precedence::Bits);
            let need = if has_words(code.quote(item.clone()))
                && code.kind(index + 1) == TokenKind::Quoted
            {
                Often
            } else {
                Seldom
            };
            proposals.replace(index - 1..item.end, code.before(index), need);
        } else if code.kind(index) == TokenKind::Quoted && has_words(code.text(index)) && prints() {
            if is_among(code.after(index), ", +") && !code.text(index).contains(['%', '{']) {
                proposals.replace(index..index + 3, code.after(index + 1), Often);
            } else if let Some(format) = code.text(index).find(['%', '{']) {
                let opening = code
                    .text(index)
                    .find(['"', '\''])
                    .map_or(0, |quote| quote + 1);
                let text = [&code.text(index)[..opening], &code.text(index)[format..]].concat();
                proposals.replace_token(index, text, Often);
            }
        }
    }
    if let Some(&first) = subject.uses_of("input").first() {
        proposals.add_at_places(first, prompts, Often);
    }
}

/// A missing line break after a loop that prints, and a Java writer that is never flushed.
pub fn missing_output(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject.executable_statements() {
        let statement = code.statement(id);
        let Some(printing) = statement
            .tokens
            .clone()
            .find(|&it| is_among(code.text(it), PRINTS))
        else {
            continue;
        };
        let place = Place::after(id);
        let mut insert = |expression: &str, need| {
            proposals.add(
                place.token(code),
                place.insert(code, &terminated(code, expression)),
                need,
            );
        };
        let need = if statement.kind == StatementKind::Loop {
            Sometimes
        } else {
            Seldom
        };
        insert(&line_break(code, printing), need);
        if code.language == Language::Java && place.enclosing_loop(code).is_none() {
            insert(
                &format!("{}.flush()", receiver(code, printing)),
                if subject.mentions("close") {
                    Seldom
                } else {
                    Often
                },
            );
        }
    }
}

/// The expression that ends a line, in the manner of the call at `printing`.
fn line_break(code: &Code, printing: usize) -> String {
    match (code.language, code.text(printing)) {
        (Language::Python, _) => "print()".into(),
        (Language::Rust, "write" | "writeln") => {
            format!("writeln!({}).unwrap()", code.text(printing + 3))
        }
        (Language::Rust, _) => "println!()".into(),
        (Language::Java, name) => format!("{}.{name}(\"\\n\")", receiver(code, printing)),
        (_, "cout") if code.before(printing) == "::" => "std::cout << '\\n'".into(),
        (_, "cout") => "cout << '\\n'".into(),
        _ => "printf(\"\\n\")".into(),
    }
}

/// What a Java method is called on.
fn receiver<'a>(code: &Code<'a>, method: usize) -> &'a str {
    code.quote(code.statement_at(method).tokens.start..method.saturating_sub(1))
}
