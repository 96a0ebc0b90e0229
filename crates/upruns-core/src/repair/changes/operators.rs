//! One operator for another, and operators that are missing or should not be there.

use crate::program::Language;
use crate::repair::change::Need::{Hardly, Often, Rarely, Seldom, Sometimes};
use crate::repair::change::{Need, Proposals};
use crate::repair::subject::Subject;
use crate::syntax::{Precedence, Role, TokenKind, is_among};

/// `<` for `<=`, and each other pair of comparisons.
pub fn comparison(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if code.precedence(index) != Some(Precedence::Comparison) {
            continue;
        }
        let others: [(&str, Need); 5] = match code.text(index) {
            "<" => [
                ("<=", Often),
                (">", Sometimes),
                (">=", Sometimes),
                ("!=", Rarely),
                ("==", Rarely),
            ],
            "<=" => [
                ("<", Often),
                (">=", Sometimes),
                (">", Sometimes),
                ("==", Rarely),
                ("!=", Rarely),
            ],
            ">" => [
                (">=", Often),
                ("<", Sometimes),
                ("<=", Sometimes),
                ("!=", Rarely),
                ("==", Rarely),
            ],
            ">=" => [
                (">", Often),
                ("<=", Sometimes),
                ("<", Sometimes),
                ("==", Rarely),
                ("!=", Rarely),
            ],
            "==" => [
                ("!=", Sometimes),
                ("<=", Sometimes),
                (">=", Sometimes),
                ("<", Seldom),
                (">", Seldom),
            ],
            _ => [
                ("==", Sometimes),
                ("<", Sometimes),
                (">", Sometimes),
                ("<=", Seldom),
                (">=", Seldom),
            ],
        };
        for (other, need) in others {
            proposals.replace_token(index, other, need);
        }
    }
}

/// `=` in a condition where `==` was meant, and `==` as a statement where `=` was.
pub fn assignment_for_comparison(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for condition in subject
        .tokens
        .iter()
        .filter_map(|&it| code.condition_at(it))
    {
        for index in condition.filter(|&it| code.text(it) == "=") {
            proposals.replace_token(index, "==", Often);
        }
    }
    for id in subject.executable_statements() {
        let start = code.statement(id).tokens.start;
        let operator = code.term(start).end;
        if code.is_name(start) && code.text(operator) == "==" {
            proposals.replace_token(operator, "=", Often);
        }
    }
}

/// Java's `==` and Python's `is` compare objects, and not their values.
pub fn comparison_of_objects(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        match (code.language, code.text(index)) {
            (Language::Python, "is") if code.after(index) == "not" => {
                proposals.replace(index..index + 2, "!=", Often);
            }
            (Language::Python, "is") => proposals.replace_token(index, "==", Often),
            (Language::Java, operator @ ("==" | "!=")) => {
                if let Some((left, right)) = code.operands(index) {
                    let not = if operator == "!=" { "!" } else { "" };
                    let object = code.quote(left.clone());
                    let call = format!("{not}{object}.equals({})", code.quote(right.clone()));
                    proposals.replace(left.start..right.end, call, Often);
                }
            }
            _ => {}
        }
    }
}

