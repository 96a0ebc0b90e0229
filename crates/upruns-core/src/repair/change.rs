//! One small change to a source, and the list that the kinds of change add theirs to.

use super::edit::Edit;
use crate::syntax::Code;
use std::ops::Range;

/// The most changes of one kind that are kept. In a long source, the rarest are dropped.
const MOST_OF_A_KIND: usize = 10_000;

/// How often a change of this sort, at a place like this, is the one that a wrong program needs.
/// The search tries the more frequent first. Each step is about three times rarer than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Often,
    Sometimes,
    Seldom,
    Rarely,
    Hardly,
    Scarcely,
}

impl Need {
    /// One step rarer if `is_less_likely`.
    pub fn rarer_if(self, is_less_likely: bool) -> Need {
        if is_less_likely { self.rarer() } else { self }
    }

    /// One step rarer, down to `Scarcely`.
    pub fn rarer(self) -> Need {
        match self {
            Need::Often => Need::Sometimes,
            Need::Sometimes => Need::Seldom,
            Need::Seldom => Need::Rarely,
            Need::Rarely => Need::Hardly,
            Need::Hardly | Need::Scarcely => Need::Scarcely,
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

/// A proposed change, with what the ranking needs to know of it.
#[derive(Clone, Debug)]
pub struct Change {
    /// One edit for each place, in order. An edit covers a token of each statement that it affects,
    /// even if that token stays as it is. See [`Edit::reach`].
    pub edits: Vec<Edit>,
    /// The token that it is chiefly about.
    pub focus: usize,
    pub need: Need,
    pub mends: Mends,
}

/// The changes that have been proposed so far.
pub struct Proposals<'a> {
    code: &'a Code<'a>,
    /// The sort of fault that they can mend.
    mends: Mends,
    /// Changes with this need, or a rarer one, are no longer taken.
    too_rare: Option<Need>,
    pub changes: Vec<Change>,
}

impl<'a> Proposals<'a> {
    pub fn new(code: &'a Code<'a>, mends: Mends) -> Self {
        Proposals {
            code,
            mends,
            too_rare: None,
            changes: Vec::new(),
        }
    }

    /// Whether a change with this need would still be taken.
    pub fn has_room_for(&self, need: Need) -> bool {
        self.too_rare.is_none_or(|too_rare| need < too_rare)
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

    /// Proposes several edits at one place as one change, unless they overlap. `focus` is the token
    /// that it is chiefly about.
    pub fn add(&mut self, focus: usize, edits: Vec<Edit>, need: Need) {
        self.add_at_places(focus, vec![edits], need);
    }

    /// As [`Self::add`], for a change at several places, each with its own edits.
    pub fn add_at_places(&mut self, focus: usize, places: Vec<Vec<Edit>>, need: Need) {
        if !self.has_room_for(need) {
            return;
        }
        let source = self.code.source;
        let joined = places.into_iter().map(|edits| Edit::join(source, edits));
        let Some(mut edits) = joined.collect::<Option<Vec<Edit>>>() else {
            return;
        };
        edits.sort_by_key(|edit| edit.bytes.start);
        let are_apart = edits
            .windows(2)
            .all(|it| it[0].bytes.end <= it[1].bytes.start);
        if are_apart && !edits.iter().all(|edit| edit.changes_nothing(source)) {
            self.changes.push(Change {
                edits,
                focus,
                need,
                mends: self.mends,
            });
        }
        if self.changes.len() > 2 * MOST_OF_A_KIND {
            self.changes.sort_by_key(|change| change.need);
            self.too_rare = Some(self.changes[MOST_OF_A_KIND].need);
            self.changes.truncate(MOST_OF_A_KIND);
        }
    }
}
