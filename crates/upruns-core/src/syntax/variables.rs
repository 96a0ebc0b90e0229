//! The variables of a program: what sort of value each holds, and where it is in scope. Both are
//! guessed from how the variable is used, since types are not worked out.

use super::code::Code;
use super::keywords::is_among;
use super::outline::StatementKind;
use crate::program::Language;
use std::collections::BTreeMap;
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

/// Of the variables of one shape, a statement is offered this many that are named nearest to it.
const MOST_OFFERED: usize = 14;

/// The variables of one program. All those of one name count as one.
pub struct Variables<'a> {
    by_name: BTreeMap<&'a str, Variable>,
    /// For each statement, whether it is in a function.
    is_in_function: Vec<bool>,
    /// For each statement, the nearest variables that it can use, in the order of their names.
    offered: Vec<Vec<(&'a str, Shape)>>,
}

struct Variable {
    shape: Shape,
    /// The ids of the statements that name it, in order.
    mentions: Vec<usize>,
    /// The ids of those that can use it.
    scopes: Vec<Range<usize>>,
    /// Whether it is a global of Python, which any function can use wherever it is defined.
    is_global: bool,
}

impl Variable {
    fn is_visible(&self, statement: usize, is_in_function: bool) -> bool {
        self.is_global && is_in_function || self.scopes.iter().any(|it| it.contains(&statement))
    }

    /// How many statements lie between this one and the nearest that names it.
    fn distance(&self, statement: usize) -> usize {
        let next = self.mentions.partition_point(|&it| it < statement);
        let around = self.mentions[next.saturating_sub(1)..].iter().take(2);
        around
            .map(|it| it.abs_diff(statement))
            .fold(usize::MAX, usize::min)
    }
}

impl<'a> Variables<'a> {
    /// Collects the variables of the statements for which `is_used` is true.
    pub fn find(code: &Code<'a>, is_used: &[bool]) -> Self {
        let is_in_function =
            Vec::from_iter((0..is_used.len()).map(|id| code.function_of(id).is_some()));
        let mut by_name: BTreeMap<&str, Variable> = BTreeMap::new();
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
            if !is_own {
                continue;
            }
            let variable = by_name.entry(code.text(index)).or_insert(Variable {
                shape: Shape::Scalar,
                mentions: Vec::new(),
                scopes: Vec::new(),
                is_global: false,
            });
            variable.shape = variable.shape.max(shape_at(code, index));
            variable.mentions.push(id);
            variable.is_global |= code.language == Language::Python
                && !is_in_function[id]
                && !code.has_definition_body(id);
            let scope = scope_of(code, id);
            if variable
                .scopes
                .last()
                .is_none_or(|last| scope.start < last.start || scope.end > last.end)
            {
                variable.scopes.push(scope);
            }
        }
        by_name
            .values_mut()
            .for_each(|it| it.mentions.sort_unstable());
        let mut variables = Variables {
            by_name,
            is_in_function,
            offered: Vec::new(),
        };
        let offered = (0..is_used.len()).map(|id| {
            if is_used[id] {
                variables.nearest(id)
            } else {
                Vec::new()
            }
        });
        variables.offered = offered.collect();
        variables
    }

    /// The variables of each shape that a statement can use, and that are named nearest to it.
    fn nearest(&self, statement: usize) -> Vec<(&'a str, Shape)> {
        let is_in_function = self.is_in_function[statement];
        let visible = self
            .by_name
            .iter()
            .filter(|(_, it)| it.is_visible(statement, is_in_function));
        let mut visible =
            Vec::from_iter(visible.map(|(&name, it)| (it.shape, it.distance(statement), name)));
        visible.sort_unstable();
        let by_shape = visible.chunk_by(|a, b| a.0 == b.0);
        let nearest = by_shape.flat_map(|it| it.iter().take(MOST_OFFERED));
        let mut nearest = Vec::from_iter(nearest.map(|&(shape, _, name)| (name, shape)));
        nearest.sort_unstable();
        nearest
    }

    /// What the variable of this name holds, or `None` if there is no such variable.
    pub fn shape(&self, name: &str) -> Option<Shape> {
        self.by_name.get(name).map(|it| it.shape)
    }

    /// The variables of this shape that a statement can use. Of very many, only the nearest.
    pub fn visible(&self, statement: usize, shape: Shape) -> impl Iterator<Item = &'a str> {
        let offered = self.offered[statement].iter();
        offered.filter(move |it| it.1 == shape).map(|it| it.0)
    }

    /// Whether a word is a variable, but not one that a statement can use.
    pub fn is_out_of_scope(&self, word: &str, statement: usize) -> bool {
        let variable = self.by_name.get(word);
        variable.is_some_and(|it| !it.is_visible(statement, self.is_in_function[statement]))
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
            if self.by_name.contains_key(name) && code.is_variable(index) && !names.contains(&name)
            {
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

/// The ids of the statements that can use a variable which the statement `id` names.
///
/// Those are the statement's own, and the later ones of its block unless it names the variable in a
/// head. Python's variables outlive their blocks, and a class's members may be used before they are
/// defined.
fn scope_of(code: &Code, id: usize) -> Range<usize> {
    let statements = &code.outline.statements;
    // A statement precedes those inside it, so each with its own takes up a range of ids.
    let past = |id: usize| {
        let end = statements[id].tokens.end;
        id + 1 + statements[id + 1..].partition_point(|it| it.tokens.start < end)
    };
    let whole = |owner: Option<usize>| owner.map_or(0..statements.len(), |it| it..past(it));
    let block = code.block_of(id);
    if code.has_definition_body(id) {
        id..past(id)
    } else if code.language == Language::Python {
        let function = code.function_of(id);
        let outermost = code
            .outline
            .ancestors(id)
            .take_while(|&it| Some(it) != function)
            .last();
        outermost.unwrap_or(id)..whole(function).end
    } else if !block.is_run && block.owner.is_some() {
        whole(block.owner)
    } else if matches!(statements[id].kind, StatementKind::Loop | StatementKind::If) {
        id..past(id)
    } else {
        id..past(block.statements.last().copied().unwrap_or(id))
    }
}
