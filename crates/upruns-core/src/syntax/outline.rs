//! The statements of a program, as a tree.
//!
//! This is no full parser, since contest code is full of macros. It accepts any tokens. Where it
//! misreads them, the cost is a few changes that do not compile.

use super::keywords::is_among;
use super::tokens::{Token, TokenKind};
use crate::program::Language;
use std::ops::Range;

/// The deepest nesting that is parsed. Anything deeper is left as one statement, so that the stack
/// cannot overflow.
const DEEPEST: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    /// An expression, an assignment, a declaration or a jump.
    Simple,
    /// An `if`, together with its `else`.
    If,
    Loop,
    /// Any other that holds statements to run: a bare block, a `switch`, a `try`.
    Compound,
    /// `case 1:`, or the target of a `goto`.
    Label,
    /// A function or a class. Outside functions, also a variable or an import.
    Definition,
    /// A `#define`.
    Macro,
}

/// One statement, which may hold others in its bodies.
#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    /// Its tokens, including those of its bodies.
    pub tokens: Range<usize>,
    /// The block that it is in.
    pub block: usize,
    /// The blocks that it holds: one for a loop, and one for each branch of an `if`.
    pub bodies: Vec<usize>,
}

/// Statements that follow each other: a whole file, or one body of a statement.
#[derive(Debug)]
pub struct Block {
    pub statements: Vec<usize>,
    /// The statement that it is a body of. The file's own block has none.
    pub owner: Option<usize>,
    /// Whether it has braces, or in Python indented lines of its own. It is false for a lone
    /// statement after `if (...)`, and for one after Python's `:` on the same line.
    pub is_enclosed: bool,
    /// Whether its statements are run in turn, unlike the members of a class.
    pub is_run: bool,
}

/// All statements and blocks of a source. They refer to each other by index, and a statement
/// precedes those inside it.
#[derive(Default)]
pub struct Outline {
    pub statements: Vec<Statement>,
    pub blocks: Vec<Block>,
}

impl Outline {
    /// Groups tokens into statements. `partners` has each bracket's match, and `macros` the tokens
    /// of each `#define`, which come before all others.
    pub fn parse(
        tokens: &[Token],
        partners: &[usize],
        macros: &[Range<usize>],
        language: Language,
        source: &str,
    ) -> Self {
        let mut parser = Parser {
            source,
            tokens,
            partners,
            language,
            outline: Outline::default(),
            depth: 0,
        };
        let file = parser.open_block(None, true, language == Language::Python);
        for tokens in macros {
            let id = parser.open_statement(StatementKind::Macro, tokens.start, file);
            parser.outline.statements[id].tokens.end = tokens.end;
        }
        let mut next = macros.last().map_or(0, |last| last.end);
        match language {
            Language::Python => {
                while next < tokens.len() {
                    next = parser.indented_block(next, file);
                }
            }
            _ => parser.fill_block(next..tokens.len(), file),
        }
        parser.outline
    }

    /// The statement, and then each that it is inside of.
    pub fn ancestors(&self, statement: usize) -> impl Iterator<Item = usize> {
        let owner = |&inner: &usize| self.blocks[self.statements[inner].block].owner;
        std::iter::successors(Some(statement), owner)
    }

    /// The statements that follow this one in its block.
    pub fn later_siblings(&self, statement: usize) -> &[usize] {
        let siblings = &self.blocks[self.statements[statement].block].statements;
        &siblings[siblings.partition_point(|&sibling| sibling <= statement)..]
    }
}

/// Builds an outline by recursive descent.
struct Parser<'a> {
    source: &'a str,
    tokens: &'a [Token<'a>],
    partners: &'a [usize],
    language: Language,
    outline: Outline,
    /// How many statements are open around the current one.
    depth: usize,
}

impl<'a> Parser<'a> {
    fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    /// The index after a token, or after the brackets that it opens.
    fn skip(&self, index: usize) -> usize {
        self.partners.get(index).map_or(index, |&it| it.max(index)) + 1
    }

    /// The first token in `range`, outside brackets, that is `wanted`.
    fn find(&self, range: Range<usize>, wanted: &str) -> Option<usize> {
        let outer = std::iter::successors(Some(range.start), |&index| Some(self.skip(index)));
        outer
            .take_while(|&index| index < range.end)
            .find(|&index| self.text(index) == wanted)
    }

    /// Adds an empty block as the next body of `owner`, and returns its index.
    fn open_block(&mut self, owner: Option<usize>, is_enclosed: bool, is_run: bool) -> usize {
        let id = self.outline.blocks.len();
        self.outline.blocks.push(Block {
            statements: Vec::new(),
            owner,
            is_enclosed,
            is_run,
        });
        if let Some(owner) = owner {
            self.outline.statements[owner].bodies.push(id);
        }
        id
    }

