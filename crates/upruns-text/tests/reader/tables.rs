//! Tables that are read as if they were lists, and lists that look like tables.

use crate::compare::Route;
use crate::{check_in_pieces, describe, COUNTED, NO_COUNT};
use upruns_text::{Clue, Layout, Note};

const HEADER: &str = "this looks like a table with a header";
const NUMBERED: &str = "this looks like a table with numbered rows";

#[track_caller]
fn assert_refuses(text: &str, expected: &str) {
    let refusal = Route::direct().list(text.as_bytes(), NO_COUNT);
    assert_eq!(describe(&refusal.expect_err(text)), expected, "{text:?}");
    check_in_pieces(text.as_bytes(), NO_COUNT);
}

fn is_about_rows(note: &Note) -> bool {
    matches!(note, Note::RowsAsList { .. } | Note::SplitNumber(_))
}

/// Checks that every number of `text` is read, and returns whether there is a note on its rows.
#[track_caller]
fn is_read_with_note(text: &str) -> bool {
    let (values, notes) = Route::direct()
        .read(text.as_bytes(), Layout::Uncounted)
        .expect(text);
    let rows = text.lines().filter(|line| !line.starts_with('#'));
    let words = rows.flat_map(|row| row.split(|c: char| !c.is_ascii_digit() && c != '-'));
    assert_eq!(values, words.flat_map(str::parse).collect::<Vec<i64>>());
    check_in_pieces(text.as_bytes(), NO_COUNT);
    notes.iter().any(is_about_rows)
}

#[test]
fn rows_under_a_header_are_refused() {
    for text in [
        "id,score\n17,50\n9,30",
        "id;score\r\n17;50\r\n;\r\n9;\r\n5;70\r\n",
        "id\tscore\n17\t50\n9\t30\n4",
        "\"\",\"points, total\"\n\"17\",50\n\"9\",30",
        "# id,score\n17, 50\n9, 30\n```",
        "id,score,note\n1,50,\n2,30,\n3,70,\n",
    ] {
        assert_refuses(text, &format!("2:1: {HEADER}"));
    }
    for pandas in [",0\n7,50\n3,30", "    0  1\n0  50  7\n1  30  8"] {
        assert_refuses(pandas, &format!("1:1: {HEADER}"));
    }
}

#[test]
fn numbered_rows_are_refused() {
    for text in [
        "1,50\n2,30\n3,70",
        "0 50 7\n1 30 8\n2 70 9\n",
        "1;50\n2;\n3;70",
        "\"1\" 50\r\"2\" 30\r\"3\" 70",
        &(1..20_000)
            .map(|row| format!("{row} 7\n"))
            .collect::<String>(),
    ] {
        assert_refuses(text, &format!("1:1: {NUMBERED}"));
    }
}

#[test]
fn rows_that_could_each_be_one_number_are_refused() {
    for (text, example) in [
        ("12,50\n9,25\n14,00", "12,50"),
        ("7\n-0,5\n9,25\n", "-0,5"),
        ("950\n1 000\n12 345 678", "1 000"),
        ("125 000\n250 500", "125 000"),
        ("1 234,50\n9,25", "1 234,50"),
        ("1,00,000\n2,50,000", "1,00,000"),
    ] {
        let cause = format!("each row, such as `{example}`, could be one number or several");
        assert_refuses(text, &format!("1:1: {cause}"));
    }
}

#[test]
fn rows_that_could_be_a_table_or_a_list_are_read_with_a_note() {
    for text in [
        "50;30\n70;40",
        "50, 30\n70, 40",
        "5,3,1\n4,2,6",
        "5,-3\n1,4",
        "1\t50\n2\t30",
        "1;50\n2;30\n4;70",
        "id score\n7 50\n3 30",
        "   score\n7     50\n3     30",
        "500 300\n700 400\n100",
        "price\n12,5\n9\n14",
        "id,score\n7,50,\n3,30,",
        "id,score\n1,50\n",
        "id,score\n7,50\n9,1,2\n3,30",
        "values,\n50, 30\n70, 40",
        "# made by hand, in May\n50, 30\n70, 40",
    ] {
        assert!(is_read_with_note(text), "{text:?}");
    }
}

#[test]
fn wrapped_and_bracketed_lists_are_read_without_one() {
    for text in [
        "50 30\n70 40",
        "1 50\n2 30\n3 70\n4",
        "4\n5 3 1 4",
        "5,3,1\n4,2",
        "1, 50,\n2, 30,\n3, 70",
        "5,3,\n1,4\n",
        "id,score\n[1,50\n2,30\n3,70]",
        "1\n2\n3\n",
    ] {
        assert!(!is_read_with_note(text), "{text:?}");
    }
}

#[test]
fn a_count_that_matches_settles_it() {
    for (text, len, has_note) in [
        ("a,b\n5,50\n2,30\n3,70", 5, true),
        ("4\n12,50\n9,25", 4, false),
    ] {
        let (values, notes) = Route::direct()
            .read(text.as_bytes(), Layout::Counted)
            .unwrap();
        assert_eq!(values.len(), len);
        assert_eq!(notes.iter().any(is_about_rows), has_note);
    }
}

#[test]
fn any_other_refusal_of_a_table_has_a_clue() {
    for (text, clue) in [
        ("id,score\n1,50\n2,30", Some(Clue::Header)),
        ("id,name\n1,Ann\n2,Bo", Some(Clue::Header)),
        ("3\n1 50\n2 30\n3 70", Some(Clue::NumberedRows)),
        ("0 50\n1 30\n2 70\ndtype: int64", Some(Clue::NumberedRows)),
        ("Ann;50\nBo;30", Some(Clue::EqualRows)),
        ("p99\n50\n30", Some(Clue::ColumnName("p99".into()))),
        ("12,50\n9,25", Some(Clue::NumberPerRow("12,50".into()))),
        ("2\n7 1,000", Some(Clue::DigitGroups("1,000".into()))),
        ("    0\n7  50\n3  30", Some(Clue::Header)),
        ("Sample 1\n5 3 1 4", None),
        ("5\n500 300\n700 400", None),
        ("5,3,\n1,4,\n", None),
        ("[5,3\n1,4]", None),
    ] {
        let refusal = Route::direct().list(text.as_bytes(), COUNTED).unwrap_err();
        assert_eq!(refusal.clue, clue, "{text:?}");
    }
}
