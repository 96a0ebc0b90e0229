//! A wrong solution to dictator: it cuts the list wherever it stops rising.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = text.split_whitespace().flat_map(str::parse).collect();
    for run in numbers[1..].chunk_by(|a, b| a < b) {
        run.iter().for_each(|value| print!("{value} "));
        println!();
    }
}
