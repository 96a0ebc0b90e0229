//! A change that is small enough to try, in the forms that the search needs.

use super::change::Edit;
use super::difference::Difference;
use crate::program::{Draft, Patch};
use crate::syntax::{Code, StatementKind, Token, TokenKind};
use std::ops::Range;

/// A change spans at most this many neighbouring lines, before and after it is made.
const MOST_LINES: usize = 3;

/// A change to try: its edit, the line to name in a hint, and the changed program.
#[derive(Clone)]
pub struct Candidate {
    pub edit: Edit,
    /// The line that the student is told, from 1.
    pub line: usize,
    pub draft: Draft,
}

impl Candidate {
    /// Applies an edit. It gives `None` if that changes nothing, or too many lines. The student is
    /// told the line `focus`, or the nearest one that the change touches.
    pub fn new(code: &Code, edit: Edit, focus: usize) -> Option<Self> {
        let text = edit.apply(code.source);
        let difference = Difference::between(code.source, &text);
        if difference.is_empty()
            || difference.removed.len().max(difference.added.len()) > MOST_LINES
        {
            return None;
        }
        let line = match difference.removed.len() {
            // A line that is only added lies between two of the student's.
            0 => focus.clamp(difference.above.max(1), difference.above + 1),
            count => focus.clamp(difference.above + 1, difference.above + count),
        };
        let patch = patch(code, &edit);
        Some(Candidate {
            edit,
            line,
            draft: Draft { text, patch },
        })
    }

    /// The edit of the student's source that makes this change, and then `second` in its result.
    pub fn followed_by(&self, second: &Edit) -> Edit {
        let first = &self.edit;
        let start = first.bytes.start.min(second.bytes.start);
        let end = second.bytes.end.max(first.bytes.start + first.text.len());
        let changed = &self.draft.text;
        let text = [
            &changed[start..second.bytes.start],
            &second.text,
            &changed[second.bytes.end..end],
        ];
        Edit::new(
            start..end + first.bytes.len() - first.text.len(),
            text.concat(),
        )
    }
}

/// The edit as new text for whole statements of a function, if it can be put that way.
fn patch(code: &Code, edit: &Edit) -> Option<Patch> {
    let mut statements = statements_over(code, &edit.bytes)?;
    let block = code.block_of(statements[0]);
    // A macro may declare something, or stand for several statements.
    let may_declare = |&id: &usize| {
        let statement = code.statement(id);
        code.is_declaration(id)
            || statement.kind == StatementKind::Simple && code.is_macro(statement.tokens.start)
    };
    let declares = statements.iter().any(may_declare);
    // A declaration's scope is the rest of its block, so the patch must replace all of that.
    if declares {
        statements.extend(
            code.outline
                .later_siblings(statements[statements.len() - 1]),
        );
    }
    let first = code.statement(statements[0]);
    let last = code.statement(statements[statements.len() - 1]);
    let tokens = first.tokens.start..last.tokens.end;
    let has_label = tokens
        .clone()
        .any(|it| code.statement_at(it).kind == StatementKind::Label);
    let function = code.function_of(statements[0])?;
    let is_constant = code
        .own_tokens(function)
        .any(|it| code.text(it) == "constexpr");
    if !block.is_run || has_label || is_constant {
        return None;
    }
    let bytes = code.bytes(tokens);
    let before = code
        .source
        .get(bytes.start..edit.bytes.start)
        .unwrap_or_default();
    let after = code
        .source
        .get(edit.bytes.end..bytes.end)
        .unwrap_or_default();
    Some(Patch {
        starts: statements
            .iter()
            .map(|&id| code.tokens[code.statement(id).tokens.start].start)
            .collect(),
        scope_end: declares.then_some(bytes.end),
        text: [before, &edit.text, after].concat(),
    })
}

/// The fewest neighbouring statements of one block that hold every token within `bytes`.
fn statements_over(code: &Code, bytes: &Range<usize>) -> Option<Vec<usize>> {
    let is_inside = |token: &Token| {
        token.kind != TokenKind::End && token.start < bytes.end && token.end() > bytes.start
    };
    let first = code.owner(code.tokens.iter().position(is_inside)?);
    let last = code.owner(code.tokens.iter().rposition(is_inside)?);
    code.outline.ancestors(first).find_map(|from| {
        let block = code.statement(from).block;
        let to = code
            .outline
            .ancestors(last)
            .find(|&it| code.statement(it).block == block)?;
        let siblings = code.outline.blocks[block].statements.iter().copied();
        Some(siblings.filter(|it| (from..=to).contains(it)).collect())
    })
}
