use super::outcome::Outcome;
use crate::input::ListArgs;
use crate::system::overwrite::{Content, Overwrite};
use crate::system::{files, output};
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};
use upruns_core::judge::Problem;
use upruns_core::render::Explanation;

/// See an input solved step by step, which gives the method away
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  echo 6 2 1 4 5 3 7 | upruns explain dictator\n  \
 upruns explain meow cats.in --svg cats.svg --html cats.html"
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    input: ListArgs,
    /// Let equal values share a run (dictator only)
    #[arg(long)]
    keep_equal: bool,
    /// Also draw a picture, in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also write a page that steps through the answer, in this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<Outcome> {
    args.check_paths()?;
    let problem = args.problem;
    let ties = problem.facts().ties(args.keep_equal)?;
    let values = args
        .input
        .read(|machine, input| problem.read(machine, input))?;
    let explanation = Explanation::new(problem.trace(values, ties));

    if let Some(path) = &args.svg {
        let picture = explanation.svg();
        output::write(Some(path), |out| out.write_all(picture.as_bytes()))?;
    }
    if let Some(path) = &args.html {
        let page = explanation.html(&args.input_name());
        output::write(Some(path), |out| out.write_all(page.as_bytes()))?;
    }
    // A picture or page on standard output takes the text's place.
    if is_standard_output(args.svg.as_deref()) || is_standard_output(args.html.as_deref()) {
        return Ok(Outcome::Done);
    }
    let text = explanation.text(output::terminal_width());
    anstream::stdout()
        .write_all(text.as_bytes())
        .context("cannot write to standard output")?;
    Ok(Outcome::Done)
}

impl Args {
    /// Refuses to write one result over the other, or over a file that is to be kept.
    fn check_paths(&self) -> Result<()> {
        if let (Some(svg), Some(html)) = (&self.svg, &self.html) {
            ensure!(
                !files::is_same_file(svg, html),
                "--svg and --html name the same file"
            );
        }
        for (path, content) in [(&self.svg, Content::Picture), (&self.html, Content::Page)] {
            if let Some(path) = path {
                self.overwrite
                    .check(path, content, &[self.input.argument()])?;
            }
        }
        Ok(())
    }

    /// The input's name without its folders, which a page that is passed on should not give away.
    fn input_name(&self) -> String {
        match self.input.path().and_then(Path::file_name) {
            Some(name) => output::shown(Path::new(name)),
            None => self.input.name(),
        }
    }
}

fn is_standard_output(path: Option<&Path>) -> bool {
    path.is_some_and(|path| path.as_os_str() == "-")
}
