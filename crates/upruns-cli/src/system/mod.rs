//! What the command needs of the operating system: memory, signals, files and the terminal.

mod allocator;
pub mod destination;
pub mod files;
#[cfg(target_os = "linux")]
mod huge_pages;
pub mod interrupt;
pub mod memory;
pub mod output;
pub mod overwrite;
pub mod progress;
pub mod signals;
pub mod temp_folder;
