//! What `linux.rs` offers, for a Unix that has none of it.

use crate::runner::limits::Limits;
use crate::runner::meter::Reading;
use rustix::process::Pid;

pub fn adopt_orphans() {}

pub fn limit_cpu(_: Pid, _: &Limits) {}

pub fn children() -> Vec<Pid> {
    Vec::new()
}

pub fn reading(_: Vec<Pid>) -> Reading {
    Reading::default()
}
