//! Closed pipes, full disks and `-o`.

use super::{RUNS, folder, shell};
use std::fs;
use std::os::unix::fs::{FileTypeExt, PermissionsExt};
use tempfile::TempDir;

/// A folder whose `long` has an answer that outgrows any pipe's buffer.
fn folder_with_long_list() -> TempDir {
    let folder = folder();
    let list = "500000\n".to_owned() + &"1234567 ".repeat(500_000);
    fs::write(folder.path().join("long"), list).unwrap();
    folder
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let script = "(upruns solve dictator long; echo $? > status) | head -n 1; cat status";
    shell(&folder_with_long_list(), script)
        .stdout_eq("1234567\n0\n")
        .stderr_eq("");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let folder = folder_with_long_list();
    for list in ["list", "long", "list --json"] {
        for (sink, name) in [(">", "to standard output"), ("-o", "/dev/full")] {
            shell(
                &folder,
                &format!("upruns solve dictator {list} {sink} /dev/full"),
            )
            .code(2)
            .stderr_eq(format!(
                "error: cannot write {name}: No space left on device[..]\n"
            ));
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_package_outlives_a_table_that_cannot_be_written() {
    let script = "upruns package meow --format hydro --max-n 10 -o meow.zip > /dev/full && ls";
    shell(&folder(), script)
        .stdout_eq("list\nmeow.zip\n")
        .stderr_eq("note: the package is written, but not its table: [..]\n");
}

#[test]
fn a_limit_on_file_size_is_an_error_and_no_signal() {
    let script = "ulimit -f 1; upruns solve dictator long -o out; echo $?; ls -A";
    shell(&folder_with_long_list(), script).stdout_eq("2\nlist\nlong\n");
}

#[test]
fn a_failed_run_leaves_the_old_file_and_no_partial_one() {
    for (failure, cause) in [
        ("echo 2 x | upruns solve dictator", "`x` is not an integer"),
        (
            "trap '' XFSZ; ulimit -f 8; upruns solve dictator long",
            "File too large",
        ),
    ] {
        let folder = folder_with_long_list();
        shell(&folder, "mkdir out; echo old > out/kept").success();
        for name in ["kept", "new"] {
            shell(&folder, &format!("{failure} -o out/{name}"))
                .code(2)
                .stderr_eq(format!("error: [..]{cause}[..]\n..."));
        }
        shell(&folder, "ls -A out; cat out/kept").stdout_eq("kept\nold\n");
    }
}

#[test]
fn a_replaced_file_keeps_the_permissions() {
    let folder = folder();
    shell(
        &folder,
        "chmod 640 list; upruns solve dictator list -o list --force && ls -A && cat list",
    )
    .success()
    .stdout_eq(format!("list\n{RUNS}"));
    let metadata = fs::metadata(folder.path().join("list")).unwrap();
    assert_eq!(metadata.permissions().mode() & 0o777, 0o640);
}

#[test]
fn symbolic_links_are_written_through() {
    for target in ["echo old > far/file", "true"] {
        let script = format!(
            "set -e; mkdir far; {target}; ln -s file far/link; ln -s far/link link
             upruns solve dictator list -o link; test -L link; test -L far/link; cat far/file"
        );
        shell(&folder(), &script).success().stdout_eq(RUNS);
    }
}

#[test]
fn fifos_and_devices_are_written_in_place() {
    for script in [
        "mkfifo fifo; cat fifo & upruns solve dictator list -o fifo && wait && test -p fifo",
        "upruns solve dictator list -o /dev/stdout",
        "upruns solve dictator list -o /dev/stdout > file && cat file",
    ] {
        shell(&folder(), script).success().stdout_eq(RUNS);
    }
    shell(&folder(), "upruns solve dictator list -o /dev/null")
        .success()
        .stdout_eq("")
        .stderr_eq("");
    assert!(
        fs::metadata("/dev/null")
            .unwrap()
            .file_type()
            .is_char_device()
    );
}

#[test]
fn a_picture_never_replaces_its_input_under_any_name() {
    for arguments in ["--svg list < list", "list --svg link", "--html link < list"] {
        let folder = folder();
        shell(
            &folder,
            &format!("ln list link; upruns explain dictator {arguments}"),
        )
        .code(2)
        .stderr_eq("error: [..] is read by this call, [..]\n...");
        shell(&folder, "cat list link").stdout_eq(super::LIST.repeat(2));
    }
}
