//! Confining a process on Linux, with no need for root, namespaces or anything installed.
//!
//! | module | its job |
//! |---|---|
//! | `paths` | limits the files that a process can open, with Landlock |
//! | `system_calls` | forbids what Landlock does not see, with seccomp |
//! | `lifeline` | ends a process and its descendants when we end |
//! | `spawn` | starts a process under all of these |

mod lifeline;
mod paths;
mod spawn;
mod system_calls;

pub use spawn::{Confined, spawn};
