//! The `upruns` command.
#![cfg_attr(all(target_os = "linux", target_env = "gnu", not(test)), no_main)]

mod commands;
mod explain;
mod export;
mod input;
mod interrupt;
mod json;
mod judge;
mod memory;
mod output;
mod problems;
mod process;
mod progress;
mod report;
#[cfg(all(target_os = "linux", target_env = "gnu", not(test)))]
mod start;
mod trial;

use commands::{Cli, Outcome};

#[global_allocator]
static ALLOCATOR: memory::Allocator = memory::Allocator;

fn main() {
    progress::start_clock();
    let status = match Cli::from_arguments().run() {
        Ok(Outcome::Done) => 0,
        Ok(Outcome::Rejected) => 1,
        Err(error) if output::is_closed_pipe(&error) => 0,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            2
        }
    };
    std::process::exit(status)
}
