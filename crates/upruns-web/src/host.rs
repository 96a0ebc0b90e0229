//! What the worker does for this module: it builds and runs programs, and tells the page of progress.

use anyhow::Result;
use serde::Serialize;
use std::time::Duration;
use upruns_core::program::{Crash, Exit, Limits, Run};
use wasm_bindgen::prelude::*;

/// The limits for checking Python's syntax, which no source that a person wrote comes near.
const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(20),
    memory: 256 << 20,
    stdout: 0,
    is_alone: false,
};

#[wasm_bindgen(raw_module = "../src/engine/host")]
extern "C" {
    /// Tells the page what share of a job is done, and what is being done now.
    #[wasm_bindgen(js_name = showProgress)]
    pub fn show_progress(share: f64, doing: &str);

    #[wasm_bindgen(js_name = carryOut)]
    fn carry_out(order: &str, input: &[u8]) -> HostRun;
}

// The `Run` of page/src/runs/run.ts.
#[wasm_bindgen]
extern "C" {
    type HostRun;
    #[wasm_bindgen(method, getter)]
    fn ending(run: &HostRun) -> String;
    #[wasm_bindgen(method, getter)]
    fn status(run: &HostRun) -> i32;
    #[wasm_bindgen(method, getter)]
    fn milliseconds(run: &HostRun) -> f64;
    #[wasm_bindgen(method, getter, js_name = memoryBytes)]
    fn memory_bytes(run: &HostRun) -> u32;
    #[wasm_bindgen(method, getter)]
    fn stdout(run: &HostRun) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn stderr(run: &HostRun) -> String;
    #[wasm_bindgen(method, getter, js_name = hasReadStdin)]
    fn has_read_stdin(run: &HostRun) -> bool;
    #[wasm_bindgen(method, getter, js_name = writtenFile)]
    fn written_file(run: &HostRun) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn crash(run: &HostRun) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = isBadAccess)]
    fn is_bad_access(run: &HostRun) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    fn limitation(run: &HostRun) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn dialect(run: &HostRun) -> Option<u32>;
}

/// The `Form` of page/src/runs/run.ts.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Judged,
    Debug,
    Quick,
}

/// One form of a source. The worker keeps what it has built, and builds again what it has lost.
#[derive(Clone, Serialize)]
pub struct Recipe {
    pub form: Form,
    pub name: String,
    pub source: String,
    /// The dialect that built the judged form, once that is known.
    pub dialect: Option<u32>,
}

/// The `Order` of page/src/runs/run.ts, less its input.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Order<'a> {
    action: &'a str,
    #[serde(flatten)]
    recipe: &'a Recipe,
    environment: &'a [String],
    milliseconds: f64,
    memory_bytes: u64,
    stdout_bytes: usize,
}

/// What came of a build or a run.
pub struct Outcome {
    /// For a build, standard error has the compiler's messages.
    pub run: Run,
    /// Why it may have gone otherwise on a real judge, in sentences for the student.
    pub limitation: Option<String>,
    /// The dialect that a build took.
    pub dialect: Option<u32>,
}

impl Recipe {
    pub fn build(&self) -> Result<Outcome> {
        self.order("build", &[], b"", BUILD_LIMITS)
    }

    /// Each variable of the `environment` is `NAME=VALUE`.
    pub fn run(&self, environment: &[String], input: &[u8], limits: Limits) -> Result<Outcome> {
        self.order("run", environment, input, limits)
    }

    fn order(
        &self,
        action: &str,
        environment: &[String],
        input: &[u8],
        limits: Limits,
    ) -> Result<Outcome> {
        let order = Order {
            action,
            recipe: self,
            environment,
            milliseconds: limits.time.as_secs_f64() * 1000.0,
            memory_bytes: limits.memory,
            stdout_bytes: limits.stdout,
        };
        let run = carry_out(&serde_json::to_string(&order)?, input);
        Ok(Outcome {
            limitation: run.limitation(),
            dialect: run.dialect(),
            run: Run {
                exit: exit(&run),
                time: Duration::from_secs_f64(run.milliseconds() / 1000.0),
                memory: run.memory_bytes().into(),
                has_read_stdin: run.has_read_stdin(),
                written_file: run.written_file(),
                stdout: run.stdout(),
                stderr: run.stderr(),
                ..Run::default()
            },
        })
    }
}

fn exit(run: &HostRun) -> Exit {
    match run.ending().as_str() {
        "exited" => Exit::with_status(run.status()),
        "out-of-time" => Exit::OutOfTime,
        "out-of-memory" => Exit::OutOfMemory,
        "too-much-output" => Exit::TooMuchOutput,
        _ => Exit::Crash(Crash {
            status: None,
            signal: None,
            words: run.crash().unwrap_or_default(),
            is_bad_access: run.is_bad_access() == Some(true),
        }),
    }
}
