//! What the code around a place offers for making a new statement there.

use super::layout::{Place, is_jump, terminated};
use crate::repair::change::{Need, Proposals};
use crate::repair::subject::{Subject, nearest};
use crate::syntax::{Shape, is_among};
use std::ops::Range;

/// How many tokens around a place are looked at for the values that it has at hand.
const NEARBY_TOKENS: usize = 90;

/// The most values that are taken from them.
const MOST_VALUES: usize = 8;

/// A place for a new statement, with the values that the code next to it works with.
pub struct Vicinity<'a> {
    subject: &'a Subject<'a>,
    pub place: Place,
    /// The tokens of the innermost loop around it, or else of its function or the whole source.
    pub region: Range<usize>,
    /// Variables and elements such as `a[i]`, the nearest first.
    pub values: Vec<&'a str>,
}

impl<'a> Vicinity<'a> {
    /// That of each place in the code that is run, and of each `else` that could be added.
    pub fn all(subject: &'a Subject<'a>) -> impl Iterator<Item = Vicinity<'a>> {
        let places = Place::all(subject)
            .into_iter()
            .chain(Place::new_branches(subject));
        places.map(|place| Vicinity::of(subject, place))
    }

    fn of(subject: &'a Subject<'a>, place: Place) -> Self {
        let code = &subject.code;
        let at = place.token(code);
        let around = place
            .enclosing_loop(code)
            .or(code.function_of(place.anchor));
        let mut vicinity = Vicinity {
            subject,
            place,
            region: around.map_or(0..code.tokens.len(), |id| code.statement(id).tokens.clone()),
            values: Vec::new(),
        };
        let mut tokens = nearest(&subject.tokens, |&it| it, at, NEARBY_TOKENS).to_vec();
        tokens.sort_by_key(|index| index.abs_diff(at));
        for index in tokens.into_iter().filter(|&it| code.is_variable(it)) {
            let term = code.term(index);
            let is_scalar = subject.variables.shape(code.text(index)) == Some(Shape::Scalar);
            let is_element = code.before(term.end) == "]" && !code.is_declared(index);
            let value = match is_element {
                true => term,
                false if is_scalar || vicinity.is_iterator(code.text(index)) => index..index + 1,
                false => continue,
            };
            let text = code.quote(value.clone());
            if vicinity.values.len() < MOST_VALUES
                && !vicinity.values.contains(&text)
                && vicinity.can_use(value)
            {
                vicinity.values.push(text);
            }
        }
        vicinity
    }

    /// Whether all the variables among `tokens` are in scope here, and they step none.
    pub fn can_use(&self, tokens: Range<usize>) -> bool {
        let code = &self.subject.code;
        let is_own = |name: &str| {
            let uses = self.subject.uses_of(name);
            !self.place.is_after
                && code.is_declaration(self.place.anchor)
                && uses
                    .iter()
                    .any(|&it| code.owner(it) == self.place.anchor && code.is_declared(it))
        };
        let variables = &self.subject.variables;
        variables
            .unknown(code, tokens.clone(), self.place.anchor)
            .is_empty()
            && !tokens
                .clone()
                .any(|it| is_among(code.text(it), "++ --") || is_own(code.text(it)))
    }

    /// Whether a variable is given a position in a container of C++.
    pub fn is_iterator(&self, name: &str) -> bool {
        let code = &self.subject.code;
        let finds = |it| is_among(code.text(it), "lower_bound upper_bound find begin end");
        let first = self.subject.uses_of(name).first();
        first.is_some_and(|&it| code.after(it) == "=" && code.own_tokens(code.owner(it)).any(finds))
    }

    /// The uses of a variable in the region.
    pub fn uses_in_region(&self, name: &str) -> &'a [usize] {
        let uses = self.subject.uses_of(name);
        let start = uses.partition_point(|&it| it < self.region.start);
        &uses[start..uses.partition_point(|&it| it < self.region.end)]
    }

    /// Proposes `expression` as a statement here, which changes the variable `target`.
    ///
    /// It is left out if it would do just the same after the next statement. So it is tried once in
    /// each stretch that makes a difference, and not at every line.
    pub fn propose(&self, proposals: &mut Proposals, target: &str, expression: &str, need: Need) {
        let code = &self.subject.code;
        if !proposals.has_room_for(need) {
            return;
        }
        let following = self.place.following(code);
        let is_used = |name: &str| {
            let mut words = expression.split(|c: char| !c.is_alphanumeric() && c != '_');
            words.any(|word| word == name)
        };
        let interferes = |index: usize| {
            let name = code.text(index);
            name == target
                || is_jump(code, code.owner(index))
                || code.is_written(index) && is_used(name)
                || self.subject.is_own_function(index)
        };
        if following
            .first()
            .is_none_or(|&next| code.statement(next).tokens.clone().any(interferes))
        {
            // People forget what comes last, or just before a loop's step.
            let need = need
                .rarer_if(following.len() > 1)
                .rarer_if(self.place.is_else);
            let edits = self.place.insert(code, &terminated(code, expression));
            proposals.add(self.place.token(code), edits, need);
        }
    }
}
