//! Types that are too narrow or of the wrong sort, and values that are never given.

use crate::program::Language;
use crate::repair::change::Need::{Often, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::edit::Edit;
use crate::repair::subject::Subject;
use crate::syntax::{Code, Precedence, Shape, StatementKind, TokenKind, is_among};

/// The next wider type, if a token is a narrow one.
fn wider(code: &Code, index: usize) -> Option<&'static str> {
    if code.after(index) == "main" || is_among(code.before(index), "long short") {
        return None;
    }
    Some(match (code.language, code.text(index)) {
        (Language::Python, _) => return None,
        (Language::Rust, "i8" | "i16") => "i32",
        (Language::Rust, "u8" | "u16") => "u32",
        (Language::Rust, "i32") => "i64",
        (Language::Rust, "u32") => "u64",
        (Language::Rust, "f32") => "f64",
        (Language::Rust, _) => return None,
        (_, "short") if code.after(index) == "int" => "",
        (_, "char" | "byte" | "short" | "bool" | "int16_t" | "uint16_t") => "int",
        (_, "float") => "double",
        (Language::Java, "int") => "long",
        (Language::Java, "Integer") if code.after(index) != "." => "Long",
        (_, "int") => "long long",
        _ => return None,
    })
}

/// A wider type: at one place, or at each in a statement, as in `int[] a = new int[n]`.
pub fn wider_type(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let Some(wide) = wider(code, index) else {
            continue;
        };
        let is_counter = code.reads(index.wrapping_sub(2), "for (");
        let need = match code.text(index) {
            "int" if is_counter => Seldom,
            "int" | "bool" => Sometimes,
            _ => Often,
        };
        proposals.replace_token(index, wide, need);
        let alike = code
            .own_tokens(code.owner(index))
            .filter(|&it| code.text(it) == code.text(index));
        let edits = alike.map(|it| Edit::new(code.bytes(it..it + 1), wide));
        proposals.add(index, edits.collect(), need);
    }
}

/// A product, a shift or a sum that overflows, and should be worked out in 64 bits.
pub fn wider_arithmetic(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let cast = match code.language {
        Language::C | Language::Cpp => "(long long)",
        Language::Java => "(long) ",
        Language::Python | Language::Rust => return,
    };
    for &index in &subject.tokens {
        if let Some((left, _)) = code.operands(index)
            && is_among(code.text(index), "* << +")
            && code.text(left.start) != "cout"
        {
            let need = if code.text(index) == "+" {
                Seldom
            } else {
                Often
            };
            proposals.replace(left.clone(), format!("{cast}{}", code.quote(left)), need);
        }
    }
}

/// A length or a counter that has no sign, so that it wraps round below zero.
pub fn signed_length(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if !code.is_c_or_cpp() {
        return;
    }
    for &index in &subject.tokens {
        let term = code.term(index);
        if code.text(index) == "size_t"
            || code.text(index) == "unsigned" && !code.is_type(index + 1)
        {
            proposals.replace_token(index, "int", Sometimes);
        } else if code.text(index) == "unsigned" {
            proposals.remove_token(index, Sometimes);
        } else if code.is_variable(index) && code.quote(term.clone()).ends_with(".size()") {
            let need = if code.text(term.end) == "-" {
                Sometimes
            } else {
                Seldom
            };
            proposals.replace(term.clone(), format!("(int){}", code.quote(term)), need);
        }
    }
}

/// A copy that is changed where the original should be, or a reference where a copy should be.
pub fn reference(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if code.language != Language::Cpp {
        return;
    }
    for &index in &subject.tokens {
        if !code.is_name(index) || !code.is_declared(index) {
            continue;
        }
        let is_parameter =
            code.enclosing_bracket(index).is_some() && is_among(code.after(index), ", ) :");
        let is_of_element =
            code.after(index) == "=" && code.is_variable(index + 2) && code.text(index + 3) == "[";
        if code.before(index) == "&" {
            // Without the `&`, a space must still part the type from the name.
            let has_space = code.source[..code.tokens[index].start].ends_with(' ');
            proposals.replace_token(index - 1, if has_space { "" } else { " " }, Seldom);
        } else if is_parameter || is_of_element {
            let is_scalar = subject.variables.shape(code.text(index)) == Some(Shape::Scalar);
            proposals.replace_token(
                index,
                format!("&{}", code.text(index)),
                if is_scalar { Seldom } else { Often },
            );
        }
    }
}

