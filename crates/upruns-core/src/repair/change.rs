//! One small change to a source, and the list that the kinds of change add theirs to.

use crate::syntax::{Code, StatementKind, Variables, used_statements};
use std::ops::Range;

/// How often a change of this sort, at a place like this, is the one that a wrong program needs.
/// The search tries the more frequent first. Each step is about three times rarer than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Often,
    Sometimes,
    Seldom,
    Rarely,
    Hardly,
}

impl Need {
    /// One step rarer, down to `Hardly`.
    pub fn rarer(self) -> Need {
        match self {
            Need::Often => Need::Sometimes,
            Need::Sometimes => Need::Seldom,
            Need::Seldom => Need::Rarely,
            Need::Rarely | Need::Hardly => Need::Hardly,
        }
    }
}

/// The sort of fault that a change can mend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mends {
    /// Any that shows on a short input.
    Logic,
    /// An array or a constant that is too small for a large input.
    Size,
    Overflow,
    Slowness,
    /// A variable that is never set, or a value that is never returned.
    Unset,
}

/// New text for some bytes of a source.
#[derive(Clone, Debug)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Edit {
            bytes,
            text: text.into(),
        }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Edit::new(at..at, text)
    }

    /// An edit that changes nothing. Joined with others, it stretches them to reach `at`, so that
    /// the change covers a statement whose meaning it alters but whose text it keeps.
    pub fn reach(at: usize) -> Self {
        Edit::insert(at, "")
    }

    /// One edit that makes all of `edits`, or `None` if two of them overlap.
    pub fn join(source: &str, mut edits: Vec<Edit>) -> Option<Edit> {
        edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
        let mut joined = Edit::insert(edits.first()?.bytes.start, "");
        for edit in edits {
            joined.text += source.get(joined.bytes.end..edit.bytes.start)?;
            joined.text += &edit.text;
            joined.bytes.end = edit.bytes.end;
        }
        Some(joined)
    }

    /// The source with this edit made.
    pub fn apply(&self, source: &str) -> String {
        [
            &source[..self.bytes.start],
            &self.text,
            &source[self.bytes.end..],
        ]
        .concat()
    }
}

/// A proposed edit, with what the ranking needs to know of it.
#[derive(Clone, Debug)]
pub struct Change {
    /// The edit covers a token of each statement that it affects, even if that token stays as it
    /// is. See [`Edit::reach`].
    pub edit: Edit,
    /// The token whose line the student should look at.
    pub focus: usize,
    pub need: Need,
    pub mends: Mends,
}

/// The program to be repaired, and what is known of the parts of it that are in use.
pub struct Subject<'a> {
    pub code: Code<'a>,
    pub variables: Variables<'a>,
    /// The statements in use, in order.
    pub statements: Vec<usize>,
    /// Their tokens, less those of imports.
    pub tokens: Vec<usize>,
}

impl<'a> Subject<'a> {
    pub fn new(code: Code<'a>) -> Self {
        let is_used = used_statements(&code);
        let is_changeable = |&index: &usize| {
            let first = code.statement_at(index).tokens.start;
            is_used[code.owner(index)] && !matches!(code.text(first), "import" | "from" | "use")
        };
        Subject {
            variables: Variables::find(&code, &is_used),
            statements: (0..is_used.len()).filter(|&id| is_used[id]).collect(),
            tokens: (0..code.tokens.len()).filter(is_changeable).collect(),
            code,
        }
    }

    /// The ids of the statements that are run, as opposed to definitions and labels.
    pub fn executable_statements(&self) -> impl Iterator<Item = usize> {
        self.statements.iter().copied().filter(|&id| {
            let kind = self.code.statement(id).kind;
            self.code.block_of(id).is_run
                && !matches!(kind, StatementKind::Definition | StatementKind::Label)
        })
    }

    /// Whether the code in use has this word.
    pub fn mentions(&self, word: &str) -> bool {
        self.tokens
            .iter()
            .any(|&index| self.code.text(index) == word)
    }
}

/// The changes that have been proposed so far.
pub struct Proposals<'a> {
    code: &'a Code<'a>,
    /// The sort of fault that is recorded for each change added from now on.
    pub mends: Mends,
    pub changes: Vec<Change>,
}

impl<'a> Proposals<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        Proposals {
            code,
            mends: Mends::Logic,
            changes: Vec::new(),
        }
    }

    /// Proposes `text` in the place of one token.
    pub fn replace_token(&mut self, index: usize, text: impl Into<String>, need: Need) {
        self.replace(index..index + 1, text, need);
    }

    /// Proposes `text` in the place of a range of tokens.
    pub fn replace(&mut self, tokens: Range<usize>, text: impl Into<String>, need: Need) {
        let edit = Edit::new(self.code.bytes(tokens.clone()), text);
        self.add(tokens.start, vec![edit], need);
    }

    /// Proposes to remove a token, such as `!` or `else`, and the space up to the next one.
    pub fn remove_token(&mut self, index: usize, need: Need) {
        self.replace(index..index + 2, self.code.after(index), need);
    }

    /// Proposes that two ranges of tokens trade places.
    pub fn swap(&mut self, first: Range<usize>, second: Range<usize>, need: Need) {
        let edits = vec![
            Edit::new(
                self.code.bytes(first.clone()),
                self.code.quote(second.clone()),
            ),
            Edit::new(self.code.bytes(second), self.code.quote(first.clone())),
        ];
        self.add(first.start, edits, need);
    }

    /// Proposes several edits as one change, unless they overlap. `focus` is the token whose line
    /// the student should look at.
    pub fn add(&mut self, focus: usize, edits: Vec<Edit>, need: Need) {
        if let Some(edit) = Edit::join(self.code.source, edits) {
            self.changes.push(Change {
                edit,
                focus,
                need,
                mends: self.mends,
            });
        }
    }
}
