//! The variables of a program: what sort of value each holds, and where it is in scope. Both are
//! guessed from how the variable is used, since types are not worked out.

use super::code::Code;
use super::keywords::is_among;
use super::outline::StatementKind;
use crate::program::Language;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// What a variable holds. One can replace another only if they agree in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// A number or a truth value.
    Scalar,
    /// Something with members, or that is walked through.
    Object,
    /// Something that is indexed.
    Array,
}

/// The variables of one program. All those of one name count as one.
pub struct Variables<'a> {
    shapes: BTreeMap<&'a str, Shape>,
    /// For each statement, the variables that it can use.
    visible: Vec<BTreeSet<&'a str>>,
}

impl<'a> Variables<'a> {
    /// Collects the variables of the statements for which `is_used` is true.
    pub fn find(code: &Code<'a>, is_used: &[bool]) -> Self {
        let mut shapes = BTreeMap::new();
        let mut named = vec![BTreeSet::new(); is_used.len()];
        for index in 0..code.tokens.len() {
            let id = code.owner(index);
            let statement = code.statement(id);
            let is_import = is_among(
                code.text(statement.tokens.start),
                "import from use using typedef package",
            );
            if !is_used[id] || is_import || !code.is_variable(index) {
                continue;
            }
            // A macro's parameters are no variables, and a macro is one only if it is a number.
            let is_number = |it| code.integer(it).is_some();
            let is_constant =
                index == statement.tokens.start && statement.tokens.clone().any(is_number);
            let is_own = match statement.kind {
                StatementKind::Macro => is_constant,
                _ => !code.is_macro(index),
            };
            if is_own {
                let shape = shapes.entry(code.text(index)).or_insert(Shape::Scalar);
                *shape = shape_at(code, index).max(*shape);
                named[id].insert(code.text(index));
            }
        }
        let visible = (0..is_used.len()).map(|id| {
            if is_used[id] {
                visible_from(code, &named, id)
            } else {
                BTreeSet::new()
            }
        });
        Variables {
            shapes,
            visible: visible.collect(),
        }
    }

    /// What the variable of this name holds, or `None` if there is no such variable.
    pub fn shape(&self, name: &str) -> Option<Shape> {
        self.shapes.get(name).copied()
    }

    /// The variables of this shape that a statement can use.
    pub fn visible(&self, statement: usize, shape: Shape) -> impl Iterator<Item = &'a str> {
        let visible = self.visible[statement].iter().copied();
        visible.filter(move |name| self.shape(name) == Some(shape))
    }

    /// Whether a word is a variable, but not one that a statement can use.
    pub fn is_out_of_scope(&self, word: &str, statement: usize) -> bool {
        self.shapes.contains_key(word) && !self.visible[statement].contains(word)
    }

    /// The different variables among `tokens` that a statement cannot use.
    pub fn unknown(&self, code: &Code<'a>, tokens: Range<usize>, statement: usize) -> Vec<&'a str> {
        let mut names = self.among(code, tokens);
        names.retain(|name| self.is_out_of_scope(name, statement));
        names
    }

    /// The different variables among `tokens`, in order.
    pub fn among(&self, code: &Code<'a>, tokens: Range<usize>) -> Vec<&'a str> {
        let mut names = Vec::new();
        for index in tokens {
            let name = code.text(index);
            if self.shapes.contains_key(name) && code.is_variable(index) && !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}

/// What this one use of a variable shows it to hold.
fn shape_at(code: &Code, index: usize) -> Shape {
    let is_measured = code.reads(index.wrapping_sub(2), "len (");
    let is_walked = code.before(index) == "in" && !is_among(code.after(index), ".. ..= + -");
    match code.after(index) {
        "[" => Shape::Array,
        "." | "->" | "(" => Shape::Object,
        ")" if is_measured => Shape::Object,
        _ if is_walked => Shape::Object,
        _ => Shape::Scalar,
    }
}

/// The variables in scope at the statement `id`. `named` has those that each statement names.
///
/// A variable is taken to be in scope if it is named in the head of a statement around `id`, or by
/// an earlier statement of a block around it. Python's variables also outlive their blocks.
fn visible_from<'a>(code: &Code, named: &[BTreeSet<&'a str>], id: usize) -> BTreeSet<&'a str> {
    let mut visible = BTreeSet::new();
    for outer in code.outline.ancestors(id) {
        visible.extend(&named[outer]);
        let block = code.block_of(outer);
        let is_python = code.language == Language::Python;
        // Members of a class, and Python's globals, may be defined after their use.
        let is_class = !block.is_run && block.owner.is_some();
        let is_python_file = block.is_run && block.owner.is_none();
        let is_in_function = outer != id && code.statement(outer).kind == StatementKind::Definition;
        let sees_later_siblings = is_in_function && (is_class || is_python_file);
        for &sibling in &block.statements {
            let statement = code.statement(sibling);
            if code.has_definition_body(sibling) || (sibling > outer && !sees_later_siblings) {
                continue;
            }
            if is_python {
                let inner = (sibling..named.len())
                    .take_while(|&it| code.statement(it).tokens.start < statement.tokens.end);
                visible.extend(inner.flat_map(|it| &named[it]));
            } else if !matches!(statement.kind, StatementKind::Loop | StatementKind::If) {
                visible.extend(&named[sibling]);
            }
        }
    }
    visible
}
