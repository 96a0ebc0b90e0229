//! Each note, with its line and its words.

use crate::compare::Route;
use crate::pipe;
use upruns_text::{Column, Layout};

/// Checks the values and the notes' words, also when the text comes in pieces.
#[track_caller]
fn assert_notes(text: &str, layout: Layout<'_>, values: &[i64], expected: &[&str]) {
    for route in [Route::direct(), pipe(1), pipe(5), pipe(1000)] {
        let (read, notes) = route.read(text.as_bytes(), layout).expect(text);
        let notes: Vec<String> = notes.iter().map(ToString::to_string).collect();
        assert_eq!(notes, expected, "{text:.200}");
        assert_eq!(read, values, "{text:.200}");
    }
}

#[track_caller]
fn assert_column_notes(text: &str, column: &str, values: &[i64], expected: &[&str]) {
    let column: Column = column.parse().unwrap();
    assert_notes(text, Layout::Column(&column), values, expected);
}

#[test]
fn every_title_is_named() {
    let text = "score\nabsent\n30\n70";
    let note = "skipped the titles `score` on line 1 and `absent` on line 2";
    assert_notes(text, Layout::Uncounted, &[30, 70], &[note]);
    assert_column_notes(text, "1", &[30, 70], &[note]);

    let note = "skipped the title `A,` on line 1";
    assert_column_notes("A,\n1,3\n2,2", "2", &[3, 2], &[note]);
    assert_column_notes("A,\nid,score\n1,3", "score", &[3], &[note]);
}

#[test]
fn a_count_that_is_written_like_the_values_is_named() {
    let note = "took the 2 on line 1 for the count";
    for text in ["[2, 1, 5]", "(2 1 5)", "2,1,5", "2\t1\t5", "2,\n1,\n5"] {
        assert_notes(text, Layout::Counted, &[1, 5], &[note]);
    }
    let notes = [
        "skipped the title `score` on line 1",
        "took the 2 on line 2 for the count",
    ];
    assert_notes("score\n2\n1\n5", Layout::Counted, &[1, 5], &notes);
    assert_notes("score\n2\n1 5", Layout::Counted, &[1, 5], &notes[..1]);
    assert_notes(
        "[0]",
        Layout::Counted,
        &[],
        &["took the 0 on line 1 for the count"],
    );

    for clean in [
        "2 1 5",
        "2\n1\n5",
        "2\n1,5",
        "2;\n1;5",
        "2, [1, 5]",
        "(2) 1 5",
    ] {
        assert_notes(clean, Layout::Counted, &[1, 5], &[]);
    }
}

#[test]
fn an_empty_cell_in_a_list_without_a_count_is_named() {
    let note = "skipped an empty cell on line 2";
    for text in [
        "3\n\"\"\n5",
        "3\r\n\r\n5\r\n",
        "\n3,,5",
        "\n3; ;5",
        "3 5\n\"\"",
    ] {
        assert_notes(text, Layout::Uncounted, &[3, 5], &[note]);
    }
    assert_notes("[\n'3', '', '5']", Layout::Uncounted, &[3, 5], &[note]);
    let title = "skipped the title `score` on line 1";
    assert_notes("score\n\n3\n5", Layout::Uncounted, &[3, 5], &[title, note]);

    for clean in ["3\n5\n\n", "3,5,,\n", "3,\t5", "[3,\n\n5]"] {
        assert_notes(clean, Layout::Uncounted, &[3, 5], &[]);
    }
    assert_notes("3 5\n\n1 4", Layout::Uncounted, &[3, 5, 1, 4], &[]);
}

#[test]
fn an_odd_line_is_named_however_far_down_a_column_it_is() {
    let split = "read several numbers on line 40001, where one may be meant";
    for (odd, values, note) in [
        ("", &[][..], "skipped an empty cell on line 40001"),
        ("12,5", &[12, 5], split),
        ("1 000", &[1, 0], split),
    ] {
        for line_end in ["\n", "\r\n"] {
            let column = format!("7{line_end}").repeat(40_000);
            let text = format!("{column}{odd}{line_end}{column}");
            let values = [&[7; 40_000], values, &[7; 40_000]].concat();
            assert_notes(&text, Layout::Uncounted, &values, &[note]);
        }
    }
}

