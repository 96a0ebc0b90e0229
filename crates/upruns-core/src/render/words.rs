//! Small helpers for writing text: numbers in sentences, and escaping for SVG.

use std::time::Duration;

/// A number with commas between its thousands: "1,234,567".
pub fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number and its noun, in the singular or the plural: "1 run", "2,000 runs".
pub fn counted(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number))
}

/// A place in a row: "1st", "12th", "1,002nd".
pub fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    grouped(number) + ending
}

/// How often: "once", "twice", "3 times".
pub fn times(number: usize) -> String {
    match number {
        1 => "once".into(),
        2 => "twice".into(),
        _ => counted(number, "time"),
    }
}

/// A time to the millisecond, with no needless zeros: "1 s", "0.25 s". It suits a limit.
pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}

/// A size in whole MiB, rounded up: "256 MiB".
pub fn mebibytes(bytes: u64) -> String {
    format!("{} MiB", grouped(bytes.div_ceil(1 << 20) as usize))
}

/// A clause as a sentence, with a capital and a full stop. A whole sentence stays as it is.
pub fn sentence(clause: &str) -> String {
    let mut sentence = clause.to_owned();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    if !sentence.ends_with(['.', '?', '!']) {
        sentence.push('.');
    }
    sentence
}

/// Escapes `text` for HTML or SVG, so that it stays text in an element or in an attribute that is
/// quoted in either way.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_written_as_people_say_them() {
        let places = [1, 2, 3, 4, 11, 12, 13, 21, 111, 1_002].map(ordinal);
        assert_eq!(
            places.join(" "),
            "1st 2nd 3rd 4th 11th 12th 13th 21st 111th 1,002nd"
        );
        assert_eq!(seconds(Duration::from_millis(250)), "0.25 s");
        assert_eq!(seconds(Duration::from_secs(3)), "3 s");
        assert_eq!(mebibytes(2_048 << 20), "2,048 MiB");
    }

    #[test]
    fn escaped_text_can_end_neither_an_element_nor_an_attribute() {
        assert_eq!(
            escape_html(r#"</p> "a" & 'b' &lt;"#),
            "&lt;/p&gt; &quot;a&quot; &amp; &#39;b&#39; &amp;lt;"
        );
    }
}
