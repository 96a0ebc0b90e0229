//! The stand-in for a Unix on which programs cannot be confined. No policy there asks for it.

use super::capture::Streams;
use super::kernel_limits::KernelLimit;
use super::kernel_support::Confinement;
use super::policy::Rights;
use rustix::process::Pid;
use std::io::{self, ErrorKind};
use std::process::Command;

pub struct Confined {
    pub pid: Pid,
}

pub fn spawn(
    _: &Command,
    _: Streams,
    _: Vec<KernelLimit>,
    _: &Rights,
    _: Confinement,
) -> io::Result<Confined> {
    Err(ErrorKind::Unsupported.into())
}
