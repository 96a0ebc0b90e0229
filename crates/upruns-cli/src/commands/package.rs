use super::outcome::Outcome;
use crate::judge::Problem;
use crate::package::{self, Format, MAX_N, Package};
use crate::problems;
use crate::system::output;
use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use std::path::PathBuf;

/// Write a problem package for a judge, and show which test stops which known mistake
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns package dictator --format kattis -o dictator")]
pub struct Args {
    /// The problem to package
    #[arg(value_parser = problems::parser())]
    problem: &'static dyn Problem,
    /// What the judge imports
    #[arg(long)]
    format: Format,
    /// The folder to create, or the zip if the name ends in .zip or the format is hydro
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// The largest N, in the statement and the tests [default: the contest's]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(MAX_N))]
    max_n: Option<usize>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let (problem, format, path) = (args.problem, args.format, args.output.as_path());
    ensure!(
        path.as_os_str() != "-",
        "a package needs a path; it cannot go to standard output"
    );
    let cannot_write = || format!("cannot write {}", output::shown(path));
    package::ensure_free(path).with_context(cannot_write)?;

    let is_zip = format == Format::Hydro
        || path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let name = if is_zip {
        path.file_stem()
    } else {
        path.file_name()
    };
    let name = name
        .and_then(|name| name.to_str())
        .filter(|name| is_short_name(name));

    let package = Package::new(problem, args.max_n.unwrap_or(problem.facts().max_n));
    let tree = package.tree(format);
    if is_zip {
        tree.write_zip(path, name.unwrap_or(problem.facts().name))
    } else {
        tree.write_folder(path)
    }
    .with_context(cannot_write)?;

    if name.is_none() && format != Format::Hydro {
        output::note("Kattis tools want a package named with a-z and 0-9 only; rename it for them");
    }
    if format == Format::Kattis2025 {
        output::note("this format is judged pass or fail, so any score below 100 is a fail");
    }
    // The package is whole, and a failure here would bar the path to a second try.
    match output::write(None, |out| out.write_all(package.report().as_bytes())) {
        Err(error) if !output::is_closed_pipe(&error) => {
            output::note(format_args!(
                "the package is written, but not its table: {error:#}"
            ));
        }
        _ => {}
    }
    Ok(Outcome::Done)
}

fn is_short_name(name: &str) -> bool {
    name.bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
