//! Files, redirected files, pipes and FIFOs.

use super::{LIST, RUNS, ended, folder, piped, shell};
use std::io::{Seek, SeekFrom, Write};
use std::thread::sleep;
use std::time::Duration;

#[test]
fn a_list_comes_from_a_file_a_pipe_or_a_fifo() {
    for script in [
        "upruns solve dictator list",
        "upruns solve dictator - < list",
        "cat list | upruns solve dictator /dev/stdin",
        "mkfifo fifo; cat list > fifo & upruns solve dictator fifo",
    ] {
        shell(&folder(), script)
            .success()
            .stdout_eq(RUNS)
            .stderr_eq("");
    }
}

#[test]
fn a_redirected_file_is_read_from_its_offset() {
    let mut file = tempfile::tempfile().unwrap();
    write!(file, "9 9 9{LIST}").unwrap();
    file.seek(SeekFrom::Start(5)).unwrap();
    let child = piped("solve dictator").stdin(file).spawn().unwrap();
    ended(child).success().stdout_eq(RUNS);
}

#[test]
fn a_pipe_may_trickle() {
    let mut child = piped("solve dictator").spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    for byte in "\u{feff}3\r\n120，−35\u{3000}17".bytes() {
        pipe.write_all(&[byte]).unwrap();
        // Only makes it likely that each byte gets a read of its own.
        sleep(Duration::from_millis(2));
    }
    drop(pipe);
    ended(child).success().stdout_eq("120\n-35 17\n");
}

#[test]
fn what_cannot_be_read_is_named() {
    for name in ["missing", "."] {
        shell(&folder(), &format!("upruns solve dictator {name}"))
            .code(2)
            .stdout_eq("")
            .stderr_eq(format!("error: cannot read {name}: [..]\n"));
    }
}
