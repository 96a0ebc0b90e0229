//! Bytes to text: UTF-8, or UTF-16 with a byte order mark.

use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::Read;

/// The bytes of a saved text without their byte order mark, and in UTF-8 if that mark was UTF-16's.
/// Any other bytes pass through unchecked, at no cost.
pub fn transcoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(bytes)
}

/// `bytes` as UTF-8, if they are UTF-16 with a byte order mark, and otherwise without any mark.
pub fn transcode(bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(bytes.len());
    transcoded(bytes)
        .read_to_end(&mut text)
        .expect("reading from memory does not fail");
    text
}

/// The text of a saved file. Whatever is no character becomes U+FFFD.
///
/// It is not for what a program prints, which a judge takes byte for byte.
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&transcode(bytes)).into_owned()
}
