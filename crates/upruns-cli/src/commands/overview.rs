//! What `upruns` alone prints: the verbs by who needs them.

use clap::Command;
use upruns_core::problems;

const AUDIENCES: [(&str, &[&str]); 4] = [
    (
        "For students",
        &["statement", "test", "hint", "explain", "submission"],
    ),
    ("For coaches", &["grade", "package"]),
    ("For anyone with an input", &["solve"]),
    (
        "For scripts and problem setters",
        &["generate", "validate", "check", "completions"],
    ),
];

/// The overview of `command`, as a template for clap.
pub fn template(command: &Command) -> String {
    let heading = command.get_styles().get_header();
    let mut text = String::from("{about}\n\n{usage-heading} upruns <VERB> <PROBLEM> ...\n");
    for problem in problems::ALL {
        let facts = problem.facts();
        text += &format!("{:>15}: {}\n", facts.name, facts.title);
    }
    for (audience, verbs) in AUDIENCES {
        text += &format!("\n{heading}{audience}:{heading:#}\n");
        for verb in verbs {
            let about = command.find_subcommand(verb).and_then(Command::get_about);
            text += &format!(
                "  {verb:13}{}\n",
                about.expect("each is a verb with a summary")
            );
        }
    }
    text + "\n`upruns VERB --help` gives a verb's options, and `upruns --version` the version."
}
