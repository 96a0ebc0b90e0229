//! A change as a variant that a runner can build: its text, and its patches.

use super::edit::{self, Edit};
use crate::program::{Patch, Variant};
use crate::syntax::{Code, StatementKind, TokenKind};
use std::ops::Range;

/// The program with `edits` made.
pub fn variant(code: &Code, edits: &[Edit]) -> Variant {
    Variant {
        text: edit::apply(code.source, edits),
        patches: code.is_c_or_cpp().then(|| patches(code, edits)).flatten(),
    }
}

/// A patch for each edit, or one for all if theirs would overlap.
fn patches(code: &Code, edits: &[Edit]) -> Option<Vec<Patch>> {
    let each = edits.iter().map(|edit| patch(code, edit));
    let each = each.collect::<Option<Vec<Patch>>>()?;
    if each.windows(2).all(|pair| pair[0].end <= pair[1].starts[0]) {
        return Some(each);
    }
    Some(vec![patch(
        code,
        &Edit::join(code.source, edits.to_vec())?,
    )?])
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
        end: bytes.end,
        declares,
        text: [before, &edit.text, after].concat(),
    })
}

/// The fewest neighbouring statements of one block that hold every token within `bytes`.
fn statements_over(code: &Code, bytes: &Range<usize>) -> Option<Vec<usize>> {
    let mut inside = code
        .tokens_within(bytes)
        .filter(|&it| code.kind(it) != TokenKind::End);
    let first = code.owner(inside.clone().next()?);
    let last = code.owner(inside.next_back()?);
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
