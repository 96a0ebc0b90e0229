//! What the way in which a program fails says about its fault.

use super::change::Mends;
use crate::judge::findings::Kind;
use crate::judge::{Assessment, Verdict};

/// An input is small if its length and all its values are at most this. No array or type is too
/// small for such a one.
const SMALL: i64 = 16;

/// Time that grows as N to this power or a higher one is taken for quadratic. N log N measures
/// about 1.2.
const QUADRATIC: f64 = 1.5;

/// How a program fails.
#[derive(Clone, Default)]
pub struct Symptoms {
    /// Whether the failing input is long or has large values.
    pub needs_large_input: bool,
    /// Whether it runs out of time or memory on a long input.
    pub is_too_costly: bool,
    /// If it is too slow, its time grows as N to this power.
    pub growth: Option<f64>,
    pub findings: Vec<Kind>,
    /// The lines that findings name.
    pub lines: Vec<usize>,
}

impl Symptoms {
    /// Those of a program that has been through the whole of `test`.
    pub fn of(assessment: &Assessment) -> Self {
        let Some(failure) = &assessment.failure else {
            return Symptoms::default().with_findings(assessment);
        };
        Symptoms::on(&failure.attempt.values, assessment.verdict()).with_findings(assessment)
    }

    /// Those of a program of which only its verdict on `values` is known.
    pub fn on(values: &[i64], verdict: Verdict) -> Self {
        let is_long = values.len() > SMALL as usize;
        Symptoms {
            needs_large_input: is_long || values.iter().any(|&value| value > SMALL),
            is_too_costly: is_long && matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit),
            findings: Vec::from_iter((verdict == Verdict::RuntimeError).then_some(Kind::Exception)),
            ..Symptoms::default()
        }
    }

    fn with_findings(self, assessment: &Assessment) -> Self {
        let findings = &assessment.findings;
        Symptoms {
            growth: findings.iter().find_map(|it| it.growth),
            findings: findings.iter().map(|it| it.kind).collect(),
            lines: findings.iter().filter_map(|it| it.main_line()).collect(),
            ..self
        }
    }

    /// Whether its time grows so fast with N that no faster machine or language would help.
    pub fn is_slow_by_method(&self) -> bool {
        self.growth.is_some_and(|power| power >= QUADRATIC)
    }

    /// Whether there is a finding of one of these kinds.
    pub fn has_any(&self, kinds: &[Kind]) -> bool {
        self.findings.iter().any(|kind| kinds.contains(kind))
    }

    /// How many steps less likely it is that the fault is of this sort. `None` rules it out.
    pub fn steps_against(&self, mends: Mends) -> Option<i32> {
        let is_bad_access = self.has_any(&[Kind::OutOfBounds, Kind::Exception]);
        Some(match mends {
            Mends::Logic if self.needs_large_input => 1,
            Mends::Logic => 0,
            Mends::Size if self.is_too_costly => 2,
            Mends::Size if self.needs_large_input && is_bad_access => -1,
            Mends::Size if self.needs_large_input || is_bad_access => 0,
            Mends::Size => 3,
            Mends::Overflow if self.has_any(&[Kind::Overflow]) => -2,
            Mends::Overflow if self.is_too_costly || is_bad_access => 2,
            Mends::Overflow if self.needs_large_input => 0,
            Mends::Overflow => 3,
            Mends::Slowness if self.is_too_costly => -2,
            Mends::Slowness => return None,
            Mends::Unset
                if self.has_any(&[Kind::Uninitialised, Kind::MissingReturn, Kind::Unsteady]) =>
            {
                -3
            }
            Mends::Unset => 1,
        })
    }
}
