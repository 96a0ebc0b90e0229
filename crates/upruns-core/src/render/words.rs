//! Small helpers for writing text: numbers in sentences, and escaping for HTML.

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
    fn escaped_text_can_end_neither_an_element_nor_an_attribute() {
        assert_eq!(
            escape_html(r#"</p> "a" & 'b' &lt;"#),
            "&lt;/p&gt; &quot;a&quot; &amp; &#39;b&#39; &amp;lt;"
        );
    }
}
