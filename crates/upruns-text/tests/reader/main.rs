//! The input reader, against `docs/input.md`: by examples, and by properties on seeded inputs.

mod damaged;
mod examples;
mod lists;
mod numbers;
mod route;
mod tables;
mod writers;
mod written;