/// A `scanf` that is given a value in place of its address, or a format of the wrong width.
pub fn address(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if !code.is_c_or_cpp() || !is_among(code.text(index), "scanf printf") {
            continue;
        }
        let arguments = code.arguments(index + 1);
        let Some((format, values)) = arguments.split_first() else {
            continue;
        };
        for (old, new) in [
            ("%d", "%lld"),
            ("%lld", "%d"),
            ("%I64d", "%lld"),
            ("%hd", "%d"),
        ] {
            proposals.replace(
                format.clone(),
                code.quote(format.clone()).replace(old, new),
                Seldom,
            );
        }
        for value in values {
            match (code.text(index), code.text(value.start)) {
                ("printf", "&") => proposals.replace_token(value.start, "", Often),
                ("printf", _) | (_, "&") => {}
                _ => proposals.replace(
                    value.clone(),
                    format!("&{}", code.quote(value.clone())),
                    Often,
                ),
            }
        }
    }
}

/// A count of elements where a count of bytes is needed.
pub fn size_in_bytes(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if code.is_c_or_cpp()
            && is_among(code.text(index), "malloc realloc memset memcpy memmove")
            && let Some(size) = code.arguments(index + 1).pop()
        {
            let count = code.quote_tighter(size.clone(), Precedence::Sum);
            let need = if count.contains("sizeof") {
                Seldom
            } else {
                Often
            };
            for element in ["int", "long long"] {
                proposals.replace(size.clone(), format!("{count} * sizeof({element})"), need);
            }
        }
    }
}

/// A local variable or array of C or C++ that starts with whatever was in its memory.
pub fn initial_value(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if !code.is_c_or_cpp() {
        return;
    }
    for &index in &subject.tokens {
        if code.reads(index, "malloc (") {
            proposals.replace(index..index + 2, "calloc(1, ", Sometimes);
        }
        if code.reads(index, "new") && code.text(index + 2) == "[" {
            proposals.replace_token(code.partner(index + 2), "]()", Sometimes);
        }
        let is_global = code.block_of(code.owner(index)).owner.is_none();
        if is_global
            || !code.is_variable(index)
            || !code.is_declared(index)
            || code.enclosing_bracket(index).is_some()
        {
            continue;
        }
        let term = code.term(index);
        if is_among(code.text(term.end), ", ;") && code.kind(index - 1) != TokenKind::Angle {
            let values: &[_] = if term.len() == 1 {
                &[("0", Sometimes), ("1", Seldom), ("-1", Seldom)]
            } else {
                &[("{0}", Sometimes)]
            };
            for &(value, need) in values {
                proposals.replace(
                    term.clone(),
                    format!("{} = {value}", code.quote(term.clone())),
                    need,
                );
            }
        }
    }
}

/// A function that ends without a value: it should return its last result, or promise none.
pub fn missing_return(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &id in &subject.statements {
        let statement = code.statement(id);
        let start = statement.tokens.start;
        let is_function = code.has_definition_body(id);
        let returns = |it| code.text(it) == "return" && code.after(it) != ";";
        if is_function && code.is_c_or_cpp() && !statement.tokens.clone().any(returns) {
            let name = code.own_tokens(id).find(|&it| code.after(it) == "(");
            if let Some(name) = name.filter(|&it| it > start && code.text(it) != "main") {
                proposals.replace(start..name, "void", Sometimes);
            }
        }
        // Most often it is a call of the function itself whose result is dropped.
        let calls_itself = code.function_of(id).is_some_and(|function| {
            code.own_tokens(function)
                .any(|it| code.text(it) == code.text(start) && code.after(it) == "(")
        });
        if statement.kind == StatementKind::Simple && calls_itself {
            proposals.replace_token(start, format!("return {}", code.text(start)), Sometimes);
        }
    }
}
