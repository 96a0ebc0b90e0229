//! The core of upruns, as the web page calls it.
//!
//! A result that has parts is JSON, whose type is in page/src/engine/jobs.ts. An error is a message
//! for the user.

#![cfg(target_family = "wasm")]

mod host;
mod judging;
mod list;
mod runner;
mod variants;

use anyhow::Context;
use list::List;
use serde::Serialize;
use serde_json::{Value, json};
use std::path::Path;
use upruns_core::judge::{Inputs, Problem, format};
use upruns_core::problems;
use upruns_core::program::{Language, Source};
use upruns_core::render::Explanation;
use upruns_core::report::page;
use wasm_bindgen::prelude::*;

/// An error that reaches JavaScript as a string, which tells it from a panic.
pub struct Refusal(anyhow::Error);

type Result<T> = std::result::Result<T, Refusal>;

impl<E: Into<anyhow::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Refusal(error.into())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        format!("{:#}", refusal.0).into()
    }
}

/// All that the page shows of each problem.
#[wasm_bindgen]
pub fn problems() -> Result<String> {
    to_json(&problems::ALL.map(describe))
}

/// The text of a source file, whatever its encoding.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    upruns_text::decode(bytes).to_string()
}

/// As `upruns generate`.
#[wasm_bindgen]
pub fn generate(problem: &str, shape: &str, n: usize, seed: u32) -> Result<String> {
    let shape = named(problem)?.shape(shape).context("no such shape")?;
    Ok(format::input(&shape.values(n, seed.into())))
}

/// As `upruns solve`.
#[wasm_bindgen]
pub fn solve(problem: &str, list: &List, keep_equal: bool) -> Result<String> {
    let problem = named(problem)?;
    let ties = problem.facts().ties(keep_equal)?;
    let (write, notes) = list.read(|machine, input| problem.solve(machine, input, ties, false))?;
    let mut answer = Vec::new();
    write(&mut answer)?;
    to_json(&json!({ "text": String::from_utf8(answer)?, "notes": notes }))
}

/// As `upruns explain --html`.
#[wasm_bindgen]
pub fn explain(problem: &str, list: &List) -> Result<String> {
    let problem = named(problem)?;
    let (values, notes) = list.read(|machine, input| problem.read(machine, input))?;
    let trace = problem.trace(values, problem.facts().ties(false)?);
    let html = Explanation::new(trace).html(&list.name());
    to_json(&json!({ "text": html, "notes": notes }))
}

/// As `upruns check`.
#[wasm_bindgen]
pub fn check(problem: &str, list: &List, output: &[u8]) -> Result<String> {
    let problem = named(problem)?;
    let (values, _) = list.read(|machine, input| problem.read(machine, input))?;
    to_json(&page::checked(problem, &values, output))
}

/// As `upruns test`.
#[wasm_bindgen]
pub fn test(problem: &str, name: &str, text: &str) -> Result<String> {
    let source = source(name, text)?;
    to_json(&judging::test(named(problem)?, &source, Inputs::Suite)?)
}

/// As `upruns test --samples`.
#[wasm_bindgen(js_name = runSamples)]
pub fn run_samples(problem: &str, name: &str, text: &str) -> Result<String> {
    let source = source(name, text)?;
    to_json(&judging::test(named(problem)?, &source, Inputs::Samples)?)
}

/// As `upruns test --input`.
#[wasm_bindgen(js_name = runInput)]
pub fn run_input(problem: &str, name: &str, text: &str, list: &List) -> Result<String> {
    let problem = named(problem)?;
    let (values, notes) = list.read(|machine, input| problem.read(machine, input))?;
    problem.facts().ensure_allowed(&list.name(), &values)?;
    let mut report = judging::test(problem, &source(name, text)?, Inputs::Given(&values))?;
    report.html += &page::notes(&notes);
    to_json(&report)
}

/// As `upruns hint`.
#[wasm_bindgen(js_name = findLine)]
pub fn find_line(problem: &str, name: &str, text: &str) -> Result<String> {
    to_json(&judging::find_line(named(problem)?, &source(name, text)?)?)
}

/// The student's program. The extension of its name tells its language.
fn source(name: &str, text: &str) -> Result<Source> {
    let language = Language::of_file(Path::new(name)).context("no such language")?;
    Ok(Source::new(name, language, text))
}

fn describe(problem: &'static dyn Problem) -> Value {
    let facts = problem.facts();
    let shapes = problem.shapes().iter();
    let shapes = shapes.map(|it| json!({ "name": it.name, "description": it.appearance() }));
    let mut solutions = Vec::from_iter(facts.solutions.all());
    solutions.sort_by_key(|it| it.language != Language::Python);
    let solutions = solutions.iter().map(
        |it| json!({ "language": it.language.name(), "fileName": it.file_name, "text": it.text }),
    );
    json!({
        "name": facts.name,
        "title": facts.title,
        "handout": page::handout(problem),
        "sampleInput": format::input(facts.samples[0]),
        "maxN": facts.max_n,
        "canTie": facts.values.can_tie(),
        "hints": facts.hints,
        "shapes": Value::from_iter(shapes),
        "solutions": Value::from_iter(solutions),
    })
}

fn named(name: &str) -> Result<&'static dyn Problem> {
    let problem = problems::ALL.into_iter().find(|it| it.facts().name == name);
    Ok(problem.context("no such problem")?)
}

fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}
