//! What a user is told about a list that was refused, or read on a guess.

pub mod hints;
pub mod refusal;
