//! Finding expressions among the tokens, by the precedence of the operators around them.

use super::code::Code;
use super::keywords::is_among;
use super::outline::StatementKind;
use super::tokens::TokenKind;
use crate::program::Language;
use std::ops::Range;

/// The operators that compare, in any of the languages.
pub const COMPARISONS: &str = "< <= > >= == !=";
/// The operators that assign, in any of the languages.
pub const ASSIGNMENTS: &str = "= := += -= *= /= //= %= &= |= ^= <<= >>=";

/// How tightly an operator binds, from the loosest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    /// Rust's `..` and `..=`.
    Range,
    Or,
    And,
    /// `&`, `|` and `^` where they bind as in C.
    LooseBits,
    Comparison,
    /// Shifts, and the bitwise operators of Python and Rust.
    Bits,
    Sum,
    Product,
}

/// What an arithmetic expression is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It stands between the brackets of `a[...]`.
    Index,
    /// The length of an array or a list that is being made.
    Size,
    /// A side of a comparison, or an end of a range.
    Bound,
    /// It is assigned or returned.
    Value,
    /// It is passed to a function, or is an item of a list.
    Argument,
    Other,
}

impl Code<'_> {
    /// Whether an expression can end with this token.
    fn ends_value(&self, index: usize) -> bool {
        match self.text(index) {
            ")" => !self.is_cast(self.partner(index)),
            "]" => true,
            "++" | "--" => self.before(index) == "]" || self.is_name(index.wrapping_sub(1)),
            _ if self.is_type(index) => self.before(index) == "as",
            _ => {
                self.is_name(index)
                    || matches!(self.kind(index), TokenKind::Number | TokenKind::Quoted)
            }
        }
    }

    /// Whether the parentheses at `open` hold only a type, as in `(long long)`.
    fn is_cast(&self, open: usize) -> bool {
        let mut inside = self.inside(open);
        self.is_like_c()
            && !inside.is_empty()
            && self.before(open) != "sizeof"
            && inside.all(|it| self.is_type(it) || self.text(it) == "*")
    }

    /// Whether an expression ends just before this token. That tells `a - b` from `-b`, and an
    /// index from a list.
    pub fn follows_value(&self, index: usize) -> bool {
        index > self.statement_at(index).tokens.start && self.ends_value(index - 1)
    }

    /// The precedence of a token that stands between two operands.
    pub fn precedence(&self, index: usize) -> Option<Precedence> {
        if self.kind(index) == TokenKind::Angle {
            return None;
        }
        let precedence = match self.text(index) {
            "*" | "/" | "//" | "%" | "**" => Precedence::Product,
            "+" | "-" => Precedence::Sum,
            "&" | "|" | "^" if self.is_like_c() => Precedence::LooseBits,
            "<<" | ">>" | ">>>" | "&" | "|" | "^" => Precedence::Bits,
            "<" | "<=" | ">" | ">=" | "==" | "!=" => Precedence::Comparison,
            "&&" | "and" => Precedence::And,
            "||" | "or" => Precedence::Or,
            ".." | "..=" => return Some(Precedence::Range),
            _ => return None,
        };
        self.follows_value(index).then_some(precedence)
    }

    /// Whether a token is no part of an operand of an operator with this precedence.
    fn ends_operand(&self, index: usize, of: Precedence) -> bool {
        if let Some(precedence) = self.precedence(index) {
            return precedence <= of;
        }
        match self.text(index) {
            "" | "," | ";" | ":" | "?" | "{" | "}" | "=>" => true,
            "->" => !self.is_c_or_cpp(),
            "new" | "sizeof" | "as" | "mut" => false,
            "not" | "is" | "in" if self.language == Language::Python => of > Precedence::And,
            text => self.is_keyword(index) || is_among(text, ASSIGNMENTS),
        }
    }

    /// The operand that starts at `start`, for an operator of this precedence.
    pub fn operand_from(&self, start: usize, of: Precedence) -> Range<usize> {
        let mut end = start;
        while self.partner(end) >= end && !self.ends_operand(end, of) {
            end = self.partner(end) + 1;
        }
        start..end
    }

    /// The operand that ends just before `end`, for an operator of this precedence.
    pub fn operand_before(&self, end: usize, of: Precedence) -> Range<usize> {
        let first = self.statement_at(end).tokens.start;
        let mut start = end;
        while start > first && self.partner(start - 1) < start && !self.ends_operand(start - 1, of)
        {
            start = self.partner(start - 1);
        }
        start..end
    }

    /// The two operands of a binary operator.
    pub fn operands(&self, operator: usize) -> Option<(Range<usize>, Range<usize>)> {
        let precedence = self.precedence(operator)?;
        let left = self.operand_before(operator, precedence);
        let right = self.operand_from(operator + 1, precedence);
        (!left.is_empty() && !right.is_empty()).then_some((left, right))
    }

    /// A name with the members, indices and arguments that follow it, as in `rows[i].back()`.
    pub fn term(&self, name: usize) -> Range<usize> {
        let mut end = name + 1;
        loop {
            if is_among(self.text(end), "( [") {
                end = self.partner(end) + 1;
            } else if self.is_member(end + 1) || self.text(end) == "::" {
                end += 2;
            } else {
                return name..end;
            }
        }
    }

    /// The arguments in the brackets that `open` opens.
    pub fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let mut arguments = self.split(self.inside(open), ",");
        arguments.retain(|argument| !argument.is_empty());
        arguments
    }

    /// The whole arithmetic expression that starts with this token, if one does.
    pub fn arithmetic_at(&self, start: usize) -> Option<(Range<usize>, Role)> {
        let tokens = self.operand_from(start, Precedence::Bits);
        let is_whole = !tokens.is_empty()
            && self.operand_before(start, Precedence::Bits).is_empty()
            && !self.is_type(start)
            && !self.is_declared(start)
            && !is_among(self.text(start), "! & [ | new true false True False None")
            && !is_among(self.text(tokens.end), ASSIGNMENTS)
            && self
                .outer(tokens.clone())
                .all(|it| self.kind(it) != TokenKind::Quoted);
        is_whole.then(|| (tokens.clone(), self.role(tokens)))
    }

    /// What the expression in `tokens` is used for, going by the tokens around it.
    fn role(&self, tokens: Range<usize>) -> Role {
        let before = self.before(tokens.start);
        let after = self.text(tokens.end);
        let is_bound = |text| is_among(text, COMPARISONS) || is_among(text, ".. ..=");
        if is_bound(before) || is_bound(after) {
            return Role::Bound;
        }
        if is_among(before, "= += -= return ? else") {
            return Role::Value;
        }
        let Some(open) = self.enclosing_bracket(tokens.start) else {
            return if before == ":" {
                Role::Value
            } else {
                Role::Other
            };
        };
        let name = open.wrapping_sub(1);
        let is_new_container = self.is_type(name)
            || self.kind(name) == TokenKind::Angle
            || self.is_name(name) && self.is_declared(name) && self.is_like_c();
        match self.text(open) {
            "[" | "(" if is_new_container && tokens.start == open + 1 => Role::Size,
            "(" if is_among(self.text(name), "resize assign malloc calloc") && before == "(" => {
                Role::Size
            }
            "[" if before == ";" => Role::Size,
            "[" if self.follows_value(open) => Role::Index,
            "(" if self.text(name) == "range"
                || self.statement_at(open).kind == StatementKind::Loop && self.is_macro(name) =>
            {
                Role::Bound
            }
            "(" if self.is_keyword(name) && self.is_like_c() => Role::Other,
            _ if is_among(before, "( [ { , :") => Role::Argument,
            _ => Role::Other,
        }
    }

    /// The condition that follows this token if it is `if`, `elif`, `while` or a `for` as in C, or
    /// that comes before it if it is `?`.
    pub fn condition_at(&self, index: usize) -> Option<Range<usize>> {
        let condition = match self.text(index) {
            "if" | "while" if self.is_like_c() => self.inside(index + 1),
            "if" | "elif" | "while" => self.operand_from(index + 1, Precedence::Range),
            "for" if self.is_like_c() => self.split(self.inside(index + 1), ";").get(1)?.clone(),
            "?" if self.is_like_c() => self.operand_before(index, Precedence::Range),
            _ => return None,
        };
        (!condition.is_empty()).then_some(condition)
    }

    /// Whether a token is a variable that is changed here, or one whose element or field is.
    pub fn is_written(&self, index: usize) -> bool {
        let after = self.text(self.term(index).end);
        let is_read_into = self.before(index) == ">>" || self.reads(index.wrapping_sub(2), ", &");
        self.is_variable(index)
            && (is_among(after, ASSIGNMENTS)
                || is_among(after, "++ --")
                || is_among(self.before(index), "++ -- for")
                || is_read_into)
    }

    /// Whether the expression in `tokens` is used as a truth value.
    pub fn is_tested(&self, tokens: Range<usize>) -> bool {
        let opens_condition = is_among(self.before(tokens.start), "if elif while && || and or")
            || self.before(tokens.start) == "("
                && is_among(self.before(tokens.start - 1), "if while");
        is_among(self.before(tokens.start), "! not")
            || opens_condition && is_among(self.text(tokens.end), ") : { ; && || and or else")
    }

    /// Whether a token ends a statement: a semicolon, or the end of a line of Python.
    pub fn ends_statement(&self, index: usize) -> bool {
        matches!(self.text(index), ";" | "")
    }

    /// The parts of a condition that `&&` and `||` join.
    pub fn clauses(&self, condition: Range<usize>) -> Vec<Range<usize>> {
        let mut clauses = self.split(condition, "&& || and or");
        clauses.retain(|clause| !clause.is_empty());
        clauses
    }

    /// The text of an expression, fit to be an operand at the precedence `than`: in parentheses,
    /// unless it binds more tightly.
    pub fn quote_tighter(&self, tokens: Range<usize>, than: Precedence) -> String {
        let text = self.quote(tokens.clone());
        if self.operand_from(tokens.start, than).end >= tokens.end {
            text.to_owned()
        } else {
            format!("({text})")
        }
    }

    /// An expression or a statement, with each token for which `rename` has a new text replaced.
    pub fn quote_with<T: AsRef<str>>(
        &self,
        tokens: Range<usize>,
        rename: impl Fn(usize) -> Option<T>,
    ) -> String {
        let bytes = self.bytes(tokens.clone());
        let mut text = String::new();
        let mut copied = bytes.start;
        for index in tokens {
            if let Some(new) = rename(index) {
                text += &self.source[copied..self.tokens[index].start];
                text += new.as_ref();
                copied = self.tokens[index].end();
            }
        }
        text + &self.source[copied..bytes.end]
    }

    /// These tokens, with the variable `old` called `new`.
    pub fn quote_renamed(&self, tokens: Range<usize>, old: &str, new: &str) -> String {
        self.quote_with(tokens, |it| {
            (self.text(it) == old && self.is_variable(it)).then_some(new)
        })
    }

    /// The value of a literal that is a whole number, also if it is written as `2e5` or `1'000LL`.
    pub fn integer(&self, index: usize) -> Option<i64> {
        if self.kind(index) != TokenKind::Number {
            return None;
        }
        let text = self.text(index).replace(['_', '\''], "");
        let digits = text.split(['u', 'U', 'l', 'L', 'i']).next()?;
        if let Some(hexadecimal) = digits.strip_prefix("0x") {
            return i64::from_str_radix(hexadecimal, 16).ok();
        }
        let value: f64 = digits.parse().ok()?;
        (value.fract() == 0.0).then_some(value as i64)
    }
}
