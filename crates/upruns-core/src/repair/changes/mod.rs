//! The kinds of change. Each is a function that proposes it wherever in a program it could apply.
//!
//! A kind's comment names the mistake that it mends, where "`a` for `b`" means that the student
//! wrote `a` and meant `b`. It need not check that its change compiles: screening drops the rest.
//!
//! A kind knows no problem and no program: it would serve any contest's solutions. To add one,
//! write its function and list it in [`KINDS`]. It draws only on what is near the place, so that the
//! number of changes grows no faster than the source. `alike` then repeats each at like places.

mod alike;
mod blocks;
mod conditions;
mod constants;
mod containers;
mod input;
mod layout;
mod library;
mod mirror;
mod names;
mod off_by_one;
mod operators;
mod output;
mod python;
mod slowness;
mod statements;
#[cfg(test)]
mod tests;
mod types;
mod updates;
mod values;
mod vicinity;

use super::change::{Change, Mends, Proposals};
use super::subject::Subject;

type Kind = fn(&Subject, &mut Proposals);

/// Every kind of change, with the sort of fault that it mends. Between changes that rank the same,
/// the kind that is listed first is preferred.
const KINDS: &[(Kind, Mends)] = &[
    (operators::comparison, Mends::Logic),
    (operators::assignment_for_comparison, Mends::Logic),
    (operators::comparison_of_objects, Mends::Logic),
    (python::bisection, Mends::Logic),
    (library::paired_function, Mends::Logic),
    (off_by_one::remove_one, Mends::Logic),
    (off_by_one::add_one, Mends::Logic),
    (off_by_one::shift_loop, Mends::Logic),
    (off_by_one::order_of_increment, Mends::Logic),
    (constants::nearby_number, Mends::Logic),
    (constants::truth_value, Mends::Logic),
    (constants::special_value, Mends::Logic),
    (constants::larger_constant, Mends::Size),
    (constants::larger_array, Mends::Size),
    (python::deeper_recursion, Mends::Size),
    (python::padding, Mends::Logic),
    (library::other_overload, Mends::Logic),
    (library::order_of_sorting, Mends::Logic),
    (statements::remove, Mends::Logic),
    (names::other_variable, Mends::Logic),
    (names::other_member, Mends::Logic),
    (names::other_variable_throughout, Mends::Logic),
    (names::swap_arguments, Mends::Logic),
    (names::index_or_element, Mends::Logic),
    (names::variable_or_number, Mends::Logic),
    (values::neighbour, Mends::Logic),
    (values::length_or_last, Mends::Logic),
    (values::offset, Mends::Logic),
    (values::larger_of_two, Mends::Logic),
    (names::drop_argument, Mends::Logic),
    (mirror::mirror_statement, Mends::Logic),
    (operators::arithmetic, Mends::Logic),
    (operators::drop_operand, Mends::Logic),
    (operators::sign, Mends::Logic),
    (operators::parentheses, Mends::Logic),
    (conditions::connective, Mends::Logic),
    (conditions::negation, Mends::Logic),
    (conditions::extra_clause, Mends::Logic),
    (values::unless_marked, Mends::Logic),
    (values::unless_outside, Mends::Logic),
    (conditions::guard_statement, Mends::Logic),
    (conditions::early_exit, Mends::Logic),
    (types::wider_type, Mends::Overflow),
    (types::wider_arithmetic, Mends::Overflow),
    (types::signed_length, Mends::Logic),
    (types::reference, Mends::Logic),
    (types::address, Mends::Logic),
    (types::size_in_bytes, Mends::Logic),
    (python::conversion, Mends::Logic),
    (python::separate_lists, Mends::Logic),
    (python::walk, Mends::Logic),
    (python::lost_call, Mends::Logic),
    (python::missing_global, Mends::Logic),
    (input::lines_and_words, Mends::Logic),
    (input::count_of_cases, Mends::Logic),
    (types::initial_value, Mends::Unset),
    (types::missing_return, Mends::Unset),
    (output::separator, Mends::Logic),
    (output::extra_text, Mends::Logic),
    (output::missing_output, Mends::Logic),
    (slowness::pass_by_reference, Mends::Slowness),
    (slowness::faster_streams, Mends::Slowness),
    (slowness::faster_call, Mends::Slowness),
    (python::set_for_list, Mends::Slowness),
    (slowness::stop_early, Mends::Slowness),
    (blocks::keyword, Mends::Logic),
    (blocks::stray_semicolon, Mends::Logic),
    (blocks::else_branch, Mends::Logic),
    (blocks::reverse_loop, Mends::Logic),
    (blocks::move_statements, Mends::Logic),
    (statements::shadowing, Mends::Logic),
    (statements::missing_jump, Mends::Logic),
    (updates::missing_assignment, Mends::Logic),
    (updates::missing_store, Mends::Logic),
    (updates::missing_sentinel, Mends::Logic),
    (containers::missing_call, Mends::Logic),
    (statements::repeat, Mends::Logic),
];

/// The changes of each kind in turn. Some may be the same.
pub fn by_kind(subject: &Subject) -> impl Iterator<Item = Vec<Change>> {
    KINDS.iter().map(|&(propose, mends)| {
        let mut proposals = Proposals::new(&subject.code, mends);
        propose(subject, &mut proposals);
        let mut changes = proposals.changes;
        changes.extend(alike::repeated(&subject.code, &changes));
        changes
    })
}