    /// Adds a statement of one token to `block`, and returns its index. The caller sets its end.
    fn open_statement(&mut self, kind: StatementKind, start: usize, block: usize) -> usize {
        let id = self.outline.statements.len();
        self.outline.statements.push(Statement {
            kind,
            tokens: start..start + 1,
            block,
            bodies: Vec::new(),
        });
        self.outline.blocks[block].statements.push(id);
        id
    }
}

/// The languages with braces. A method that reads something returns the index after it.
impl Parser<'_> {
    /// Reads all the statements in `range` into `block`.
    fn fill_block(&mut self, range: Range<usize>, block: usize) {
        let mut next = range.start;
        while next < range.end {
            next = self.statement(next..range.end, block);
        }
    }

    /// Reads the first statement of `rest`, which is not empty.
    fn statement(&mut self, rest: Range<usize>, block: usize) -> usize {
        let kind = if self.outline.blocks[block].is_run {
            self.kind_at(rest.start)
        } else {
            StatementKind::Definition
        };
        let id = self.open_statement(kind, rest.start, block);
        self.depth += 1;
        let end = match kind {
            _ if self.depth > DEEPEST => rest.end,
            StatementKind::Label => self.find(rest.clone(), ":").unwrap_or(rest.start) + 1,
            StatementKind::Simple | StatementKind::Definition => self.plain(rest.clone(), id),
            _ => self.control(rest.clone(), id),
        };
        self.depth -= 1;
        let end = end.clamp(rest.start + 1, rest.end);
        self.outline.statements[id].tokens.end = end;
        end
    }

    /// The kind of the statement that starts at this token, in a block that is run.
    fn kind_at(&self, start: usize) -> StatementKind {
        let is_rust = self.language == Language::Rust;
        let is_word = |index| {
            self.tokens
                .get(index)
                .is_some_and(|it: &Token| it.kind == TokenKind::Word)
        };
        match (self.text(start), self.text(start + 1)) {
            ("if", _) => StatementKind::If,
            ("for" | "while" | "do", _) | ("loop", "{") => StatementKind::Loop,
            ("{" | "switch" | "try", _) | ("unsafe", "{") => StatementKind::Compound,
            ("match", _) if is_rust => StatementKind::Compound,
            ("fn" | "impl" | "struct", _) if is_rust => StatementKind::Definition,
            ("case", _) if !is_rust => StatementKind::Label,
            (_, ":") => StatementKind::Label,
            // A macro such as `rep(i, n)`, which a statement follows.
            (name, "(") if is_word(start) && name != "return" && !is_rust => {
                let after = self.skip(start + 1);
                if is_word(after) || is_among(self.text(after), "{ ++ --") {
                    StatementKind::Loop
                } else {
                    StatementKind::Simple
                }
            }
            _ => StatementKind::Simple,
        }
    }

    /// Reads a statement that has a head and a body, and any further branches.
    fn control(&mut self, rest: Range<usize>, id: usize) -> usize {
        let keyword = self.text(rest.start);
        let mut next = self.body(self.past_head(rest.clone())..rest.end, id);
        match keyword {
            "if" if self.text(next) == "else" => next = self.body(next + 1..rest.end, id),
            "do" => next = self.find(next..rest.end, ";").map_or(next, |end| end + 1),
            "try" => {
                while is_among(self.text(next), "catch finally") && next < rest.end {
                    next = self.body(self.past_head(next..rest.end)..rest.end, id);
                }
            }
            _ => {}
        }
        next
    }

    /// The index at which a body starts, after a head such as `while (...)`.
    fn past_head(&self, rest: Range<usize>) -> usize {
        match (self.text(rest.start), self.text(rest.start + 1)) {
            ("{", _) => rest.start,
            _ if self.language == Language::Rust => {
                self.find(rest.clone(), "{").unwrap_or(rest.end)
            }
            (_, "(") => self.skip(rest.start + 1),
            (_, "constexpr") => self.skip(rest.start + 2),
            _ => rest.start + 1,
        }
    }

    /// Reads a body of `owner`: statements in braces, or a lone one.
    fn body(&mut self, rest: Range<usize>, owner: usize) -> usize {
        if rest.is_empty() {
            return rest.end;
        }
        if self.text(rest.start) == "{" {
            return self.braces(rest.start, owner, true);
        }
        let block = self.open_block(Some(owner), false, true);
        self.statement(rest, block)
    }

    /// Reads the braces at `open` as a body of `owner`.
    fn braces(&mut self, open: usize, owner: usize, is_run: bool) -> usize {
        let block = self.open_block(Some(owner), true, is_run);
        self.fill_block(open + 1..self.partners[open], block);
        self.skip(open)
    }

    /// Reads up to a semicolon, or to the end of a function or a class. Braces that hold
    /// statements, as a lambda's do, become its bodies.
    fn plain(&mut self, rest: Range<usize>, id: usize) -> usize {
        let is_definition = self.outline.statements[id].kind == StatementKind::Definition;
        // What has been seen so far tells what a brace opens: a class after a word such as
        // `struct`, a function after parameters, and a list of values after `=`.
        let mut has_members = false;
        let mut has_parameters = false;
        let mut has_value = false;
        let mut bracket_end = 0;
        let mut index = rest.start;
        while index < rest.end {
            let is_outer = index >= bracket_end;
            let before = self.text(index.wrapping_sub(1));
            match self.text(index) {
                ";" if is_outer => return index + 1,
                ":" if is_among(before, "public private protected") => return index + 1,
                "=" if is_outer && before != "operator" => has_value = true,
                "(" if is_outer => has_parameters = true,
                "new" | "record" => has_members = true,
                word if is_outer && is_among(word, HAS_MEMBERS) => has_members = true,
                "{" => {
                    let is_own_body = is_definition && is_outer && !has_value;
                    let inside = index + 1..self.partners[index];
                    let is_class = has_members && (!has_parameters || !is_own_body);
                    if is_own_body && (is_class || has_parameters) {
                        index = self.braces(index, id, !is_class);
                        // In C, variables and a semicolon may follow a structure.
                        let goes_on = is_class && self.goes_on_after_class(rest.start);
                        if !goes_on && !is_among(self.text(index), ", {") {
                            return index;
                        }
                    } else if self.find(inside.clone(), ";").is_some()
                        || self.find(inside, "if").is_some()
                    {
                        index = self.braces(index, id, !is_class);
                        // Java's `static { ... }`.
                        if is_own_body {
                            return index;
                        }
                    } else if is_class && before == ")" {
                        index = self.braces(index, id, false);
                    } else {
                        index = self.skip(index);
                    }
                    continue;
                }
                _ => {}
            }
            if self.partners[index] > index {
                bracket_end = bracket_end.max(self.skip(index));
            }
            index += 1;
        }
        rest.end
    }

    /// Whether the definition at `start` goes on after its closing brace, up to a semicolon.
    fn goes_on_after_class(&self, start: usize) -> bool {
        matches!(self.language, Language::C | Language::Cpp) && self.text(start) != "namespace"
    }
}

