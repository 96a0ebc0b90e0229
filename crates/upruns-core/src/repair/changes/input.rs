//! Input that is read in another form than it has.

use super::layout::{Place, terminated};
use crate::program::Language;
use crate::repair::change::Need::{Often, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::edit::Edit;
use crate::repair::subject::Subject;
use crate::syntax::is_among;

/// A number of test cases that is read, out of habit, though the input has none.
pub fn count_of_cases(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let statement = code.statement_at(index).tokens.clone();
        let is_read = code.reads(index.wrapping_sub(2), "cin >>") && code.after(index) == ";"
            || code.reads(index.wrapping_sub(5), "scanf ( \"%d\" , &");
        let counts_down =
            |&it: &usize| code.reads(it.wrapping_sub(2), "while (") || code.after(it) == "--";
        if is_read && subject.uses_of(code.text(index)).iter().any(counts_down) {
            let assignment = terminated(code, &format!("{} = 1", code.text(index)));
            proposals.replace(statement, assignment, Sometimes);
        }
        let reads_number = code.reads(index, "int ( input (")
            || code.reads(index, "Integer . parseInt")
            || is_among(code.text(index + 2), "nextInt nextLong");
        if reads_number && is_among(code.before(index), "= (") {
            let is_in_head = code.reads(index.wrapping_sub(2), "range (");
            let end = code
                .outer(index..code.tokens.len())
                .find(|&it| code.text(it) == "(");
            if let Some(open) = end.filter(|_| is_in_head || code.before(index) == "=") {
                proposals.replace(index..code.partner(open) + 1, "1", Sometimes);
            }
        }
    }
}

/// Python that reads as if each value had a line of its own, or as if the count were not there.
pub fn lines_and_words(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if code.language != Language::Python {
        return;
    }
    for &index in subject
        .uses_of("input")
        .iter()
        .filter(|&&it| code.reads(it, "input ("))
    {
        let statement = code.owner(index);
        let call = index..code.partner(index + 1) + 1;
        if code.reads(call.end, ". split") {
            proposals.add(
                index,
                Place::before(statement).insert(code, "input()"),
                Sometimes,
            );
            proposals.replace(code.inside(call.end + 2), "", Sometimes);
            continue;
        }
        proposals.replace(call.clone(), "input().split()", Sometimes);
        // The `for` of a list comprehension, or else that of the loop around it.
        let in_list = code
            .own_tokens(statement)
            .find(|&it| it > index && code.text(it) == "for");
        let around = Place::before(statement)
            .enclosing_loop(code)
            .map(|id| code.statement(id).tokens.start);
        if let Some(keyword) = in_list
            .or(around)
            .filter(|&it| code.reads(it + 2, "in range ("))
        {
            let head = code.bytes(keyword + 1..code.partner(keyword + 4) + 1);
            let edits = vec![
                Edit::new(head, "word in input().split()"),
                Edit::new(code.bytes(call), "word"),
            ];
            proposals.add(index, edits, Often);
        }
    }
}
