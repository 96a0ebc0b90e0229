//! Lets two threads share a gather. The caller brings the threads, since this crate starts none.

/// Work for a thread.
pub type Job<'a> = &'a mut (dyn FnMut() + Send);
/// Runs both jobs, side by side if it can.
pub type Join<'a> = &'a dyn Fn(Job<'_>, Job<'_>);

/// The `Join` for one core.
pub fn in_turn(first: Job<'_>, second: Job<'_>) {
    first();
    second();
}

/// Maps both inputs. Each is mapped once and to the end or else this panics, whatever `join` does.
pub(super) fn map_both<A: Send, B: Send>(
    join: Join<'_>,
    inputs: [A; 2],
    map: impl Fn(A) -> B + Sync,
) -> [B; 2] {
    let mut slots = inputs.map(|input| (Some(input), None));
    let run = |(input, output): &mut (Option<A>, Option<B>)| *output = input.take().map(&map);
    let [first, second] = &mut slots;
    join(&mut || run(first), &mut || run(second));
    slots.map(|(_, output)| output.expect("each job is run once"))
}

/// The start of the memory that the values are gathered in.
pub(super) struct Destination<T>(pub *mut T);

impl<T> Destination<T> {
    /// A closure that named the field would capture the bare pointer, which is not `Sync`.
    pub fn start(&self) -> *mut T {
        self.0
    }
}

// SAFETY: the threads only move values to places of their own.
unsafe impl<T: Send> Sync for Destination<T> {}
