//! A mistake that people make, as a model that runs in process.
//!
//! A problem's mistakes name the fault behind a program's outputs, and they test the tests: the
//! suite must catch every one.

use super::verdict::Verdict;

/// The number of simple steps that is too many for the time limit. Counting steps, and not seconds,
/// makes a slow model's verdict the same on every machine.
const TOO_MANY_STEPS: u64 = 1_000_000_000;

/// A known mistake: how to describe it, and what a program with it does.
#[derive(Debug)]
pub struct Mistake {
    /// A short name, such as `keeps-equal`. The JSON forms have it, so it never changes.
    pub name: &'static str,
    /// Completes "The program ...". Only outputs are compared, so it says what the program does,
    /// and at most guesses how.
    pub description: &'static str,
    /// What to say instead to a student who has not asked for help, if the name or the description
    /// gives the method away. It also completes "The program ...".
    pub symptom: Option<&'static str>,
    /// Sentences on what the student should do next. They do not give the method away.
    pub advice: &'static str,
    /// For a coach: what programs with this mistake do, and what to teach their authors.
    pub lesson: &'static str,
    pub model: Model,
    /// The text of the plain C++ solution to replace, and with what, to make this mistake.
    pub cpp_edit: Option<(&'static str, &'static str)>,
}

/// What a program with the mistake does.
#[derive(Debug)]
pub enum Model {
    /// Prints these lines.
    Prints(Lines),
    /// Prints as one of these does, by the details of how it is written.
    PrintsOneOf(&'static [Lines]),
    /// Is right, except that it crashes on these inputs.
    CrashesIf(fn(&[i64]) -> bool),
    /// Is right, but takes this many steps.
    Steps(fn(&[i64]) -> u64),
}

/// A function from an input to the lines that are printed.
pub type Lines = fn(&[i64]) -> Vec<Vec<i64>>;

impl Mistake {
    /// What the program does, and then what to do. Unless the student has asked to have it
    /// `explained`, this never tells what the right method is.
    pub fn message(&self, explained: bool) -> String {
        let behaviour = match self.symptom {
            Some(symptom) if !explained => symptom,
            _ => self.description,
        };
        format!("The program {behaviour}. {}", self.advice)
    }

    /// The verdict on the inputs that expose it.
    pub fn verdict(&self) -> Verdict {
        match self.model {
            Model::Prints(_) | Model::PrintsOneOf(_) => Verdict::WrongAnswer,
            Model::CrashesIf(_) => Verdict::RuntimeError,
            Model::Steps(_) => Verdict::TimeLimit,
        }
    }

    /// Whether a program with this mistake fails on `values`, whose right answer is `answer`.
    pub fn is_exposed_by(&self, values: &[i64], answer: &[Vec<i64>]) -> bool {
        match self.model {
            Model::Prints(lines) => lines(values) != answer,
            Model::PrintsOneOf(forms) => forms.iter().all(|lines| lines(values) != answer),
            Model::CrashesIf(crashes) => crashes(values),
            Model::Steps(steps) => steps(values) >= TOO_MANY_STEPS,
        }
    }
}
