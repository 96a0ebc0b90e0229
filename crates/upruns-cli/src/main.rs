//! The `upruns` command.

mod class;
mod commands;
mod forms;
mod input;
mod package;
mod runner;
mod system;

use commands::{Cli, Outcome};
use std::process::ExitCode;
use system::{output, progress, signals};

fn main() -> ExitCode {
    progress::start_clock();
    signals::ignore_file_size_signal();
    match Cli::from_command_line().run() {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::Rejected) => ExitCode::from(1),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
