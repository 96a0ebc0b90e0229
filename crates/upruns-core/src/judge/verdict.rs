//! What a judge says about one run of a program.

use std::fmt;

/// A run's verdict. The JSON forms have these names, so none may change and none be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
}

impl Verdict {
    /// For a coach: what to do about the programs that fail so, and whose fault nothing names.
    pub fn lesson(self) -> &'static str {
        match self {
            Self::Accepted => "The program passes every test.",
            Self::WrongAnswer => {
                "The answer is wrong, in no way that upruns knows by name. Have each student \
                 solve the failing input of their report by hand, and then trace their program \
                 on it."
            }
            Self::TimeLimit => {
                "The program runs out of time. Practise counting a method's steps at the largest N."
            }
            Self::MemoryLimit => {
                "The program runs out of memory. Go over the size of tables, and loops that add \
                 to a list without end."
            }
            Self::RuntimeError => {
                "The program crashes, or exits with a status other than 0. Go over indices out \
                 of bounds, and what `main` should return."
            }
            Self::OutputLimit => {
                "The program prints without end. Practise checking that each round of a loop \
                 gets nearer its end."
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::RuntimeError => "runtime error",
            Self::OutputLimit => "output limit",
        })
    }
}
