//! Links release builds for a quick start: statically against glibc, where that works.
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
/// Puts the code that `solve` runs in one place. Scattered, it takes a dozen more page faults. A
/// name that is missing here, or that matches nothing, only costs that time.
const LAYOUT: &str = "SECTIONS { .text.solve : {
    *(.text.main .text.*__rust_alloc* .text.*__rust_dealloc* .text.*__rust_realloc*)
    *(.text.*upruns*commands*Cli* .text.*upruns*input* .text.*upruns*output* .text.*upruns*memory*)
    *(.text.*upruns*progress* .text.*upruns*reader* .text.*upruns*problems* .text.*upruns*queue*)
    *(.text.*upruns*decimal* .text.*upruns*runs*tuned* .text.*upruns*machine*)
    *(.text.*3std3sys* .text.*3std3env* .text.*3std2io* .text.*3std2fs* .text.*3std4sync*)
    *(.text.*3std6thread* .text.*3std7process* .text.*std_detect* .text.*4core3str*)
    *(.text.*3std4time* .text.*from_utf8_lossy* .text.*raw_vec*)
    *(.text.*drop_in_place*std..* .text.*vec_deque* .text.*vtable.shim*)
} } INSERT AFTER .text";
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
    let layout = folder.join("layout.ld");
    fs::write(&layout, LAYOUT)?;
    let arguments = [
        "-static".into(),
        "-no-pie".into(),
        format!("-L{}", folder.display()),
        format!("-T{}", layout.display()),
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
