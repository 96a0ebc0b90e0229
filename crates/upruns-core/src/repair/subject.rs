//! The program to be changed, as the kinds of change see it.

use crate::syntax::{
    Code, Precedence, Role, Shape, StatementKind, Variables, is_among, used_statements,
};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// How many variables are taken to be the lengths of the program's arrays.
const MOST_LENGTHS: usize = 2;

/// The program to be repaired, and what is known of the parts of it that are in use.
pub struct Subject<'a> {
    pub code: Code<'a>,
    pub variables: Variables<'a>,
    /// The statements in use, in order.
    pub statements: Vec<usize>,
    /// Their tokens, less those of imports.
    pub tokens: Vec<usize>,
    /// The same tokens, by their text.
    uses: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Subject<'a> {
    pub fn new(code: Code<'a>) -> Self {
        let is_used = used_statements(&code);
        let is_changeable = |&index: &usize| {
            let first = code.statement_at(index).tokens.start;
            is_used[code.owner(index)] && !matches!(code.text(first), "import" | "from" | "use")
        };
        let tokens: Vec<usize> = (0..code.tokens.len()).filter(is_changeable).collect();
        let mut uses: HashMap<&str, Vec<usize>> = HashMap::new();
        for &index in &tokens {
            uses.entry(code.text(index)).or_default().push(index);
        }
        Subject {
            variables: Variables::find(&code, &is_used),
            statements: (0..is_used.len()).filter(|&id| is_used[id]).collect(),
            tokens,
            uses,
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

    /// The variables that seem to be lengths, since they most often stand as a bound or a size. The
    /// likeliest is first.
    pub fn lengths(&self) -> Vec<&'a str> {
        let code = &self.code;
        let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
        for &index in &self.tokens {
            if let Some((tokens, Role::Bound | Role::Size)) = code.arithmetic_at(index)
                && self.variables.shape(code.text(index)) == Some(Shape::Scalar)
                && code.precedence(tokens.end) != Some(Precedence::Comparison)
            {
                *counts.entry(code.text(index)).or_default() += 1;
            }
        }
        let mut lengths = Vec::from_iter(counts.keys().copied());
        lengths.sort_by_key(|name| Reverse(counts[name]));
        lengths.truncate(MOST_LENGTHS);
        lengths
    }

    /// The name of each array that is given a truth value, 0 or 1, or whose elements are conditions.
    pub fn flag_arrays(&self) -> BTreeSet<&'a str> {
        let code = &self.code;
        let is_flag = |&&index: &&usize| {
            let term = code.term(index);
            let is_set = code.text(term.end) == "="
                && is_among(code.after(term.end), "true True 1 false False 0");
            code.is_variable(index) && code.after(index) == "[" && (is_set || code.is_tested(term))
        };
        self.tokens
            .iter()
            .filter(is_flag)
            .map(|&it| code.text(it))
            .collect()
    }

    /// Whether a variable is added to an index or to another variable, as a direction is.
    pub fn is_step(&self, name: &str) -> bool {
        let code = &self.code;
        self.uses_of(name).iter().any(|&index| {
            let is_in_index = code.before(index) == "+" && code.after(index) == "]";
            is_in_index || code.before(index) == "+="
        })
    }

    /// Whether a token calls one of the program's own functions or macros.
    pub fn is_own_function(&self, index: usize) -> bool {
        let code = &self.code;
        let is_defined =
            |&it: &usize| code.is_declared(it) || code.is_macro(it) || code.after(it) == "=";
        code.is_name(index)
            && code.after(index) == "("
            && self.uses_of(code.text(index)).iter().any(is_defined)
    }

    /// Whether the code in use has this word.
    pub fn mentions(&self, word: &str) -> bool {
        self.uses.contains_key(word)
    }

    /// The tokens of the code in use that have this text.
    pub fn uses_of(&self, word: &str) -> &[usize] {
        self.uses.get(word).map_or(&[], Vec::as_slice)
    }
}

/// Up to `count` of `items` that lie nearest to the token `index`, about as many before it as after.
/// They must be in the order of their tokens, which `token_of` gives.
///
/// A change draws only on what is near, so that the number of changes grows no faster than the source.
pub fn nearest<T>(items: &[T], token_of: impl Fn(&T) -> usize, index: usize, count: usize) -> &[T] {
    let middle = items.partition_point(|item| token_of(item) < index);
    let end = items.len().min(middle.saturating_sub(count / 2) + count);
    &items[end.saturating_sub(count)..end]
}
