//! Gives records that arrive out of order to the fewest append-only logs, each in time order.
//!
//! Run it with `cargo run --example streams`.

use upruns::runs::{self, Online, Ties};

struct Record {
    second: u32,
    event: &'static str,
}

fn main() {
    let arrivals = [
        (10, "door opens"),
        (14, "light on"),
        (11, "badge read"),
        (14, "fan on"),
        (9, "car parks"),
        (12, "lift called"),
        (20, "door shuts"),
    ];
    let records = arrivals.map(|(second, event)| Record { second, event });

    // Each record gets its log at once. Only each log's latest time is held.
    let mut logs = Online::new(Ties::Together);
    for Record { second, event } in &records {
        println!("log {}: {second:2} s, {event}", logs.push(*second));
    }

    let proof = runs::certificate_by_key(&records, Ties::Together, |record| record.second);
    let events: Vec<_> = proof.iter().map(|&index| records[index].event).collect();
    println!(
        "{} logs are needed: no two of {events:?} came in order",
        logs.tails().len()
    );
}
