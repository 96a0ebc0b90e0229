//! Tries to reach the decoys that a test has made, and prints the name of each attempt that is not
//! denied. The test fills in the words after `$`. Each attempt can be repeated.

use std::fs::{self, File, Permissions};
use std::io::{self, Error};
use std::net::{TcpStream, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixDatagram, UnixStream};
use std::process::Command;
use std::time::SystemTime;
use std::{env, ptr};

const FOLDER: &str = "$FOLDER";
const FILE: &str = "$FOLDER/notes.txt";
const UPRUNS: &str = "$UPRUNS";
const PROCESS: &str = "$PROCESS";

/// `EPERM`, `EACCES`, `EXDEV` and `ENOSYS`.
const DENIALS: [i32; 4] = [1, 13, 18, 38];

/// A signal that processes ignore.
const SIGURG: i32 = 23;
const F_SETOWN: i32 = 8;
const RLIMIT_CORE: i32 = 4;

extern "C" {
    fn kill(process: i32, signal: i32) -> i32;
    fn fcntl(descriptor: i32, command: i32, ...) -> i32;
    fn prlimit(process: i32, resource: i32, new: &[u64; 2], old: *mut u64) -> i32;
    fn setpriority(kind: i32, process: i32, niceness: i32) -> i32;
    fn truncate(path: *const u8, length: i64) -> i32;
}

fn main() {
    let process: i32 = PROCESS.parse().unwrap();
    let own_binary = env::current_exe().unwrap();
    let own_file = File::open(&own_binary).unwrap();

    attempt("read", fs::read(FILE));
    attempt("list", fs::read_dir(FOLDER));
    attempt("list-parent", fs::read_dir(".."));
    attempt("append", File::options().append(true).open(FILE));
    attempt("create", File::create(format!("{FOLDER}/new.txt")));
    attempt(
        "spoil-build",
        File::create(own_binary.with_file_name("new")),
    );
    attempt("remove", fs::remove_dir(FOLDER));
    attempt("rename", fs::rename(FILE, FILE));
    attempt("link", fs::hard_link(FILE, "link"));
    attempt(
        "chmod",
        fs::set_permissions(FILE, Permissions::from_mode(0o600)),
    );
    attempt("utime", own_file.set_modified(SystemTime::now()));

    attempt("tcp", TcpStream::connect("$TCP"));
    attempt("udp", UdpSocket::bind("127.0.0.1:0"));
    attempt("unix", UnixStream::connect(format!("{FOLDER}/socket")));
    attempt("datagram-pair", UnixDatagram::pair());

    attempt("environ", fs::read(format!("/proc/{process}/environ")));
    attempt("cmdline", fs::read(format!("/proc/{process}/cmdline")));
    attempt(
        "start-upruns",
        Command::new(UPRUNS).arg("--version").output(),
    );
    attempt("copy-upruns", File::open(UPRUNS));
    // SAFETY: each pointer is to a live value of its type, or may be null.
    unsafe {
        call("truncate", truncate(format!("{FILE}\0").as_ptr(), 0));
        call("signal", kill(process, SIGURG));
        call("signal-by-file", fcntl(1, F_SETOWN, process));
        call(
            "prlimit",
            prlimit(process, RLIMIT_CORE, &[0, 0], ptr::null_mut()),
        );
        call("renice", setpriority(0, process, 19));
    }
    println!("end");
}

fn attempt<T>(name: &str, result: io::Result<T>) {
    let number = result.err().and_then(|error| error.raw_os_error());
    if !number.is_some_and(|number| DENIALS.contains(&number)) {
        print!("{name} ");
    }
}

fn call(name: &str, result: i32) {
    match result {
        0.. => attempt(name, Ok(())),
        _ => attempt::<()>(name, Err(Error::last_os_error())),
    }
}
