use super::outcome::Outcome;
use crate::system::output;
use anyhow::Result;
use clap_complete::Shell;

/// Print a script that completes upruns commands in a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(upruns completions bash)")]
pub struct Args {
    /// The shell to complete in
    shell: Shell,
}

pub fn run(args: Args, mut command: clap::Command) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "upruns", &mut script);
    output::write(None, |out| out.write_all(&script))?;
    Ok(Outcome::Done)
}
