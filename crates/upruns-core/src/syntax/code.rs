//! A source with all that is known of its syntax. Tokens and statements are named by index.

use super::keywords::{BUILT_IN_VALUES, built_in_types, is_among, keywords};
use super::outline::{Block, Outline, Statement, StatementKind};
use super::preprocessor::preprocess;
use super::tokens::{Token, TokenKind, pair_brackets};
use crate::program::Language;
use std::collections::HashSet;
use std::ops::Range;

pub struct Code<'a> {
    pub source: &'a str,
    pub language: Language,
    pub tokens: Vec<Token<'a>>,
    pub outline: Outline,
    /// For each token, the index of the bracket that matches it, or else its own.
    partners: Vec<usize>,
    /// For each token, the innermost statement that it is in.
    owners: Vec<usize>,
    /// The offset of each line's first byte.
    line_starts: Vec<usize>,
    keywords: HashSet<&'a str>,
    /// The language's own types, and the names that the program uses as types.
    types: HashSet<&'a str>,
    /// The names that the program gives to `#define`.
    macros: HashSet<&'a str>,
}

impl<'a> Code<'a> {
    /// Reads any text. One that does not compile only gives a poorer outline.
    pub fn parse(source: &'a str, language: Language) -> Self {
        let preprocessed = preprocess(source, language);
        let mut tokens = preprocessed.tokens;
        let partners = pair_brackets(&mut tokens, language);
        let outline = Outline::parse(&tokens, &partners, &preprocessed.macros, language, source);
        let mut owners = vec![0; tokens.len()];
        for (id, statement) in outline.statements.iter().enumerate() {
            let end = statement.tokens.end.min(tokens.len());
            owners[statement.tokens.start..end].fill(id);
        }
        let line_starts = source.match_indices('\n').map(|(at, _)| at + 1);
        let macro_names = preprocessed.macros.iter().map(|it| tokens[it.start].text);
        let mut code = Code {
            source,
            language,
            line_starts: [0].into_iter().chain(line_starts).collect(),
            keywords: keywords(language).split_ascii_whitespace().collect(),
            types: built_in_types(language).split_ascii_whitespace().collect(),
            macros: macro_names.collect(),
            tokens,
            outline,
            partners,
            owners,
        };
        code.find_types();
        code
    }

    /// Adds the program's own types to `types`. A name is taken for one if another name follows it,
    /// as in `ll sum`, if `<...>` follows it, or if a word such as `struct` introduces it.
    fn find_types(&mut self) {
        for index in 0..self.tokens.len() {
            let next = index + 1;
            let precedes_name = self.is_type(next) || self.is_name(next) && !self.is_macro(next);
            let is_generic = self.kind(next) == TokenKind::Angle && self.text(next) == "<";
            let first = self.statement_at(index).tokens.start;
            let is_declared = is_among(self.before(index), "struct class enum type using")
                || self.text(first) == "typedef" && self.text(next) == ";";
            if self.is_name(index) && (precedes_name || is_generic || is_declared) {
                self.types.insert(self.text(index));
            }
        }
    }

