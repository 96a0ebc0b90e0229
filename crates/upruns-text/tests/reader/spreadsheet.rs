//! Writes a well-formed table around known values. The fuzzer shares this.

/// A table with the columns `before`, `value` and `after`, and a row for each of `rows`.
pub fn table(rows: &[(&[u8], i64, &[u8])], separator: u8, line_end: &str) -> Vec<u8> {
    let mut text = Vec::new();
    let mut write = |cells: [&[u8]; 3]| {
        text.extend(cells.map(quoted_if_needed).join(&separator));
        text.extend(line_end.bytes());
    };
    write([b"before", b"value", b"after"]);
    for &(before, value, after) in rows {
        write([before, value.to_string().as_bytes(), after]);
    }
    text
}

fn quoted_if_needed(cell: &[u8]) -> Vec<u8> {
    if !cell.iter().any(|byte| b",;\t\"\r\n".contains(byte)) {
        return cell.into();
    }
    let parts: Vec<&[u8]> = cell.split(|&byte| byte == b'"').collect();
    [b"\"", &parts.join(&b"\"\""[..])[..], b"\""].concat()
}
