//! What the command needs of the operating system: memory, signals, files and the terminal.

pub mod interrupt;
pub mod memory;
pub mod output;
pub mod progress;
