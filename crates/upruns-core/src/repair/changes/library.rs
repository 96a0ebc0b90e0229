//! One function or container of a standard library for its sibling.

use crate::program::Language;
use crate::repair::change::Need::{Often, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::subject::Subject;
use crate::syntax::{Precedence, TokenKind, is_among};

/// Groups of names that are easily confused, in all languages and then in each. Any name of a group
/// may have been written for any other.
const IN_ALL: &[&str] = &["min max", "floor ceil"];

const IN_CPP: &[&str] = &[
    "lower_bound upper_bound",
    "sort stable_sort",
    "min_element max_element",
    "front back",
    "begin end rbegin",
    "rbegin rend",
    "first second",
    "push_back push_front",
    "pop_back pop_front",
    "prev next",
    "set multiset",
    "map multimap",
    "unordered_set set",
    "unordered_map map",
    "less greater less_equal greater_equal",
    "reserve resize",
    "INT_MAX INT_MIN",
    "LLONG_MAX LLONG_MIN",
];

const IN_JAVA: &[&str] = &[
    "floor lower ceiling higher",
    "floorKey lowerKey ceilingKey higherKey",
    "floorEntry lowerEntry ceilingEntry higherEntry",
    "headSet tailSet",
    "first last",
    "firstKey lastKey",
    "getFirst getLast",
    "peekFirst peekLast",
    "pollFirst pollLast",
    "addFirst addLast",
    "removeFirst removeLast",
    "peek poll",
    "add set",
    "add push",
    "getKey getValue",
    "print println",
    "HashMap TreeMap LinkedHashMap",
    "HashSet TreeSet LinkedHashSet",
    "MAX_VALUE MIN_VALUE",
];

const IN_PYTHON: &[&str] = &[
    "insort_left insort_right",
    "append appendleft extend",
    "pop remove",
    "pop popleft",
    "any all",
    "keys values",
    "sorted reversed list",
    "set list",
    "sort reverse",
    "read readline",
];

const IN_RUST: &[&str] = &[
    "first last",
    "next next_back",
    "push_back push_front",
    "pop_back pop_front",
    "sort_unstable_by_key sort_by_key",
    "sort_unstable_by sort_by",
    "position rposition",
    "skip take",
    "take_while filter",
    "is_some is_none",
    "print println",
    "write writeln",
    "Less Greater",
    "HashMap BTreeMap",
    "MAX MIN",
];

/// One name for another of its group, such as `lower_bound` for `upper_bound`.
pub fn paired_function(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let own_groups = match code.language {
        Language::C | Language::Cpp => IN_CPP,
        Language::Java => IN_JAVA,
        Language::Python => IN_PYTHON,
        Language::Rust => IN_RUST,
    };
    for &index in &subject.tokens {
        let name = code.text(index);
        if code.kind(index) != TokenKind::Word || code.is_declared(index) {
            continue;
        }
        // The program's own variables are left alone. Constants such as `INT_MAX` only look like
        // them.
        if code.is_variable(index) && !name.contains('_') {
            continue;
        }
        let groups = IN_ALL
            .iter()
            .chain(own_groups)
            .filter(|group| is_among(name, group));
        for other in groups.flat_map(|group| group.split(' ')) {
            let need = if name == "begin" || name == "end" {
                Seldom
            } else {
                Often
            };
            proposals.replace_token(index, other, need);
        }
    }
}

/// A call that does something else than was meant, for the sort of argument that it is given.
pub fn other_overload(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in subject
        .tokens
        .iter()
        .filter(|&&it| code.is_member(it) && code.after(it) == "(")
    {
        let inside = code.inside(index + 1);
        let argument = code.quote(inside.clone());
        let call = code.operand_before(index - 1, Precedence::Product).start..inside.end + 1;
        let container = code.quote(call.start..index - 1);
        match (code.language, code.text(index)) {
            // Given a value, a multiset erases all that are equal to it.
            (Language::Cpp, "erase") => {
                proposals.replace(
                    inside.clone(),
                    format!("{container}.find({argument})"),
                    Sometimes,
                );
                if code.text(inside.start) == "*" {
                    proposals.remove_token(inside.start, Often);
                }
            }
            (Language::Cpp, "lower_bound" | "upper_bound" | "end") => {
                proposals.replace(
                    call.clone(),
                    format!("std::prev({})", code.quote(call)),
                    Seldom,
                );
            }
            // Given an `int`, a list removes by position.
            (Language::Java, "remove") => {
                proposals.replace(
                    inside.clone(),
                    format!("Integer.valueOf({argument})"),
                    Sometimes,
                );
                proposals.replace(inside, format!("(int) {argument}"), Sometimes);
            }
            _ => {}
        }
    }
}

/// An order that should be the opposite, or a sort or a reversal that should not be there.
pub fn order_of_sorting(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let open = index + 1;
        let close = code.partner(open);
        let arguments = code.quote(code.inside(open));
        match (code.language, code.text(index), code.text(open)) {
            (Language::Cpp, "priority_queue", "<") if code.arguments(open).len() == 1 => {
                let queue = format!("<{arguments}, vector<{arguments}>, greater<>>");
                proposals.replace(open..close + 1, queue, Sometimes);
            }
            (Language::Cpp, "sort" | "stable_sort" | "lower_bound" | "upper_bound", "(") => {
                proposals.replace_token(close, ", std::greater<>())", Sometimes);
                // In a list that falls, the other of the two searches finds the same boundary.
                for search in ["lower_bound", "upper_bound"]
                    .iter()
                    .filter(|_| code.text(index).ends_with("bound"))
                {
                    proposals.replace(
                        index..close + 1,
                        format!("{search}({arguments}, std::greater<>())"),
                        Sometimes,
                    );
                }
                if let Some(last) = code
                    .arguments(open)
                    .pop()
                    .filter(|last| last.start > open + 1)
                {
                    proposals.replace(last.start - 1..close, "", Seldom);
                }
            }
            (Language::Python, "sort" | "sorted", "(") => {
                let comma = if arguments.is_empty() { "" } else { ", " };
                proposals.replace_token(close, format!("{comma}reverse=True)"), Sometimes);
                if code.text(index) == "sorted" && code.arguments(open).len() == 1 {
                    proposals.replace(index..close + 1, arguments, Sometimes);
                }
            }
            (Language::Python, "insert", "(") if code.reads(open, "( 0 ,") => {
                proposals.replace(
                    index..open + 4,
                    format!("append({}", code.text(open + 3)),
                    Sometimes,
                );
            }
            (Language::Python, "reversed" | "set", "(") if code.arguments(open).len() == 1 => {
                proposals.replace(index..close + 1, arguments, Sometimes);
            }
            (Language::Python, "pop", "(") if arguments.is_empty() => {
                proposals.replace_token(close, "0)", Sometimes)
            }
            (Language::Python, "[", ":") if code.reads(index, "[ : : - 1 ]") => {
                proposals.replace(index..index + 6, "", Sometimes);
            }
            (Language::Rust, "rev", "(") if code.before(index) == "." => {
                proposals.replace(index - 1..close + 1, "", Sometimes);
            }
            (Language::Python | Language::Rust, "in", _) => {
                let mut walked = code.operand_from(open, Precedence::Range);
                if code.precedence(walked.end) == Some(Precedence::Range) {
                    walked.end = code.operand_from(walked.end + 1, Precedence::Range).end;
                }
                let text = code.quote(walked.clone());
                match code.language {
                    Language::Python => {
                        proposals.replace(walked.clone(), format!("reversed({text})"), Seldom);
                        proposals.replace(walked, format!("sorted({text})"), Seldom);
                    }
                    _ => proposals.replace(walked, format!("({text}).rev()"), Seldom),
                }
            }
            _ => {}
        }
    }
}
