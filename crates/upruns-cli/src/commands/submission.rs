use super::outcome::Outcome;
use crate::system::output;
use crate::system::overwrite::{Content, Overwrite};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::program::Language;

/// Print a solution, to read or to hand to a judge
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  upruns submission dictator --language python\n  \
 upruns submission meow -o meow.cpp\n  upruns submission meow --tuned -o meow.rs"
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// Its language [default: that of the -o file's extension, or else rust]
    #[arg(long, ignore_case = true, value_parser = super::parsers::language())]
    language: Option<Language>,
    /// Give the fastest solution, a long Rust file that is not meant for reading
    #[arg(long)]
    tuned: bool,
    /// Write it to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<Outcome> {
    let problem = args.problem;
    let path = args.output.as_deref();
    if let Some(path) = path {
        args.overwrite.check(path, Content::Source, &[])?;
    }
    let solutions = &problem.facts().solutions;
    let language = args.language.or(path.and_then(Language::of_file));
    let asked_for = language.and_then(|language| solutions.get(language));
    let plain = match asked_for {
        Some(solution) => solution,
        None => solutions
            .get(Language::Rust)
            .expect("every problem has a solution in Rust"),
    };
    let source = if args.tuned {
        ensure!(
            plain.language == Language::Rust,
            "the tuned solution is in Rust only: write it to a .rs file, or leave out --tuned \
             to get a plain one in another language"
        );
        problem.tuned_submission()
    } else {
        plain.text.to_owned()
    };
    output::write(path, |out| out.write_all(source.as_bytes()))?;

    // Tell the user if the file's name does not suit what is now in it.
    if let Some(path) = path
        && path.extension().is_some()
    {
        let file = output::shown(path);
        let right_name = plain.file_name;
        if asked_for.is_none() {
            output::note(format!("{file} is in Rust; --language picks another"));
        } else if plain.language == Language::Java && !path.ends_with(right_name) {
            output::note(format!(
                "javac builds {file} only under the name {right_name}"
            ));
        }
    }
    Ok(Outcome::Done)
}
