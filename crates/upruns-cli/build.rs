//! Links release builds statically against glibc, where that works.
//!
//! Loading shared libraries takes half a millisecond, a fifth of a contest-size run. The usual
//! switch, `crt-static`, cannot be set from a manifest, and `cargo install` reads no other
//! configuration of ours. So linker scripts stand in for the libraries that `std` asks for, and
//! point at their archives. If a trial program does not link and run that way, nothing changes.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

const LIBRARIES: [&str; 7] = ["gcc_s", "util", "rt", "pthread", "m", "dl", "c"];
const C_RUNTIME: &str = "-l:libc.a -l:libgcc.a -l:libgcc_eh.a";
const TRIAL: &str = "fn main() { std::thread::spawn(|| ()).join().unwrap() }";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let target = var("TARGET");
    // Someone who sets flags or a linker has plans of their own, which the trial would not test.
    let is_plain = var("CARGO_ENCODED_RUSTFLAGS").is_empty() && var("RUSTC_LINKER").is_empty();
    if var("PROFILE") != "release"
        || !target.ends_with("linux-gnu")
        || target != var("HOST")
        || !is_plain
    {
        return Ok(());
    }
    let folder = PathBuf::from(var("OUT_DIR"));
    for name in LIBRARIES {
        let own = if name == "gcc_s" {
            String::new()
        } else {
            format!("-l:lib{name}.a")
        };
        fs::write(
            folder.join(format!("lib{name}.so")),
            format!("GROUP({own} {C_RUNTIME})\n"),
        )?;
    }
    let arguments = [
        "-static".into(),
        "-no-pie".into(),
        format!("-L{}", folder.display()),
    ];
    if trial_works(&folder, &arguments).unwrap_or(false) {
        for argument in arguments {
            println!("cargo::rustc-link-arg-bins={argument}");
        }
    }
    Ok(())
}

fn trial_works(folder: &Path, arguments: &[String]) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, TRIAL)?;
    let mut rustc = Command::new(var("RUSTC"));
    rustc.arg(source).arg("-o").arg(&program);
    rustc.args(
        arguments
            .iter()
            .map(|argument| format!("-Clink-arg={argument}")),
    );
    Ok(rustc.output()?.status.success() && Command::new(program).output()?.status.success())
}

fn var(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
