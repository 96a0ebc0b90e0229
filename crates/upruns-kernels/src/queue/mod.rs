//! The largest queue of cat groups: `invert` finds each time's cat, and `walk` picks the groups.

pub mod invert;
pub mod starts;
pub mod walk;

#[cfg(test)]
mod tests;
