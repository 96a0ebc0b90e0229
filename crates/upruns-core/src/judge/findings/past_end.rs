//! A program that goes on reading after the last value.

use super::debug_runs::Debugged;
use super::finding::{Finding, Kind};
use super::place::Place;
use super::prober::Prober;
use super::stack::{Loop, Stack};
use crate::judge::{Verdict, format};
use crate::program::{Description, Exit, Run};
use crate::syntax::Code;
use anyhow::Result;

/// What follows the last value of a real input.
pub const USUAL_ENDING: &str = "\n";

/// An ending with all that a program may wait for: a 0, a -1, an empty line, a word or a key.
const ENDING_WITH_MARKS: &str = "\n0\n-1\n\nend\nstop\ndone\nexit\nquit\nq\n";

/// Without a last line break, reading the last value already meets the end of the input.
const ABRUPT_ENDING: &str = "";

/// A program that is stopped on more values than this may be merely slow.
const LONGEST_RUNAWAY: usize = 100;

const WAITS_FOR_A_MARK: &str = "The program goes on reading after the last value. Nothing marks \
    the end of the input: no 0 or empty line follows. Read N, and then exactly N values.";

const WAITS_FOR_A_KEY: &str = "The program asks for more input after it has read all of it, and \
    nobody types at a judge. If this read only keeps the window open, remove it. All of the input \
    is one line with N, and one line with the N values.";

const READS_TOO_OFTEN: &str = "The program reads in a loop until no input is left, and then tries \
    to read more. Check how often that loop runs. All of the input is one line with N, and one \
    line with the N values.";

const TRUSTS_EOF: &str = "This loop reads once more after the last value, since the end of the \
    input shows only when a read has failed. Read N, and then exactly N values.";

/// The fault, and how to get around it.
pub struct PastEnd {
    pub finding: Finding,
    /// What must follow the last value for the program to get on.
    pub ending: &'static str,
}

/// Tells whether reading past the end explains the failure.
pub fn find(prober: &Prober, debugged: &Debugged) -> Result<Option<PastEnd>> {
    if let Some(found) = trusts_eof(prober)? {
        return Ok(Some(found));
    }
    let failed = prober.failed;
    let program = prober.tester.description();
    let suspicion = match failed.verdict {
        Verdict::RuntimeError => crashed_while_reading(program, &failed.run, &debugged.stack),
        _ if failed.run.exit.is_stopped() && failed.values.len() <= LONGEST_RUNAWAY => {
            stopped_while_reading(program, &debugged.stack)
        }
        _ => None,
    };
    let Some(finding) = suspicion else {
        return Ok(None);
    };
    let is_proved =
        tells_of_the_end(&failed.run) || run_with(prober, ENDING_WITH_MARKS)?.exit == Exit::Success;
    Ok(is_proved.then_some(PastEnd {
        finding,
        ending: ENDING_WITH_MARKS,
    }))
}

/// The fault of `while (!cin.eof())`, if the program does something else once that loop ends in time.
fn trusts_eof(prober: &Prober) -> Result<Option<PastEnd>> {
    let program = prober.tester.description();
    let Some(code) = main_code(program) else {
        return Ok(None);
    };
    let Some(id) = code.loops().find(|&id| code.loops_until_eof(id)) else {
        return Ok(None);
    };
    let failed = &prober.failed.run;
    let run = run_with(prober, ABRUPT_ENDING)?;
    let has_mattered =
        run.exit == Exit::Success && (failed.exit != Exit::Success || run.stdout != failed.stdout);
    Ok(has_mattered.then(|| PastEnd {
        finding: finding(Some(Loop::new(&code, id, None).place), TRUSTS_EOF),
        ending: ABRUPT_ENDING,
    }))
}

/// The finding for a crash on a line that reads, or in a loop that does. A program that took all
/// of its input at once and crashes elsewhere has a bad index, even if more input would hide that.
fn crashed_while_reading(program: &Description, run: &Run, stack: &Stack) -> Option<Finding> {
    let reading_loop = stack.loops(program).into_iter().find(|it| it.reads_input);
    let message = match &reading_loop {
        Some(it) if it.is_counted => READS_TOO_OFTEN,
        Some(_) => WAITS_FOR_A_MARK,
        None => WAITS_FOR_A_KEY,
    };
    let place = stack.innermost();
    if tells_of_the_end(run) || place.is_some_and(|place| line_reads(program, place)) {
        return Some(finding(place.cloned(), message));
    }
    // A counted loop ends however much input follows, so more input only hid another fault.
    let endless_loop = reading_loop.filter(|it| !it.is_counted)?;
    Some(finding(Some(endless_loop.place), message))
}

/// The finding for a program that was stopped, unless it cannot have been in a loop that reads.
fn stopped_while_reading(program: &Description, stack: &Stack) -> Option<Finding> {
    let is_suspect = |it: &Loop| it.reads_input && !it.is_counted;
    if stack.innermost().is_some() {
        let innermost = stack.loops(program).into_iter().find(is_suspect)?;
        return Some(finding(Some(innermost.place), WAITS_FOR_A_MARK));
    }
    // It is not known where the program was, so a line is named only if no other loop fits.
    let Some(code) = main_code(program) else {
        return Some(finding(None, WAITS_FOR_A_MARK));
    };
    let loops = code.loops().map(|id| Loop::new(&code, id, None));
    match &Vec::from_iter(loops.filter(is_suspect))[..] {
        [] => None,
        [only] => Some(finding(Some(only.place.clone()), WAITS_FOR_A_MARK)),
        _ => Some(finding(None, WAITS_FOR_A_MARK)),
    }
}

/// Whether Python or Java has said in so many words that the input had ended.
fn tells_of_the_end(run: &Run) -> bool {
    let says = |words| run.stderr.contains(words);
    let is_crash = matches!(run.exit, Exit::Crash(_));
    is_crash && (says("EOFError") || says("NoSuchElementException") && says("java.util.Scanner"))
}

fn line_reads(program: &Description, place: &Place) -> bool {
    let reads = |code: &Code| {
        let tokens = 0..code.tokens.len();
        code.reads_input(tokens.filter(|&index| code.line(index) == place.line))
    };
    place.in_code(program, reads) == Some(true)
}

fn main_code(program: &Description) -> Option<Code<'_>> {
    let source = program.source.as_ref()?;
    Some(Code::parse(&source.text, source.language))
}

/// A run on the failing input, with this `ending` after its last value.
fn run_with(prober: &Prober, ending: &str) -> Result<Run> {
    let values = &prober.failed.values;
    let input = format::input(values);
    prober.run(values, &format!("{}{ending}", input.trim_end()))
}

fn finding(place: Option<Place>, message: &str) -> Finding {
    Finding::at(Kind::ReadsPastEnd, place, message)
}
