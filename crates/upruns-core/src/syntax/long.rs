//! Giving `long` its usual 64 bits in C and C++, for a target on which it has 32.

use super::preprocessor::directive_tokens;
use super::tokens::{Token, TokenKind, tokenize};
use crate::program::Language;

/// The library's names that go with `long`, and those that go with `long long`.
const NAMES: [(&str, &str); 17] = [
    ("LONG_MIN", "LLONG_MIN"),
    ("LONG_MAX", "LLONG_MAX"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("ldiv", "lldiv"),
    ("ldiv_t", "lldiv_t"),
    ("lrint", "llrint"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
    ("__builtin_ffsl", "__builtin_ffsll"),
    ("__builtin_popcountl", "__builtin_popcountll"),
];

/// The words that may stand between `long` and a second `long`, or `double`.
const SPECIFIERS: [&str; 6] = ["long", "double", "int", "signed", "unsigned", "const"];

/// The source with `long long` for each `long`, and its constants, functions and formats to match.
/// Every token stays on its line.
///
/// `%lu` is also the usual way to print a size, which stays narrow. So the unsigned formats change
/// only if the source has an `unsigned long`.
pub fn with_64_bit_long(source: &str, language: Language) -> String {
    let tokens = tokens_and_macros(source, language);
    let lone_longs = Vec::from_iter((0..tokens.len()).filter(|&it| is_lone_long(&tokens, it)));
    let has_unsigned = lone_longs
        .iter()
        .any(|&index| specifiers_beside(&tokens, index).any(|it| it == "unsigned"));
    let has_signed = !lone_longs.is_empty() || tokens.iter().any(|it| it.text == "int64_t");
    let has_unsigned = has_unsigned || tokens.iter().any(|it| it.text == "uint64_t");
    let is_widened = |conversion: char| match conversion {
        'd' | 'i' => has_signed,
        'u' | 'x' | 'X' | 'o' => has_unsigned,
        _ => false,
    };

    let mut widened = String::new();
    let mut copied = 0;
    for (index, token) in tokens.iter().enumerate() {
        widened += &source[copied..token.start];
        copied = token.end();
        match token.kind {
            TokenKind::Word if lone_longs.binary_search(&index).is_ok() => widened += "long long",
            TokenKind::Word => {
                let renaming = NAMES.iter().find(|(narrow, _)| *narrow == token.text);
                widened += renaming.map_or(token.text, |(_, wide)| wide);
            }
            TokenKind::Number => widened += &wide_number(token.text),
            TokenKind::Quoted => widened += &wide_format(token.text, is_widened),
            _ => widened += token.text,
        }
    }
    widened + &source[copied..]
}

/// The tokens, with those inside each directive in its place.
fn tokens_and_macros(source: &str, language: Language) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    for token in tokenize(source, 0..source.len(), language) {
        if token.kind == TokenKind::Directive {
            tokens.push(Token::end_marker(token.start));
            tokens.extend(directive_tokens(source, token));
            tokens.push(Token::end_marker(token.end()));
        } else {
            tokens.push(token);
        }
    }
    tokens
}

fn is_lone_long(tokens: &[Token], index: usize) -> bool {
    let names_a_macro = index > 0 && ["define", "undef"].contains(&tokens[index - 1].text);
    tokens[index].text == "long"
        && !names_a_macro
        && !specifiers_beside(tokens, index).any(|it| it == "long" || it == "double")
}

/// The other words of the type that the word at `index` belongs to.
fn specifiers_beside<'a>(tokens: &[Token<'a>], index: usize) -> impl Iterator<Item = &'a str> {
    let specifier = |token: &Token<'a>| SPECIFIERS.contains(&token.text).then_some(token.text);
    let before = tokens[..index].iter().rev().map_while(specifier);
    before.chain(tokens[index + 1..].iter().map_while(specifier))
}

/// `1LL` for `1L`, and `1ull` for `1ul`.
fn wide_number(number: &str) -> String {
    let is_hexadecimal = number.contains(['x', 'X']);
    let is_integer = !number.contains('.') && (is_hexadecimal || !number.contains(['e', 'E']));
    if is_integer && number.matches(['l', 'L']).count() == 1 {
        number.replace('l', "ll").replace('L', "LL")
    } else {
        number.to_owned()
    }
}

/// `%lld` for `%ld`, in each conversion that `is_widened`.
fn wide_format(text: &str, is_widened: impl Fn(char) -> bool) -> String {
    let mut parts = text.split('%');
    let mut format = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_width =
            part.trim_start_matches(|c: char| c.is_ascii_digit() || "-+*.".contains(c));
        format += "%";
        format += &part[..part.len() - after_width.len()];
        if after_width
            .strip_prefix('l')
            .is_some_and(|it| it.starts_with(&is_widened))
        {
            format += "l";
        }
        format += after_width;
    }
    format
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_and_all_that_goes_with_it_is_widened() {
        let source = "#define ll long\nlong int a = 1L << 40, b = LONG_MAX;\n\
                      printf(\"%ld %5li %lu %lf\", a, b, v.size(), 1.5);";
        let widened = "#define ll long long\nlong long int a = 1LL << 40, b = LLONG_MAX;\n\
                       printf(\"%lld %5lli %lu %lf\", a, b, v.size(), 1.5);";
        assert_eq!(with_64_bit_long(source, Language::Cpp), widened);
        assert_eq!(
            with_64_bit_long("unsigned long a = 0xeul; scanf(\"%lu\", &a);", Language::C),
            "unsigned long long a = 0xeull; scanf(\"%llu\", &a);"
        );
    }

    #[test]
    fn all_else_stays() {
        let source = "#define int long long\nlong unsigned long a = 1LL; long double b = 1e3L;\n\
                      // long\nputs(\"long\"); printf(\"%ld %lld\", p - q, a);";
        assert_eq!(with_64_bit_long(source, Language::Cpp), source);
    }
}