#[test]
fn a_note_names_only_the_first_lines() {
    let note = "skipped an empty cell on line 2, line 4, line 6, line 8, line 10 and 2 more";
    assert_notes(&"7\n\n".repeat(8), Layout::Uncounted, &[7; 8], &[note]);
}

#[test]
fn by_number_the_header_is_a_guess() {
    let note = "took `Day` on line 1 for the column's name";
    for header in ["Month,Day,a,b", "Month,Day,1979,1978", "Month,Day,1,2"] {
        let text = format!("{header}\n1,5,10,11\n1,3,12,13");
        assert_column_notes(&text, "2", &[5, 3], &[note]);
    }
    let note = "took line 1 for values, not for a header";
    assert_column_notes("0,1\n7,50", "2", &[1, 50], &[note]);
    assert_column_notes("name,2026\nAnn,50", "2", &[2026, 50], &[note]);
    assert_column_notes("1,50\n2,30", "2", &[50, 30], &[]);

    let note = "read several numbers on line 1, where one may be meant";
    assert_column_notes("1,234\n5,678", "1", &[1, 5], &[note]);
}

#[test]
fn an_empty_or_uneven_row_is_named() {
    let note = "skipped an empty cell on line 3";
    assert_column_notes("score\n3\n\n5\n\n", "score", &[3, 5], &[note]);
    assert_column_notes("a,score\n1,3\n,\n2,5\n,", "score", &[3, 5], &[note]);

    let note = "the number of cells is unusual on line 3, so the columns may have shifted";
    assert_column_notes("a,score,b\n1,3,1\n5,9\n2,4,1", "score", &[3, 9, 4], &[note]);
    assert_column_notes(
        "a,score,b\n1,3,\n1,9,5,\n2,4,",
        "score",
        &[3, 9, 4],
        &[note],
    );
    for clean in [
        "a,score\n1,3,\n2,4,",
        "a,score\r\r\n1,3\r\r\n2,4",
        "a,score,\n1,3\n2,4",
    ] {
        assert_column_notes(clean, "score", &[3, 4], &[]);
    }
}

#[test]
fn a_quote_is_named_if_the_lines_in_it_could_be_rows() {
    let note = "a quote on line 3 makes one cell of several lines, which could be rows";
    let dittos = "team\tscore\nred\t50\n\"\t30\n\"\t70\nblue\t40";
    assert_column_notes(dittos, "score", &[50, 70, 40], &[note]);
    let inches = "score,size\n50,5\n30,\"\n70,7\"";
    assert_column_notes(inches, "score", &[50, 30], &[note]);
    let quoted_table = "score,data\n50,5\n30,\"a\n1,b\n2,c\"";
    assert_column_notes(quoted_table, "score", &[50, 30], &[note]);

    let address = "score,address\n50,\"Main St, 4\nTown, 12345\"";
    assert_column_notes(address, "score", &[50], &[]);
    let real = "note,score\n\"late, twice\nin May, 2026\",50\n\"a\n\n3\nb\",30";
    assert_column_notes(real, "score", &[50, 30], &[]);
}

#[test]
fn what_could_be_a_total_is_named() {
    for (rows, values, line) in [
        ("A,5\nB,3\nC,7\n,15", &[5, 3, 7, 15][..], 5),
        ("A,5\nB,3\nAverage,4", &[5, 3, 4], 4),
        ("Total,8\nA,5\nB,3", &[8, 5, 3], 2),
        ("A,5\nB,3\nTotal Recall,8\nC,1", &[5, 3, 8, 1], 4),
    ] {
        let note = format!("read what could be a total on line {line} as a value");
        assert_column_notes(&format!("name,score\n{rows}"), "score", values, &[&note]);
    }
    for (first, second) in [
        ("Red", "Totally Green"),
        ("errors", "requests_total"),
        ("total", "total"),
    ] {
        let text = format!("name,score\n{first},5\n{second},5");
        assert_column_notes(&text, "score", &[5, 5], &[]);
    }
}
