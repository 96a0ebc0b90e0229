//! Building and running someone's program, confined and under limits.
//!
//! | module | its job |
//! |---|---|
//! | `program` | implements the core's `Runner` and `Program`; start here |
//! | `source` | reads a submission, with its `neighbours`, and copies it to a `private_folder` |
//! | `toolchains` | finds each language's `installation`, builds with it, and gives a `build` |
//! | `compiler`, `header_cache` | run compilers, and keep a precompiled header for C++ |
//! | `variants` | builds many changed programs at once, for `hint` |
//! | `jobs` | caps how many processes run at once |
//! | `run` | runs one process under its `limits` and its `policy`, and has `capture` read its output |
//! | `process_tree` | measures and ends a process with all that it starts |
//! | `confinement`, `kernel_limits` | have the kernel hold a process to its policy and its limits |
//! | `kernel_support` | tells whether this kernel can confine |

mod build;
mod capture;
mod compiler;
#[cfg(unix)]
#[cfg_attr(
    not(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64")
    )),
    path = "confinement/unsupported.rs"
)]
mod confinement;
mod header_cache;
mod installation;
mod jobs;
#[cfg(unix)]
mod kernel_limits;
mod kernel_support;
mod limits;
mod neighbours;
mod policy;
mod private_folder;
mod process_tree;
mod program;
mod run;
mod source;
mod toolchains;
mod variants;

pub use kernel_support::Confinement;
pub use neighbours::{HEADERS, Neighbours};
pub use program::ProcessRunner;
pub use source::read_source;
