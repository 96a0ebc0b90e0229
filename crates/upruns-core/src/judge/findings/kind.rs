//! The kinds of finding, and the words for each that do not depend on the program.

use serde::{Serialize, Serializer};

/// The kinds of finding. The manual says when each is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    OutOfBounds,
    Overflow,
    StackOverflow,
    Uninitialised,
    MissingReturn,
    Exception,
    UsesFiles,
    Denied,
    IgnoresInput,
    OtherProblem,
    ReadsPastEnd,
    InputLayout,
    ComparesText,
    PrintsLists,
    ExtraOutput,
    Unsteady,
    OnlyWithTies,
    TooSlow,
    TooLarge,
    Layout,
    LargerOriginal,
}

impl Kind {
    /// Its name in the manual and in the JSON forms, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfBounds => "out-of-bounds",
            Self::Overflow => "overflow",
            Self::StackOverflow => "stack-overflow",
            Self::Uninitialised => "uninitialised",
            Self::MissingReturn => "missing-return",
            Self::Exception => "exception",
            Self::UsesFiles => "uses-files",
            Self::Denied => "denied",
            Self::IgnoresInput => "ignores-input",
            Self::OtherProblem => "other-problem",
            Self::ReadsPastEnd => "reads-past-end",
            Self::InputLayout => "input-layout",
            Self::ComparesText => "compares-text",
            Self::PrintsLists => "prints-lists",
            Self::ExtraOutput => "extra-output",
            Self::Unsteady => "unsteady",
            Self::OnlyWithTies => "only-with-ties",
            Self::TooSlow => "too-slow",
            Self::TooLarge => "too-large",
            Self::Layout => "layout",
            Self::LargerOriginal => "larger-original",
        }
    }

    /// A heading in a beginner's words.
    pub fn title(self) -> &'static str {
        match self {
            Self::OutOfBounds => "Uses memory that is not its own",
            Self::Overflow => "A number does not fit its type",
            Self::StackOverflow => "Runs out of stack",
            Self::Uninitialised => "A variable may have no value yet",
            Self::MissingReturn => "A function may return no value",
            Self::Exception => "Stops with an error",
            Self::UsesFiles => "Uses a file",
            Self::Denied => "Tries something that is not allowed",
            Self::IgnoresInput => "Ignores the input",
            Self::OtherProblem => "Solves the other problem",
            Self::ReadsPastEnd => "Reads past the end of the input",
            Self::InputLayout => "Expects the input in another form",
            Self::ComparesText => "Compares numbers as text",
            Self::PrintsLists => "Prints brackets or commas",
            Self::ExtraOutput => "Prints more than the answer",
            Self::Unsteady => "Gives different results for one input",
            Self::OnlyWithTies => "Fails on equal values",
            Self::TooSlow => "Takes too long",
            Self::TooLarge => "Uses too much memory",
            Self::Layout => "Another judge may reject the spacing",
            Self::LargerOriginal => "Fails at the original judge's larger N",
        }
    }

    /// For a coach: what programs with this fault do, and what to teach their authors.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::OutOfBounds => {
                "An index or a pointer leaves its array. Practise sizing arrays from the limits, \
                 and checking a loop's first and last round."
            }
            Self::Overflow => {
                "A number outgrows its type. Practise estimating the largest value from the \
                 limits, and choosing a type for it."
            }
            Self::StackOverflow => {
                "A recursion goes too deep, or a local array is too large. Go over base cases, \
                 and how to turn a recursion into a loop."
            }
            Self::Uninitialised => {
                "A variable may be read before it is set. Teach giving each a first value, and \
                 reading the compiler's warnings."
            }
            Self::MissingReturn => {
                "A function may end without the value that it promises. Go over return types \
                 and `void`, and compiling with `-Wall`."
            }
            Self::Exception => {
                "The program stops with an error. Practise reading an error message to its line, \
                 and trying the shortest inputs before handing in."
            }
            Self::UsesFiles => {
                "The program reads or writes a file. Show how a judge uses standard input and \
                 output, and how `< file` gives a program its input."
            }
            Self::Denied => {
                "The program reaches for other files, the network or other programs, and is \
                 denied. Explain that a judge allows only standard input and output."
            }
            Self::IgnoresInput => {
                "The program prints the same whatever the input. Explain that a judge tries \
                 inputs that nobody has seen, and show how to read them."
            }
            Self::OtherProblem => {
                "The program solves the other problem. The wrong file was probably handed in: \
                 ask for the right one."
            }
            Self::ReadsPastEnd => {
                "The program waits for a key or an end mark after the last value. Explain that \
                 nobody types at a judge, and that N says how much to read."
            }
            Self::InputLayout => {
                "The program expects the numbers on other lines than the statement says. \
                 Practise reading a count, and splitting a line into values."
            }
            Self::ComparesText => {
                "The values are compared as text, so 10 comes before 9. Go over the difference \
                 between text and integers, and converting on reading."
            }
            Self::PrintsLists => {
                "Whole lists are printed, with brackets or commas. Show how to print values \
                 with spaces between them."
            }
            Self::ExtraOutput => {
                "Prompts, labels or debugging text are printed. Explain that a judge compares \
                 all of the output, and show standard error."
            }
            Self::Unsteady => {
                "One input gives different results. Go over variables without a first value, \
                 indices out of bounds, and the order of sets."
            }
            Self::OnlyWithTies => {
                "The program fails on lists with equal values. Go over `<` against `<=`, and \
                 making one's own tests with repeated values."
            }
            Self::TooSlow => {
                "The program is too slow, or never ends. Practise counting the steps of nested \
                 loops at the largest N, and checking that each loop gets nearer its end."
            }
            Self::TooLarge => {
                "The program needs more memory than the limit. Practise working out a table's \
                 size in bytes from the limits."
            }
            Self::Layout => {
                "The numbers are right, but a stricter judge would reject their spacing. \
                 Practise matching a sample's output exactly."
            }
            Self::LargerOriginal => {
                "The program passes here, but not at the larger N of the original judge. Teach \
                 sizing arrays from the input's own N."
            }
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
