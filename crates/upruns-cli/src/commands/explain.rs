use super::outcome::Outcome;
use crate::input::ListArgs;
use crate::system::{files, output};
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::render::Explanation;

/// Show why the answer to an input is what it is
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  echo 6 2 1 4 5 3 7 | upruns explain dictator\n  \
 upruns explain meow cats.in --svg cats.svg --html cats.html"
)]
pub struct Args {
    /// The problem to explain
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    source: ListArgs,
    /// Let equal values share a run (dictator only)
    #[arg(long)]
    keep_equal: bool,
    /// Also draw a picture, in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also write a page that steps through the answer, in this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Outcome> {
    check_paths(&args)?;
    let ties = args.problem.facts().ties(args.keep_equal)?;
    let values = args
        .source
        .read(|machine, input| args.problem.read(machine, input))?;
    let explanation = Explanation::new(args.problem.trace(values, ties));
    if let Some(path) = &args.svg {
        output::write(Some(path), |out| {
            out.write_all(explanation.svg().as_bytes())
        })?;
    }
    if let Some(path) = &args.html {
        let page = explanation.html(&file_name(&args.source));
        output::write(Some(path), |out| out.write_all(page.as_bytes()))?;
    }
    // A picture or page on standard output takes the text's place.
    if [args.svg, args.html]
        .iter()
        .flatten()
        .all(|path| path.as_os_str() != "-")
    {
        anstream::stdout()
            .write_all(explanation.text(output::terminal_width()).as_bytes())
            .context("cannot write to standard output")?;
    }
    Ok(Outcome::Done)
}

fn check_paths(args: &Args) -> Result<()> {
    let (svg, html) = (args.svg.as_deref(), args.html.as_deref());
    let is_same = svg
        .zip(html)
        .is_some_and(|(a, b)| files::is_same_file(a, b));
    ensure!(!is_same, "--svg and --html name the same file");
    for (flag, path) in [("--svg", svg), ("--html", html)] {
        let is_input = path.is_some_and(|path| match args.source.path() {
            Some(input) => files::is_same_file(path, input),
            None => files::is_standard_input(path),
        });
        ensure!(!is_input, "{flag} and the input name the same file");
    }
    Ok(())
}

/// Without its folders, which a page that is passed on should not give away.
fn file_name(source: &ListArgs) -> String {
    let name = source.path().and_then(|path| path.file_name());
    name.map_or_else(|| source.name(), |name| output::shown(name.as_ref()))
}
