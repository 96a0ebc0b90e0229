//! Zips that are unusual, damaged or too large.

use super::*;

fn students_in(zip: &[u8]) -> Vec<String> {
    lines(&read_zip(zip, Some(Layout::Auto)).unwrap())
}

/// Puts `new` wherever a zip has `old`, which is as long.
fn overwrite(zip: &mut [u8], old: &[u8], new: &[u8]) {
    for at in 0..zip.len() {
        if zip[at..].starts_with(old) {
            zip[at..at + new.len()].copy_from_slice(new);
        }
    }
}

#[test]
fn names_in_a_legacy_encoding_stay_apart() {
    let mut zip = zipped(&with_code("@1/main.c|@1/@2.c|@2/main.c|@3/main.c"));
    // Two names in GBK, and one in Shift JIS that ends in the byte of a backslash.
    overwrite(&mut zip, b"@1/", b"\xd5\xc5/");
    overwrite(&mut zip, b"@2/", b"\xcd\xf5/");
    overwrite(&mut zip, b"@2.c", b"\xcd\xf5.c");
    overwrite(&mut zip, b"@3/", b"\x95\\/");
    let students = read_zip(&zip, Some(Layout::Auto)).unwrap().hand_ins;
    let mut programs: Vec<_> = students.iter().map(|it| it.candidates.len()).collect();
    programs.sort();
    assert_eq!(programs, [1, 1, 2]);
}

#[test]
fn backslashes_separate_folders() {
    let zip = zipped(&with_code("7B\\a\\a.c|7B\\b\\a.c"));
    assert_eq!(students_in(&zip), ["a#: a.c", "b#: a.c"]);
}

#[test]
fn neither_of_two_different_files_of_one_name_is_chosen() {
    let mut files = with_code("a/main.c|b/main.c|b/twin.c|c/main.c");
    files.extend([("a/twin.c", &b"other"[..]), ("c/./main.c", b"other")]);
    let mut zip = zipped(&files);
    overwrite(&mut zip, b"twin.c", b"main.c");
    let expected = [
        "a#: main.c: its zip holds two different files of this name",
        "b#: main.c",
        "c#: main.c: its zip holds two different files of this name",
    ];
    assert_eq!(students_in(&zip), expected);
}

#[test]
fn deflate64_is_read() {
    // A short text in Deflate is one in Deflate64 too, so only the method's number need change.
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated);
    zip.start_file("a.c", options).unwrap();
    zip.write_all(CODE).unwrap();
    let mut zip = zip.finish().unwrap().into_inner();
    let directory = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    for method in [8, directory + 10] {
        assert_eq!(std::mem::replace(&mut zip[method], 9), 8);
    }
    let student = &read_zip(&zip, None).unwrap().hand_ins[0];
    assert_eq!(*student.main_file(&student.candidates[0]).code.bytes, *CODE);
}

#[test]
fn what_is_refused_costs_only_its_own_student() {
    let nested = (0..4).fold(zipped(&[("a.c", CODE)]), |zip, _| {
        zipped(&[("z.zip", &zip)])
    });
    let mut many = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..10_001 {
        many.add_directory(format!("{number}/"), SimpleFileOptions::default())
            .unwrap();
    }
    let many = many.finish().unwrap().into_inner();
    let large = vec![b' '; (4 << 20) + 1];
    let roster = by_student(&[
        ("../a.c", CODE),
        ("/tmp/a.c", CODE),
        ("a/a.c", CODE),
        ("b/../../a.c", CODE),
        ("c/a.c -> ../a/a.c", b""),
        ("d/a.c", &large),
        ("e/a.zip", b"PK"),
        ("f/a.zip", &many),
        ("g/a.zip", &nested),
    ]);
    let roster = roster.unwrap();
    assert_eq!(
        lines(&roster),
        [
            "..#: ..: its path leads out of the zip; ..: its path leads out of the zip",
            "a#: a.c",
            "b#: ..: its path leads out of the zip",
            "c#: a.c: it is a link",
            "d#: a.c: it is larger than 4 MiB",
            "e#: a.zip: it is damaged, or is not a zip",
            "f#: a.zip: it has more than 10000 entries",
            "g#: a.zip/z.zip/z.zip/z.zip: it lies within 4 other zips",
        ]
    );
    assert!(roster.notes[0].ends_with(".zip/../a.c: its path leads out of the zip"));
    assert!(read_zip(b"PK", None).is_err());
}
