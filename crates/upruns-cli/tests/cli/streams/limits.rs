//! Inputs that never end, and memory that does.

use super::{ended, piped};
use std::io::Write;

#[test]
fn a_hopeless_input_is_refused_while_its_pipe_is_open() {
    for (start, piece, cause) in [
        (
            "1000000001\n",
            "",
            "the count 1000000001 is past the limit of 1000000000",
        ),
        (
            "",
            "7",
            "this word is too long for a number: over 4096 bytes",
        ),
        (
            "1\n",
            "0",
            "this word is too long for a number: over 4096 bytes",
        ),
        (
            "1\n1 2\n",
            "",
            "the count is 1, but the list has at least 2 values",
        ),
        (
            "",
            "1 ",
            "the count is 1, but the list has at least [..] values",
        ),
        (
            "",
            "y\n",
            "no list starts within 20 lines and 4096 bytes of other text",
        ),
        (
            "",
            "\0",
            "this is binary data, or text that is not in UTF-8",
        ),
    ] {
        for problem in ["dictator", "meow"] {
            let mut child = piped(&format!("solve {problem}")).spawn().unwrap();
            let text = start.to_owned() + &piece.repeat(20_000);
            // The refusal may come before all of it is written.
            let _ = child.stdin.as_mut().unwrap().write_all(text.as_bytes());
            let message = format!("error: standard input, line [..]: {cause}\n...");
            ended(child).code(2).stdout_eq("").stderr_eq(message);
        }
    }
}

#[cfg(target_os = "linux")]
mod memory {
    use crate::streams::{folder, shell};

    /// 100 MB of address space: a fortieth of what the largest count needs.
    const LIMIT: &str = "ulimit -v 100000";

    #[test]
    fn a_count_that_lies_reserves_little() {
        for problem in ["dictator", "meow"] {
            for source in ["cat lie |", "< lie"] {
                let lie = "echo 1000000000 1000000000 1 999999999 > lie";
                shell(
                    &folder(),
                    &format!("{lie}; {LIMIT}; {source} upruns solve {problem}"),
                )
                .code(2)
                .stderr_eq("[..]the count is 1000000000, but the list has only 3 values\n...");
            }
        }
    }

    #[test]
    fn running_out_is_an_error_and_no_abort() {
        for verb in ["solve", "explain"] {
            let script =
                format!("yes 1 2>/dev/null | ({LIMIT}; upruns {verb} dictator --no-count)");
            shell(&folder(), &script)
                .code(2)
                .stdout_eq("")
                .stderr_eq("error: out of memory: [..]\n");
        }
    }
}
