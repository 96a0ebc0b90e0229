//! Work on several threads, with the results in the order of the work.
//!
//! Because of that order, a caller decides the same whatever the number of threads.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// How many results for each thread may wait for a slow earlier one. This bounds their memory.
const LOOK_AHEAD: usize = 8;

/// Threads that each apply the same function to the items that they are handed.
pub struct Workers<'a, Item, Output> {
    work: &'a (dyn Fn(Item) -> Output + Sync),
    /// How many threads were started. With none, the caller does the work.
    threads: usize,
    to_threads: Sender<(usize, Item)>,
    from_threads: Receiver<(usize, thread::Result<Output>)>,
    /// Results that came before their turn, by their item's number.
    early: BTreeMap<usize, Output>,
    items_started: usize,
    results_given: usize,
}

/// Calls `body` with up to `jobs` workers, and then waits for the items that are still under way.
/// One job starts no thread.
pub fn with_workers<Item: Send, Output: Send, T>(
    jobs: usize,
    work: impl Fn(Item) -> Output + Sync,
    body: impl FnOnce(&mut Workers<Item, Output>) -> T,
) -> T {
    let (to_threads, items) = mpsc::channel();
    let (results, from_threads) = mpsc::channel();
    let items = Mutex::new(items);
    let next_item = || items.lock().ok()?.recv().ok();
    let serve = || {
        while let Some((number, item)) = next_item() {
            let result = panic::catch_unwind(AssertUnwindSafe(|| work(item)));
            // The caller may have what it wanted already.
            let _ = results.send((number, result));
        }
    };
    let mut workers = Workers {
        work: &work,
        threads: 0,
        to_threads,
        from_threads,
        early: BTreeMap::new(),
        items_started: 0,
        results_given: 0,
    };
    if jobs <= 1 {
        return body(&mut workers);
    }
    thread::scope(|scope| {
        // Dropping the workers at the end of this scope is what ends their threads.
        let mut workers = workers;
        while workers.threads < jobs && thread::Builder::new().spawn_scoped(scope, serve).is_ok() {
            workers.threads += 1;
        }
        body(&mut workers)
    })
}

/// The first result that `work` gives for any of `items`, or the first error if that comes earlier.
pub fn find_map<Item: Send, Found: Send, Error: Send>(
    jobs: usize,
    items: impl IntoIterator<Item = Item>,
    work: impl Fn(Item) -> Result<Option<Found>, Error> + Sync,
) -> Result<Option<Found>, Error> {
    let mut items = items.into_iter();
    with_workers(jobs, work, |workers| {
        while let Some(result) = workers.next_result(&mut items) {
            if let Some(found) = result? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    })
}

impl<Item, Output> Workers<'_, Item, Output> {
    /// The result for the next item in order, or `None` after the last.
    ///
    /// An item is taken from `items` only when a thread is free for it. So the caller can use each
    /// result to choose the later items, and little work is wasted when it stops early.
    pub fn next_result(&mut self, mut items: impl Iterator<Item = Item>) -> Option<Output> {
        if self.threads == 0 {
            return items.next().map(self.work);
        }
        loop {
            if let Some(result) = self.early.remove(&self.results_given) {
                self.results_given += 1;
                return Some(result);
            }
            while self.has_room()
                && let Some(item) = items.next()
            {
                let sent = self.to_threads.send((self.items_started, item));
                sent.expect("the threads outlive the workers");
                self.items_started += 1;
            }
            if self.under_way() == 0 {
                return None;
            }
            match self.from_threads.recv().ok()? {
                (number, Ok(result)) => self.early.insert(number, result),
                (_, Err(cause)) => panic::resume_unwind(cause),
            };
        }
    }

    /// How many items the threads have been handed and have not finished.
    fn under_way(&self) -> usize {
        self.items_started - self.results_given - self.early.len()
    }

    /// Whether a thread is free, and few enough results are waiting for their turn.
    fn has_room(&self) -> bool {
        self.under_way() < self.threads && self.early.len() < LOOK_AHEAD * self.threads
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_when_a_later_item_ends_first() {
        let (second_is_done, wait_for_second) = mpsc::channel();
        let wait_for_second = Mutex::new(wait_for_second);
        let work = |item: usize| {
            match item {
                0 => wait_for_second.lock().unwrap().recv().unwrap(),
                1 => second_is_done.send(()).unwrap(),
                _ => {}
            }
            item * item
        };
        let mut items = 0..100;
        let results = with_workers(2, work, |workers| {
            Vec::from_iter(std::iter::from_fn(|| workers.next_result(&mut items)))
        });
        assert_eq!(results, Vec::from_iter((0..100).map(|item| item * item)));
    }

    #[test]
    fn a_search_gives_its_first_find_or_error_and_ends_for_any_number_of_jobs() {
        for jobs in [1, 2, 8] {
            let search = |fails_at| {
                find_map(jobs, 1.., |item| match item {
                    _ if item == fails_at => Err(item),
                    _ => Ok((item % 7 == 0).then_some(item)),
                })
            };
            assert_eq!(search(8), Ok(Some(7)));
            assert_eq!(search(6), Err(6));
        }
    }

    #[test]
    #[should_panic(expected = "in a worker")]
    fn a_panic_reaches_the_caller() {
        let _ = find_map::<_, (), ()>(2, [0], |_| panic!("in a worker"));
    }
}
