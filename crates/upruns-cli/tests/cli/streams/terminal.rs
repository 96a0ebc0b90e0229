//! Prompts, early answers and progress, on a pseudo-terminal.
#![allow(unsafe_code)]

use super::{LIST, RUNS, ended, piped, wait_until};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::OpenOptionsExt;

struct Terminal {
    /// The user's side: keys go in and the screen comes out.
    user: File,
    device: File,
    screen: Vec<u8>,
}

impl Terminal {
    fn open() -> Terminal {
        let open = |path: &str, flags| {
            let mut options = File::options();
            options
                .read(true)
                .write(true)
                .custom_flags(libc::O_NOCTTY | flags);
            options.open(path).unwrap()
        };
        let (user, mut number) = (open("/dev/ptmx", libc::O_NONBLOCK), 0 as libc::c_uint);
        // SAFETY: the descriptor is open, and TIOCGPTN writes one unsigned integer.
        unsafe {
            assert_eq!(libc::unlockpt(user.as_raw_fd()), 0);
            assert_eq!(
                libc::ioctl(user.as_raw_fd(), libc::TIOCGPTN, &mut number),
                0
            );
        }
        let device = open(&format!("/dev/pts/{number}"), 0);
        Terminal {
            user,
            device,
            screen: Vec::new(),
        }
    }

    fn device(&self) -> File {
        self.device.try_clone().unwrap()
    }

    fn has_shown(&mut self, text: &str) -> bool {
        // This fails once there is no more to read for now.
        let _ = self.user.read_to_end(&mut self.screen);
        String::from_utf8_lossy(&self.screen).contains(text)
    }
}

#[test]
fn it_prompts_and_answers_as_soon_as_the_list_is_whole() {
    for (flag, prompt, keys) in [
        ("", "type the count, then that many values", LIST),
        (
            "",
            "type the count, then that many values",
            "4\n[5, 3,\n1, 4\n]\n",
        ),
        (
            "--no-count",
            "type the values, then Ctrl-D",
            "5 3\n1 4\n\x04",
        ),
    ] {
        let mut terminal = Terminal::open();
        let mut command = piped(&format!("solve dictator {flag}"));
        let child = command
            .stdin(terminal.device())
            .stderr(terminal.device())
            .spawn()
            .unwrap();
        wait_until(|| terminal.has_shown(prompt));
        terminal.user.write_all(keys.as_bytes()).unwrap();
        ended(child).success().stdout_eq(RUNS);
    }
}

#[test]
fn a_typing_mistake_is_refused_at_the_end_of_its_line() {
    for (keys, cause) in [
        ("4 5 x\n", "`x` is not an integer"),
        ("1\n5 3\n", "at least 2 values"),
    ] {
        let mut terminal = Terminal::open();
        let child = piped("solve dictator")
            .stdin(terminal.device())
            .spawn()
            .unwrap();
        terminal.user.write_all(keys.as_bytes()).unwrap();
        ended(child)
            .code(2)
            .stderr_eq(format!("note: [..]\nerror: [..]{cause}\n..."));
    }
}

#[test]
fn progress_shows_on_a_terminal_only() {
    let mut terminal = Terminal::open();
    let mut command = piped("solve dictator");
    let mut unseen = command.env("TERM", "xterm").spawn().unwrap();
    let mut seen = command.stderr(terminal.device()).spawn().unwrap();
    let mut pipes = [&mut unseen, &mut seen].map(|child| child.stdin.take().unwrap());
    let mut send = |text: &str| {
        for pipe in &mut pipes {
            pipe.write_all(text.as_bytes()).unwrap();
        }
    };
    wait_until(|| {
        send(" ");
        terminal.has_shown("reading")
    });
    send(LIST);
    drop(pipes);
    ended(seen).success().stdout_eq(RUNS);
    ended(unseen).success().stdout_eq(RUNS).stderr_eq("");
}