    /// Whether conditions stand in parentheses and variables follow their types.
    pub fn is_like_c(&self) -> bool {
        !matches!(self.language, Language::Python | Language::Rust)
    }

    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }

    /// A token's text. It is empty for an end marker, and past either end of the source. So a
    /// caller may look back with `index.wrapping_sub(n)` and need not check the range.
    pub fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The text of the token before this one.
    pub fn before(&self, index: usize) -> &'a str {
        self.text(index.wrapping_sub(1))
    }

    /// The text of the token after this one.
    pub fn after(&self, index: usize) -> &'a str {
        self.text(index + 1)
    }

    /// A token's kind, which is `End` past either end of the source.
    pub fn kind(&self, index: usize) -> TokenKind {
        self.tokens
            .get(index)
            .map_or(TokenKind::End, |token| token.kind)
    }

    /// Whether the tokens from `index` on are `pattern`'s, which have spaces between them.
    pub fn reads(&self, index: usize, pattern: &str) -> bool {
        let mut expected = pattern.split(' ').enumerate();
        expected.all(|(offset, text)| self.text(index.wrapping_add(offset)) == text)
    }

    /// The bracket that matches this one. Any other token is its own partner.
    pub fn partner(&self, index: usize) -> usize {
        self.partners.get(index).copied().unwrap_or(index)
    }

    /// The tokens between the bracket `open` and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.partner(open).max(open + 1)
    }

    /// The tokens of `range` that are in none of its brackets. An opening bracket is one of them.
    pub fn outer(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |&index: &usize| Some(self.partner(index).max(index) + 1);
        std::iter::successors(Some(range.start), next).take_while(move |&index| index < range.end)
    }

    /// The parts of `range` between any of `separators`, outside brackets. Some may be empty.
    pub fn split(&self, range: Range<usize>, separators: &str) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut start = range.start;
        for index in self.outer(range.clone()) {
            if is_among(self.text(index), separators) {
                parts.push(start..index);
                start = index + 1;
            }
        }
        parts.push(start..range.end);
        parts
    }

    /// The innermost bracket of its own statement that a token is in.
    pub fn enclosing_bracket(&self, index: usize) -> Option<usize> {
        let start = self.statement_at(index).tokens.start;
        (start..index)
            .rev()
            .find(|&open| self.partner(open) > index)
    }

    /// Where these tokens are in the source.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        let start = self
            .tokens
            .get(tokens.start)
            .map_or(self.source.len(), |it| it.start);
        let last = tokens.last().and_then(|last| self.tokens.get(last));
        start..last.map_or(start, Token::end).max(start)
    }

    /// The tokens that have a part within `bytes`. A macro's lie apart from the others, so this gives
    /// none of them.
    pub fn tokens_within(&self, bytes: &Range<usize>) -> Range<usize> {
        let is_macro = |it: &&Statement| it.kind == StatementKind::Macro;
        let last_macro = self.outline.statements.iter().take_while(is_macro).last();
        let first = last_macro
            .map_or(0, |it| it.tokens.end)
            .min(self.tokens.len());
        let tokens = &self.tokens[first..];
        let start = tokens.partition_point(|token| token.end() <= bytes.start);
        first + start..first + tokens.partition_point(|token| token.start < bytes.end)
    }

    /// These tokens as they are written.
    pub fn quote(&self, tokens: Range<usize>) -> &'a str {
        &self.source[self.bytes(tokens)]
    }

    /// The line of a byte, from 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// The line of a token, from 1.
    pub fn line(&self, index: usize) -> usize {
        self.line_at(self.bytes(index..index).start)
    }

    pub fn is_keyword(&self, index: usize) -> bool {
        self.keywords.contains(self.text(index))
    }

    pub fn is_type(&self, index: usize) -> bool {
        self.types.contains(self.text(index))
    }

    pub fn is_macro(&self, index: usize) -> bool {
        self.macros.contains(self.text(index))
    }

    /// Whether a token is a word, but neither a keyword nor a type.
    pub fn is_name(&self, index: usize) -> bool {
        self.kind(index) == TokenKind::Word && !self.is_keyword(index) && !self.is_type(index)
    }

    /// Whether a token is the name of a field or a method, as `b` is in `a.b`.
    pub fn is_member(&self, index: usize) -> bool {
        self.is_name(index)
            && (self.before(index) == "." || self.before(index) == "->" && self.is_c_or_cpp())
    }

    /// Whether a token names a variable or a constant of the program.
    pub fn is_variable(&self, index: usize) -> bool {
        let is_called = is_among(self.after(index), "( :: !") && !self.is_constructed(index);
        let is_named_argument = self.language == Language::Python
            && self.after(index) == "="
            && self.enclosing_bracket(index).is_some();
        self.is_name(index)
            && !self.is_member(index)
            && !is_called
            && !is_named_argument
            && !is_among(self.before(index), ":: new goto throws import @")
            && !is_among(self.text(index), BUILT_IN_VALUES)
    }

    /// Whether a name is declared outside a function's head. Parentheses after it then hold a
    /// constructor's arguments, as in `vector<int> a(n);`, and do not make it a call.
    fn is_constructed(&self, index: usize) -> bool {
        self.statement_at(index).bodies.is_empty() && self.is_declared(index)
    }

    /// Whether a name is introduced here, with a type or a keyword before it.
    pub fn is_declared(&self, index: usize) -> bool {
        if self.language == Language::Rust {
            let is_borrowed = self.reads(index.wrapping_sub(2), "& mut");
            return is_among(self.before(index), "let mut for const static fn") && !is_borrowed
                || self.after(index) == ":";
        }
        if self.language == Language::Python {
            return is_among(self.before(index), "for def class as");
        }
        let statement = self.statement_at(index);
        let start = statement.tokens.start;
        // The variable of a loop's macro, as in `rep(i, n)`.
        if statement.kind == StatementKind::Loop && self.is_macro(start) && index == start + 2 {
            return self.after(index) == ",";
        }
        // In C, C++ and Java, look for a type before the name, past any `*`, `&` and `[]`.
        let mut earlier = (start..index).rev();
        let Some(before) = earlier.find(|&it| !is_among(self.text(it), "* & && [ ]")) else {
            return false;
        };
        if self.text(before) != "," {
            let is_index = self.before(index) == "[";
            return !is_index
                && (self.is_type(before)
                    || self.kind(before) == TokenKind::Angle && self.text(before) != "<");
        }
        // After a comma, it is declared if the first of its list is, as in `int a, b;`.
        match self.enclosing_bracket(index) {
            Some(open) => self.before(open) == "for" && self.is_type(open + 1),
            None => self.is_declaration(self.owner(index)),
        }
    }

    /// The innermost statement that a token is in.
    pub fn owner(&self, index: usize) -> usize {
        self.owners.get(index).copied().unwrap_or(0)
    }

    pub fn statement(&self, id: usize) -> &Statement {
        &self.outline.statements[id]
    }

    pub fn statement_at(&self, index: usize) -> &Statement {
        self.statement(self.owner(index))
    }

    /// The block that a statement is in.
    pub fn block_of(&self, id: usize) -> &Block {
        &self.outline.blocks[self.statement(id).block]
    }

    /// A statement's tokens, less those of the statements inside it.
    pub fn own_tokens(&self, id: usize) -> impl Iterator<Item = usize> {
        let Range { mut start, end } = self.statement(id).tokens;
        std::iter::from_fn(move || {
            while start < end && self.owner(start) != id {
                start = self.statement_at(start).tokens.end.max(start + 1);
            }
            start += 1;
            (start <= end).then_some(start - 1)
        })
    }

    /// The innermost function or class that a statement is in.
    pub fn function_of(&self, id: usize) -> Option<usize> {
        let mut outer = self.outline.ancestors(id).skip(1);
        outer.find(|&it| self.statement(it).kind == StatementKind::Definition)
    }

    /// Whether a statement defines a function or a class, and so has a body.
    pub fn has_definition_body(&self, id: usize) -> bool {
        let statement = self.statement(id);
        statement.kind == StatementKind::Definition && !statement.bodies.is_empty()
    }

    /// Whether a statement is the last in a branch of an `if`.
    pub fn ends_branch(&self, id: usize) -> bool {
        let Some(owner) = self.block_of(id).owner else {
            return false;
        };
        self.statement(owner).kind == StatementKind::If
            && self.outline.later_siblings(id).is_empty()
    }

    /// Whether a statement brings in a name that the rest of its block may need.
    pub fn is_declaration(&self, id: usize) -> bool {
        let statement = self.statement(id);
        let mut first = statement.tokens.start;
        while self.after(first) == "::" {
            first += 2;
        }
        let is_pointer = is_among(self.after(first), "* &") && self.is_name(first);
        match statement.kind {
            StatementKind::Simple if self.language == Language::Python => {
                is_among(self.text(first), "global nonlocal")
            }
            StatementKind::Simple => {
                self.is_type(first) && self.after(first) != "."
                    || is_pointer
                    || is_among(self.text(first), DECLARING_KEYWORDS)
            }
            StatementKind::Definition | StatementKind::Macro => true,
            _ => false,
        }
    }
}

/// Words with which only a declaration starts.
const DECLARING_KEYWORDS: &str =
    "let use const constexpr static final register volatile struct class enum typedef using";
