//! The people in a sheet, and comparing their names with those in a download.

use unicode_normalization::UnicodeNormalization;

/// The row of one student in a platform's sheet.
pub struct Person {
    pub row: usize,
    /// The platform's number for them.
    pub id: String,
    pub name: String,
}

/// A name as it is compared. A platform drops punctuation from the names of files, Canvas also
/// spaces and capitals, and a Mac stores an accent apart from its letter.
pub fn letters(name: &str) -> String {
    let letters = name.nfc().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The one person of this name, for a student whom the download gives no number.
pub fn only_one_called<'a>(people: &'a [Person], name: &str) -> Option<&'a Person> {
    // Canvas puts the family name first, and a coach who names a folder may not.
    let words = |name: &str| {
        let mut words: Vec<String> = name.split([' ', '_', ',']).map(letters).collect();
        words.sort();
        words.concat()
    };
    let is_called =
        |it: &&Person| letters(&it.name) == letters(name) || words(&it.name) == words(name);
    let mut found = people.iter().filter(is_called);
    found.next().filter(|_| found.next().is_none())
}
