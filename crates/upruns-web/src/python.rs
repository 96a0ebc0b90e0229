//! The core's runner in a browser: Python, which the worker runs beside this module.

use anyhow::Result;
use std::time::Duration;
use upruns_core::program::{
    CompileError, Crash, Description, Exit, Language, Limits, Program, Run, Runner, Source,
};
use wasm_bindgen::prelude::*;

/// The limits for looking for syntax errors, which no source that a person wrote comes near.
const CHECK_LIMITS: Limits = Limits {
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

    #[wasm_bindgen(js_name = runPython)]
    fn run_python(
        mode: &str,
        name: &str,
        source: &str,
        input: &[u8],
        milliseconds: f64,
        memory_bytes: f64,
        stdout_bytes: usize,
    ) -> PythonRun;
}

// The `Run` of page/src/python/run.ts.
#[wasm_bindgen]
extern "C" {
    type PythonRun;
    #[wasm_bindgen(method, getter)]
    fn ending(run: &PythonRun) -> String;
    #[wasm_bindgen(method, getter)]
    fn status(run: &PythonRun) -> i32;
    #[wasm_bindgen(method, getter)]
    fn milliseconds(run: &PythonRun) -> f64;
    #[wasm_bindgen(method, getter, js_name = memoryBytes)]
    fn memory_bytes(run: &PythonRun) -> u32;
    #[wasm_bindgen(method, getter)]
    fn stdout(run: &PythonRun) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn stderr(run: &PythonRun) -> String;
    #[wasm_bindgen(method, getter, js_name = hasReadStdin)]
    fn has_read_stdin(run: &PythonRun) -> bool;
    #[wasm_bindgen(method, getter, js_name = writtenFile)]
    fn written_file(run: &PythonRun) -> Option<String>;
}

/// Builds Python sources, which only means to check their syntax.
pub struct Python;

impl Runner for Python {
    fn jobs(&self) -> usize {
        1
    }

    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>> {
        let script = Script(Description {
            language: Some(Language::Python),
            source: Some(source.clone()),
            name_in_traces: source.name.clone(),
            ..Description::default()
        });
        let check = script.start("check", b"", CHECK_LIMITS);
        if check.exit != Exit::Success {
            return Err(CompileError::new(source, check.stderr.trim_end()).into());
        }
        Ok(Box::new(script))
    }
}

struct Script(Description);

impl Program for Script {
    fn description(&self) -> &Description {
        &self.0
    }

    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        Ok(self.start("run", input, limits))
    }

    fn debug(&self, input: &[u8], limits: Limits) -> Result<Option<Run>> {
        Ok(Some(self.start("trace", input, limits)))
    }
}

impl Script {
    fn start(&self, mode: &str, input: &[u8], limits: Limits) -> Run {
        let run = run_python(
            mode,
            &self.0.name_in_traces,
            self.0.text(),
            input,
            limits.time.as_secs_f64() * 1000.0,
            limits.memory as f64,
            limits.stdout,
        );
        Run {
            exit: exit(&run),
            time: Duration::from_secs_f64(run.milliseconds() / 1000.0),
            memory: run.memory_bytes().into(),
            has_read_stdin: run.has_read_stdin(),
            written_file: run.written_file(),
            stdout: run.stdout(),
            stderr: run.stderr(),
            ..Run::default()
        }
    }
}

fn exit(run: &PythonRun) -> Exit {
    match run.ending().as_str() {
        "exited" => Exit::with_status(run.status()),
        "out-of-time" => Exit::OutOfTime,
        "out-of-memory" => Exit::OutOfMemory,
        "too-much-output" => Exit::TooMuchOutput,
        _ => Exit::Crash(Crash {
            status: None,
            signal: None,
            words: "a crash of Python itself".into(),
            is_bad_access: false,
        }),
    }
}
