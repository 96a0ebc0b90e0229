//! The core's runner in a browser: Python, C and C++, which the worker runs beside this module.

use crate::host::{Form, Outcome, Recipe};
use crate::variants::Batch;
use anyhow::Result;
use std::fmt;
use std::sync::OnceLock;
use upruns_core::judge::tester::Tester;
use upruns_core::judge::{Assessment, Verdict, format};
use upruns_core::program::{
    CompileError, Description, Exit, Language, Limits, Program, Run, Runner, Source, Variant,
    Variants,
};
use upruns_core::syntax::with_64_bit_long;

const NARROW_LONG: &str = "It needs `long` and `long long` to be two types of 64 bits, and in a \
                           browser there is only one.";

/// The error for a program that may be right, and fails for what only a browser lacks. It holds
/// the reason, in sentences for the student.
#[derive(Debug)]
pub struct Limitation(pub String);

impl fmt::Display for Limitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the page cannot judge this program. {}", self.0)
    }
}

impl std::error::Error for Limitation {}

/// What a program is built for. That decides what a [`Limitation`] does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browser {
    /// It gets a verdict, which must be that of a real judge. A limitation is an error.
    Judging,
    /// It is one of many changed programs. One that meets a limitation just fails.
    Searching,
}

impl Browser {
    fn accept(self, outcome: Outcome) -> Result<Outcome> {
        match outcome.limitation {
            Some(reason) if self == Browser::Judging => Err(Limitation(reason).into()),
            _ => Ok(outcome),
        }
    }

    fn built(self, source: &Source) -> Result<Built> {
        let mut judged = Recipe {
            form: Form::Judged,
            name: source.name.clone(),
            source: as_built(&source.text, source.language),
            dialect: None,
        };
        let mut build = judged.build()?;
        if build.run.exit != Exit::Success && judged.source != source.text {
            // The student must be shown errors in the text that they wrote.
            judged.source = source.text.clone();
            build = judged.build()?;
            if build.run.exit == Exit::Success {
                build.run.exit = Exit::with_status(1);
                build.limitation = Some(NARROW_LONG.into());
            }
        }
        if build.run.exit != Exit::Success {
            let messages = self.accept(build)?.run.stderr;
            return Err(CompileError::new(source, messages.trim_end()).into());
        }
        judged.dialect = build.dialect;
        Ok(Built {
            browser: self,
            description: Description {
                language: Some(source.language),
                source: Some(source.clone()),
                name_in_traces: source.name.clone(),
                is_confined: true,
                ..Description::default()
            },
            language: source.language,
            judged,
            warnings: build.run.stderr,
            doubt: build.limitation,
            has_debug_form: OnceLock::new(),
        })
    }

    /// Gives a [`Limitation`] if a program's failure may be the browser's doing. Only the debug
    /// form sees that a size has wrapped around.
    pub fn ensure_failure_is_own(source: &Source, assessment: &Assessment) -> Result<()> {
        let Some(failure) = &assessment.failure else {
            return Ok(());
        };
        if source.language == Language::Python {
            return Ok(());
        }
        let built = Browser::Judging.built(source)?;
        if let Some(reason) = built.doubt {
            return Err(Limitation(reason).into());
        }
        if failure.attempt.verdict == Verdict::TimeLimit && !failure.attempt.hangs() {
            // It is merely slow, and the debug form would take far longer still.
            return Ok(());
        }
        let tester = Tester::new(&built, assessment.rules, 1);
        let values = &failure.attempt.values;
        let limits = tester.limits(values, tester.time_limit);
        if let Some(outcome) = built.debugged(format::input(values).as_bytes(), limits)? {
            Browser::Judging.accept(outcome)?;
        }
        Ok(())
    }
}

impl Runner for Browser {
    fn jobs(&self) -> usize {
        1
    }

    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>> {
        Ok(Box::new(self.built(source)?))
    }
}

/// The text that is built in place of a source's own. WebAssembly's `long` has only 32 bits.
fn as_built(text: &str, language: Language) -> String {
    match language {
        Language::C | Language::Cpp => with_64_bit_long(text, language),
        _ => text.to_owned(),
    }
}

/// A source whose judged form has been built.
struct Built {
    browser: Browser,
    description: Description,
    language: Language,
    judged: Recipe,
    warnings: String,
    /// Why a failure of this program may be the browser's doing, if its build showed a reason.
    doubt: Option<String>,
    /// That form is built when it is first needed.
    has_debug_form: OnceLock<bool>,
}

impl Built {
    fn debugged(&self, input: &[u8], limits: Limits) -> Result<Option<Outcome>> {
        let debug = Recipe {
            form: Form::Debug,
            ..self.judged.clone()
        };
        let builds = || debug.build().is_ok_and(|it| it.run.exit == Exit::Success);
        if !*self.has_debug_form.get_or_init(builds) {
            return Ok(None);
        }
        debug.run(&[], input, limits).map(Some)
    }

    /// Whether the checks stop the program before it meets any limitation. One that the judged form
    /// meets is then only a symptom, as when a bad index leads to a request for gigabytes.
    fn has_own_fault(&self, input: &[u8], limits: Limits) -> Result<bool> {
        let debugged = self.debugged(input, limits)?;
        Ok(debugged
            .is_some_and(|it| it.limitation.is_none() && matches!(it.run.exit, Exit::Crash(_))))
    }
}

impl Program for Built {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let mut outcome = self.judged.run(&[], input, limits)?;
        if outcome.limitation.is_some() && self.has_own_fault(input, limits)? {
            outcome.limitation = None;
        }
        Ok(self.browser.accept(outcome)?.run)
    }

    fn debug(&self, input: &[u8], limits: Limits) -> Result<Option<Run>> {
        Ok(self.debugged(input, limits)?.map(|outcome| outcome.run))
    }

    fn is_sanitized(&self) -> bool {
        self.language != Language::Python
    }

    fn warnings(&self) -> String {
        self.warnings.clone()
    }

    /// Variants have no checks here, which would take too long to build. The proof of one has them.
    fn build_variants(
        &self,
        base: &str,
        variants: &[Variant],
        _with_sanitizers: bool,
    ) -> Result<Option<Box<dyn Variants + '_>>> {
        if self.language == Language::Python {
            return Ok(None);
        }
        let batch = Batch::build(&self.judged, self.language, base, variants)?;
        Ok(Some(Box::new(batch)))
    }
}
