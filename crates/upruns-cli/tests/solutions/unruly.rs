//! A right solution to meow, which first misbehaves as its argument, or else `HABIT`, says.
//! Each of its processes signs in to the folder `PIDS`, if it has that variable.

use std::hint::black_box;
use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::{env, fs, thread, time::Duration};

const HABIT: &str = "none";

fn main() -> io::Result<()> {
    if let Ok(folder) = env::var("PIDS") {
        fs::write(format!("{folder}/{}", process::id()), "")?;
    }
    let nap = || thread::sleep(Duration::from_secs(100));
    match env::args().nth(1).as_deref().unwrap_or(HABIT) {
        "spins" => while black_box(true) {},
        "sleeps" => io::stderr().write_all(b".").map(|()| nap())?,
        "floods" => loop {
            io::stdout().write_all(&[b'1'; 4096])?;
        },
        "floods-stderr" => loop {
            io::stderr().write_all(&[b'#'; 4096])?;
        },
        "fills-a-file" => {
            let mut file = fs::File::create("log")?;
            loop {
                // Like most programs, it never looks whether a write has failed.
                let _ = file.write_all(&[b'#'; 1 << 16]);
            }
        }
        "makes-files" => (0_u64..).try_for_each(|name| fs::write(name.to_string(), ""))?,
        "chats" => eprintln!("{}", "#".repeat(100_000)),
        "eats" => drop(black_box(vec![1_u8; 200 << 20])),
        "ignores-input" => return Ok(()),
        "aborts" => process::abort(),
        "exits" => {
            eprintln!("{}\n\x1b[2Jlast words", "noise\n".repeat(10_000));
            process::exit(3);
        }
        "escapes" => leave("orphans")?,
        "orphans" => return leave("sleeps"),
        "escapes-and-sleeps" => leave("orphans").map(|()| nap())?,
        "delegates" => drop(Command::new(env::current_exe()?).arg("eats").status()?),
        _ => {}
    }
    solve()
}

/// Starts a copy outside this process group. It says on standard error when it is under way.
fn leave(habit: &str) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let copy = command.arg(habit).stderr(Stdio::piped()).spawn()?;
    copy.stderr
        .ok_or(io::ErrorKind::BrokenPipe)?
        .read_exact(&mut [0])?;
    io::stderr().write_all(b".")
}

fn solve() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let mut times: Vec<u32> = text.split_whitespace().flat_map(str::parse).collect();
    let mut cats: Vec<usize> = (1..times.len()).collect();
    cats.sort_unstable_by_key(|&cat| times[cat]);
    times[0] = 0;
    times.push(0);
    let mut out = io::BufWriter::new(io::stdout());
    for mut cat in cats {
        let (rightwards, mut last) = (times[cat + 1] > times[cat - 1], 0);
        while times[cat] > last {
            last = std::mem::take(&mut times[cat]);
            write!(out, "{last} ")?;
            cat = if rightwards { cat + 1 } else { cat - 1 };
        }
    }
    out.flush()
}