/// Keywords whose braces hold members, and not statements to run.
const HAS_MEMBERS: &str = "class struct union enum interface namespace impl trait mod";

/// Python.
impl Parser<'_> {
    /// Reads the lines that are indented as the one at `start` is.
    fn indented_block(&mut self, start: usize, block: usize) -> usize {
        let mut next = start;
        while next < self.tokens.len() && self.indentation(next) >= self.indentation(start) {
            next = self.logical_line(next, block);
        }
        next
    }

    /// The number of spaces and tabs just before a token.
    fn indentation(&self, index: usize) -> usize {
        let before = &self.source[..self.tokens[index].start];
        before.len() - before.trim_end_matches([' ', '\t']).len()
    }

    /// Reads one line, and the block that it opens.
    fn logical_line(&mut self, start: usize, block: usize) -> usize {
        // A line ends with an end marker, whose text is empty.
        let line_end = self
            .find(start..self.tokens.len(), "")
            .unwrap_or(self.tokens.len());
        let keyword = self.text(start);
        let opens_block = self.text(line_end.wrapping_sub(1)) == ":"
            || is_among(
                keyword,
                "if elif else for while def class try except finally with",
            );
        let colon = self.find(start..line_end, ":");
        let Some(colon) = colon.filter(|_| opens_block && self.depth < DEEPEST) else {
            self.simple_statements(start..line_end, block);
            return line_end + 1;
        };
        let previous = self.outline.blocks[block].statements.last().copied();
        let id = match (keyword, previous) {
            ("elif" | "else" | "except" | "finally", Some(previous)) => previous,
            ("if", _) => self.open_statement(StatementKind::If, start, block),
            ("for" | "while", _) => self.open_statement(StatementKind::Loop, start, block),
            ("def" | "class", _) => self.open_statement(StatementKind::Definition, start, block),
            _ => self.open_statement(StatementKind::Compound, start, block),
        };
        let is_enclosed = colon + 1 == line_end;
        let body = self.open_block(Some(id), is_enclosed, keyword != "class");
        let mut next = line_end + 1;
        if is_enclosed {
            self.depth += 1;
            next = self.indented_block(next, body);
            self.depth -= 1;
        } else {
            self.simple_statements(colon + 1..line_end, body);
        }
        self.outline.statements[id].tokens.end = next - 1;
        next
    }

    /// Reads the statements of one line, which semicolons separate.
    fn simple_statements(&mut self, mut line: Range<usize>, block: usize) {
        while !line.is_empty() {
            let end = self.find(line.clone(), ";").unwrap_or(line.end);
            let kind = match self.text(line.start) {
                "import" | "from" | "@" => StatementKind::Definition,
                _ => StatementKind::Simple,
            };
            let id = self.open_statement(kind, line.start, block);
            self.outline.statements[id].tokens.end = end.max(line.start + 1);
            line.start = end + 1;
        }
    }
}
