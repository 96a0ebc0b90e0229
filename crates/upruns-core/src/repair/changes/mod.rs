//! The kinds of change. Each is a function that proposes it wherever in a program it could apply.
//!
//! A kind's comment names the mistake that it mends, where "`a` for `b`" means that the student
//! wrote `a` and meant `b`. It need not check that its change compiles: screening drops the rest.
//!
//! A kind knows no problem and no program: it would serve any contest's solutions. To add one,
//! write its function and list it in [`KINDS`].

mod blocks;
mod conditions;
mod constants;
mod layout;
mod library;
mod mirror;
mod names;
mod off_by_one;
mod operators;
mod output;
mod slowness;
mod statements;
#[cfg(test)]
mod tests;
mod types;

use super::change::{Change, Mends, Proposals, Subject};

type Kind = fn(&Subject, &mut Proposals);

/// Every kind of change, with the sort of fault that it mends. Between changes that rank the same,
/// the kind that is listed first is preferred.
const KINDS: &[(Kind, Mends)] = &[
    (operators::comparison, Mends::Logic),
    (operators::assignment_for_comparison, Mends::Logic),
    (operators::comparison_of_objects, Mends::Logic),
    (off_by_one::remove_one, Mends::Logic),
    (off_by_one::add_one, Mends::Logic),
    (off_by_one::shift_loop, Mends::Logic),
    (off_by_one::order_of_increment, Mends::Logic),
    (constants::nearby_number, Mends::Logic),
    (constants::truth_value, Mends::Logic),
    (constants::special_value, Mends::Logic),
    (constants::larger_constant, Mends::Size),
    (constants::larger_array, Mends::Size),
    (constants::deeper_recursion, Mends::Size),
    (library::paired_function, Mends::Logic),
    (library::order_of_sorting, Mends::Logic),
    (statements::remove, Mends::Logic),
    (names::other_variable, Mends::Logic),
    (names::other_member, Mends::Logic),
    (names::other_variable_throughout, Mends::Logic),
    (names::swap_arguments, Mends::Logic),
    (names::index_or_element, Mends::Logic),
    (names::variable_or_number, Mends::Logic),
    (mirror::mirror_statement, Mends::Logic),
    (operators::arithmetic, Mends::Logic),
    (operators::drop_operand, Mends::Logic),
    (operators::sign, Mends::Logic),
    (operators::parentheses, Mends::Logic),
    (conditions::connective, Mends::Logic),
    (conditions::negation, Mends::Logic),
    (conditions::extra_clause, Mends::Logic),
    (conditions::guard_statement, Mends::Logic),
    (conditions::early_exit, Mends::Logic),
    (types::wider_type, Mends::Overflow),
    (types::wider_arithmetic, Mends::Overflow),
    (types::signed_length, Mends::Logic),
    (types::reference, Mends::Logic),
    (types::address, Mends::Logic),
    (types::size_in_bytes, Mends::Logic),
    (types::conversion, Mends::Logic),
    (types::separate_lists, Mends::Logic),
    (types::initial_value, Mends::Unset),
    (types::missing_return, Mends::Unset),
    (output::separator, Mends::Logic),
    (output::missing_output, Mends::Logic),
    (slowness::pass_by_reference, Mends::Slowness),
    (slowness::faster_streams, Mends::Slowness),
    (slowness::faster_call, Mends::Slowness),
    (slowness::stop_early, Mends::Slowness),
    (blocks::keyword, Mends::Logic),
    (blocks::stray_semicolon, Mends::Logic),
    (blocks::else_branch, Mends::Logic),
    (blocks::move_statements, Mends::Logic),
    (statements::shadowing, Mends::Logic),
    (statements::missing_jump, Mends::Logic),
    (statements::missing_update, Mends::Logic),
    (statements::repeat, Mends::Logic),
];

/// Every change of every kind. Some may be the same, and some may span too many lines.
pub fn all(subject: &Subject) -> Vec<Change> {
    let mut proposals = Proposals::new(&subject.code);
    for &(propose, mends) in KINDS {
        proposals.mends = mends;
        propose(subject, &mut proposals);
    }
    proposals.changes
}
