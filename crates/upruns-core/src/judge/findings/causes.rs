//! Why a program crashed: from the words of a runtime or a sanitizer to a student's.

use super::finding::{Finding, Kind};
use upruns_text::clipped;

/// The most characters of a cause that are quoted: what fits on two lines of a report.
const QUOTED_CHARS: usize = 150;

const CHECK_THE_INDEX: &str = "Check that the index in each `[ ]` is at least 0 and less than the \
    length. Print both just before this line to see them.";
const CHECK_FOR_EMPTY: &str = "Check that it holds something before you take from it.";
const CHECK_THE_RECURSION: &str =
    "Check that the recursion ends. If it does, and only goes deep, write it as a loop.";
const CHECK_THE_TEXT: &str = "That text is not one whole number. The second line of the input \
    holds all N values, so split it at the spaces first.";
const CHECK_THE_NAME: &str =
    "Check the name's spelling, and that it gets a value before this line is reached.";
const CHECK_THE_DIVISOR: &str = "Check that what you divide by cannot be 0.";
const CHECK_THE_VALUES: &str = "Print the values that this line uses, to see which is not as you \
    expect.";

/// Words in an exception of Python, Java or Rust, and what to do about it.
const EXCEPTIONS: &[(&str, &str)] = &[
    ("from empty", CHECK_FOR_EMPTY),
    ("from an empty", CHECK_FOR_EMPTY),
    ("IndexError", CHECK_THE_INDEX),
    ("IndexOutOfBounds", CHECK_THE_INDEX),
    ("index out of bounds", CHECK_THE_INDEX),
    ("RecursionError", CHECK_THE_RECURSION),
    ("StackOverflowError", CHECK_THE_RECURSION),
    ("invalid literal for int", CHECK_THE_TEXT),
    ("NumberFormatException", CHECK_THE_TEXT),
    ("NameError", CHECK_THE_NAME),
    ("UnboundLocalError", CHECK_THE_NAME),
    ("by zero", CHECK_THE_DIVISOR),
    (
        "KeyError",
        "Check that the key is there before you look it up.",
    ),
    (
        "TypeError",
        "Check which type each value on this line has: text, a number or a list.",
    ),
    (
        "AttributeError",
        "Check the spelling after the dot, and which type the value before it has.",
    ),
    (
        "ModuleNotFoundError",
        "Check the module's spelling. Use only the standard library and your own files.",
    ),
    (
        "NullPointerException",
        "A value on this line is `null`: find where it should have been set.",
    ),
];

/// What a sanitizer's or a library's words mean.
struct Meaning {
    /// Any of these in its report tells of this fault.
    signs: &'static [&'static str],
    kind: Kind,
    /// Completes "The program ...".
    fault: &'static str,
    advice: &'static str,
}

/// The faults of C and C++. The first that fits counts.
const MEANINGS: &[Meaning] = &[
    Meaning {
        signs: &["stack-overflow"],
        kind: Kind::StackOverflow,
        fault: "recurses too deep, or has too large an array inside a function",
        advice: "Check that the recursion ends, and make large arrays global.",
    },
    Meaning {
        signs: &[
            "out of bounds",
            "out-of-bounds access",
            "buffer-",
            "insufficient space",
            "this->size()",
            "__pos <= size()",
        ],
        kind: Kind::OutOfBounds,
        fault: "uses a place outside an array or a vector",
        advice: "Check that it is large enough for the largest N and the largest value, and that \
            no index is below 0 or reaches its size.",
    },
    Meaning {
        signs: &["out_of_range"],
        kind: Kind::OutOfBounds,
        fault: "asks a container for an index or a key that it does not have",
        advice: "Check that it is there before you look it up.",
    },
    Meaning {
        signs: &["empty()"],
        kind: Kind::OutOfBounds,
        fault: "takes an element from an empty container",
        advice: CHECK_FOR_EMPTY,
    },
    Meaning {
        signs: &["-after-"],
        kind: Kind::OutOfBounds,
        fault: "uses memory that is gone, as after a vector grows or an element is erased",
        advice: "Get the iterator, pointer or reference anew after such a change.",
    },
    Meaning {
        signs: &["null pointer"],
        kind: Kind::OutOfBounds,
        fault: "follows a null pointer, as into an empty vector",
        advice: "Give the vector its size, or the pointer its value, before this line.",
    },
    Meaning {
        signs: &["SEGV"],
        kind: Kind::OutOfBounds,
        fault: "uses an index, a pointer or an iterator that leads far outside its memory",
        advice: CHECK_THE_VALUES,
    },
    Meaning {
        signs: &["negative-size"],
        kind: Kind::OutOfBounds,
        fault: "uses a range that ends before it starts",
        advice: "Check both of its ends, and that neither lies past `end()`.",
    },
    Meaning {
        signs: &["cannot be represented", "shift exponent"],
        kind: Kind::Overflow,
        fault: "works out a number that does not fit its type",
        advice: "Check that the numbers here are as you expect. If they are, use a wider type, \
            such as `long long`.",
    },
    Meaning {
        signs: &["not a valid value"],
        kind: Kind::Uninitialised,
        fault: "reads a variable that holds no valid value",
        advice: "Give it a value where you declare it.",
    },
    Meaning {
        signs: &["without returning"],
        kind: Kind::MissingReturn,
        fault: "reaches the end of a function without returning a value",
        advice: "Return one on every path, or declare the function `void`.",
    },
    Meaning {
        signs: &["allocation-size"],
        kind: Kind::Exception,
        fault: "asks for an impossible amount of memory",
        advice: "Check that the size has been read by then, and is not negative.",
    },
    Meaning {
        signs: &["ABRT"],
        kind: Kind::Exception,
        fault: "aborts",
        advice: CHECK_THE_VALUES,
    },
];

/// The finding for an exception or a panic, whose own words are `cause`.
pub fn of_exception(cause: &str) -> Finding {
    let advice = match EXCEPTIONS.iter().find(|(sign, _)| cause.contains(sign)) {
        Some((_, advice)) => advice,
        None => CHECK_THE_VALUES,
    };
    let message = format!("The program stops with {}. {advice}", quoted(cause));
    Finding::new(Kind::Exception, None, message)
}

/// The finding for the words of a sanitizer, or of the library of C or C++.
pub fn of_native_fault(cause: &str) -> Finding {
    let fits = |meaning: &&Meaning| meaning.signs.iter().any(|sign| cause.contains(sign));
    let Some(meaning) = MEANINGS.iter().find(fits) else {
        return of_exception(cause);
    };
    // These reports give the numbers: "index 9 out of bounds for type 'int [9]'".
    let has_numbers = cause.contains("for type") || meaning.kind == Kind::Overflow;
    let detail = if has_numbers {
        format!(": {}", quoted(cause))
    } else {
        String::new()
    };
    let message = format!("The program {}{detail}. {}", meaning.fault, meaning.advice);
    Finding::new(meaning.kind, None, message)
}

/// A tool's own words between backticks, cut short and safe to print.
pub fn quoted(words: &str) -> String {
    let words = clipped(words.trim(), QUOTED_CHARS);
    format!("`{}`", words.replace('`', "'"))
}