/// `+` for `-`, `=` for `+=`, `++` for `--`, and the like.
pub fn arithmetic(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let is_python = code.language == Language::Python;
    let divide = if is_python { "//" } else { "/" };
    for &index in &subject.tokens {
        let is_binary = code.precedence(index).is_some();
        let is_by_number = code.kind(index + 1) == TokenKind::Number;
        let others: &[(&str, Need)] = match code.text(index) {
            "+" if is_binary => &[("-", Sometimes), ("*", Rarely)],
            "-" if is_binary => &[("+", Sometimes)],
            "*" if is_binary => &[("+", Seldom), (divide, Seldom)],
            "/" if is_binary && is_python => &[("//", Often)],
            "/" | "//" if is_binary => &[("%", Seldom), ("*", Seldom)],
            "%" if is_binary => &[(divide, Seldom)],
            "<<" if is_binary && is_by_number => &[(">>", Seldom)],
            ">>" if is_binary && is_by_number => &[("<<", Seldom)],
            "&" if is_binary => &[("|", Seldom), ("&&", Seldom)],
            "|" if is_binary => &[("&", Seldom), ("^", Seldom), ("+", Seldom)],
            "^" if is_binary => &[("|", Seldom), ("&", Seldom), ("**", Seldom)],
            "++" => &[("--", Sometimes), ("", Seldom)],
            "--" => &[("++", Sometimes), ("", Seldom)],
            "+=" => &[("-=", Sometimes), ("=", Sometimes)],
            "-=" => &[("+=", Sometimes), ("=", Seldom)],
            "*=" | "|=" | "^=" | "&=" => &[("=", Seldom), ("+=", Seldom)],
            "<<=" => &[(">>=", Seldom)],
            ">>=" => &[("<<=", Seldom)],
            "=" if !code.is_declaration(code.owner(index))
                && !code.is_declared(index.saturating_sub(1)) =>
            {
                &[("+=", Rarely), ("-=", Hardly)]
            }
            _ => &[],
        };
        for &(other, need) in others {
            proposals.replace_token(index, other, need);
        }
    }
}

/// An operand too many, as `a + b` for `a`, or operands in the wrong order, as `a - b` for `b - a`.
pub fn drop_operand(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if code.precedence(index) < Some(Precedence::Sum) {
            continue;
        }
        let Some((left, right)) = code.operands(index) else {
            continue;
        };
        let whole = left.start..right.end;
        proposals.replace(whole.clone(), code.quote(left.clone()), Seldom);
        proposals.replace(whole, code.quote(right.clone()), Rarely);
        if is_among(code.text(index), "- / // %") {
            proposals.swap(left, right, Rarely);
        }
    }
}

/// A minus sign too many or too few.
pub fn sign(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    // A program that stores negated values must negate them at every use.
    let is_minus_sign = |index| code.text(index) == "-" && !code.follows_value(index);
    let negates = |&index: &usize| is_minus_sign(index) && code.is_name(index + 1);
    let need = if subject.tokens.iter().any(negates) {
        Sometimes
    } else {
        Hardly
    };
    for &index in &subject.tokens {
        if is_minus_sign(index) {
            proposals.remove_token(index, Sometimes);
        } else if let Some((tokens, role)) = code.arithmetic_at(index)
            && code.is_variable(index)
            && role != Role::Size
        {
            let value = code.quote_tighter(tokens.clone(), Precedence::Sum);
            let need = if role == Role::Index {
                need.rarer().rarer()
            } else {
                need
            };
            proposals.replace(tokens, format!("-{value}"), need);
        }
    }
}

/// Missing parentheses, as in `l + r / 2` for `(l + r) / 2`.
pub fn parentheses(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let (Some(precedence), Some((left, right))) =
            (code.precedence(index), code.operands(index))
        else {
            continue;
        };
        // Whether an operator inside an operand binds more tightly than people tend to expect.
        let is_surprising = |inner: usize| match code.precedence(inner) {
            Some(Precedence::Comparison) => precedence == Precedence::LooseBits,
            Some(Precedence::And) => precedence == Precedence::Or,
            Some(Precedence::Sum) => precedence == Precedence::Bits,
            Some(Precedence::Product) => precedence == Precedence::Sum,
            _ => false,
        };
        let first = code
            .outer(left.clone())
            .filter(|&it| is_surprising(it))
            .last();
        let last = code.outer(right.clone()).find(|&it| is_surprising(it));
        if first.is_some() || last.is_some() {
            let tokens = first.map_or(left.start, |it| it + 1)..last.unwrap_or(right.end);
            proposals.replace(
                tokens.clone(),
                format!("({})", code.quote(tokens)),
                Sometimes,
            );
        }
    }
}
