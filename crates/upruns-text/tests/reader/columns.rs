//! One column of a table.

use crate::compare::{check_column, Outcome};
use crate::seeded::route;
use crate::spreadsheet::table;
use crate::writer::{encode, pick, Encoding};
use crate::{describe, pipe};
use fastrand::Rng;
use upruns_text::Column;

const VALUES: [i64; 3] = [50, -30, 70];

fn read(text: impl AsRef<[u8]>, column: &str) -> Outcome {
    check_column(text.as_ref(), &column.parse().unwrap(), &pipe(3))
}

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, column: &str) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let values = read(&text, column).map(|(values, _)| values);
    assert_eq!(values, Ok(VALUES.into()), "{shown:?}, column {column}");
}

#[track_caller]
fn assert_refuses(text: &str, column: &str, expected: &str) {
    assert_eq!(
        describe(&read(text, column).expect_err(text)),
        expected,
        "{text:?}"
    );
}

#[test]
fn a_column_is_found_by_name_and_by_number() {
    for text in [
        "id,score\n1,50\n2,-30\n3,70",
        "id; SCORE \r\n1,5; +50\r\n2,5;−30\r\n3,5;070\r\n\x1a",
        "a, b\tScore\tc; d\rx, y\t50\t;\r,\t-30\r\t70\t\t\r",
        "\"\",\"score\"\n\"1\",\"50\"\n\"2\", \"-30\"\n\"3\",70\n",
        "note,score\n\"a;b;\n;\"\"c\"\";\",50\n5\" disk,-30\n,70\n",
        "Score,\n,\n\n2026 results\n# by Ann, Bo\nid,score\n1,50\n , \n\n2,-30\n3,70\n,\n",
        "# id,score\n1,50\n2,-30\n3,70",
        "sep=,\na;b,score\n1;1,50\n2;2,-30\n3;3,70",
        "```csv\nid,score\n1,50\n2,-30\n3,70\n```\n",
    ] {
        assert_reads(text, "score");
        assert_reads(text, "2");
    }
    assert_reads("# score,b\n50,1\n-30,2\n70,3", "score");
    assert_reads("# score,score\n1,50\n2,-30\n3,70", "score");
    assert_reads(b"n\xe4me,score\n\xff\0,50\n\xe9,-30\n\x1b,70", "score");
    for encoding in Encoding::ALL {
        assert_reads(
            encode("id\tÅr\r\n猫\t50\r\n🐈\t-30\r\n\t70", encoding),
            "år",
        );
    }
}

#[test]
fn by_number_a_header_is_optional() {
    for (text, column) in [
        ("1,50\n2,-30\n3,70", "2"),
        ("Ann,50\nBo,-30\nCy,70", "2"),
        ("#1,50\n#2,-30\n#3,70", "2"),
        ("1,5;50\n2,5;-30\n3,5;70", "2"),
        ("50\n-30\n70", "1"),
        ("Results,\n50,1\n-30,2\n70,3", "1"),
        ("sep=,\n50,1,1\n-30,2,2\n70,3,3", "1"),
        ("Latency\np99\n50\n-30\n70", "1"),
        (",0\n7,50\n3,-30\n9,70", "2"),
        ("id,2026\n1,50\n2,-30\n3,70", "2"),
        ("name,2025,2026\nAnn,1,50\nBo,2,-30\nCy,3,70", "2026"),
    ] {
        assert_reads(text, column);
    }
}

#[test]
fn an_unknown_or_doubled_name_is_refused_with_the_names() {
    let unknown = |name| format!("there is no column `{name}`; the columns are `id`, `score`");
    for title in ["", "Results\n", "Results, 2026\n"] {
        assert_refuses(
            &format!("{title}id,score\n1,50"),
            "points",
            &unknown("points"),
        );
    }
    assert_refuses("id;score\n1;50", "3", &unknown("3"));
    let doubled = "1:3: several columns are named `a`; the columns are `a`, `b`, `A`";
    assert_refuses("a,b,A\n1,2,3", "a", doubled);
    assert_refuses("PK\x03\x04\x14,\n1,2", "a", "this is binary data, not text");
    assert_refuses(",\n\n", "a", "the input is empty");
}

#[test]
fn what_hides_a_name_is_named() {
    let cause = "cannot find the column `poäng`, since the names are not in UTF-8";
    let refusal = read(b"namn;po\xe4ng\nA;5", "poäng").unwrap_err();
    assert_eq!(describe(&refusal), cause);

    let cause = "1:2: this cell has a space before its quote, so it ends at the next separator";
    for column in ["a, b", "score"] {
        assert_refuses("id, \"a, b\", score, age\n1, 2, 50, 7", column, cause);
    }
}

#[test]
fn a_bad_row_is_refused_with_its_line_whatever_ends_the_lines() {
    for (rows, expected) in [
        ("2;;x", "5:2: this cell is empty"),
        ("2", "5:2: this row ends before the column"),
        ("2;30,5", "5:2: `30,5` is not an integer"),
        ("\"x\ny\";NA;\"x\ny\"", "6:2: `NA` is not an integer"),
        ("2;-", "5:2: `-` is not an integer"),
        (
            "2;9223372036854775808",
            "5:2: `9223372036854775808` is past the limit of a signed 64-bit integer",
        ),
        ("2;1e+05", "5:2: `1e+05` is not an integer"),
        (
            "2;3;0;x",
            "5:1: this row has 4 cells, but the table starts with 3",
        ),
        (
            "2;30;\"x\n3;70;y\n",
            "5:3: the quote that opens this cell is never closed",
        ),
        (
            "2;30\nTotal;80",
            "6:1: this row is the total of those above",
        ),
        (
            "2;30\nTotal of all;80",
            "6:1: this row is the total of those above",
        ),
        (
            "2;30;\"x\n3;70;y\n4;40;\"z\"",
            "5:3: the quote that opens this cell makes one row of several",
        ),
        (
            "2;\"30\n3;\"70",
            "5:2: the quote that opens this cell makes one row of several",
        ),
        (
            "2;30; \"x; y\"",
            "5:3: this cell has a space before its quote, so it ends at the next separator",
        ),
        (
            "```\n2;30",
            "6:1: this comes after the end of the Markdown block",
        ),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("id;score;note\n1;50;\"a\nb\"\n\n{rows}").replace('\n', end);
            assert_refuses(&text, "score", expected);
        }
    }
    assert_refuses("a\n5\n\"\"\n3", "a", "3:1: this cell is empty");
    let wide = "2:1: this row has 2 cells, but the table starts with 1";
    for column in ["price", "1"] {
        assert_refuses("price\n12,50\n9,25", column, wide);
    }
    let endless = format!("a\n5\n\"{}", "x".repeat(3 << 20));
    assert_refuses(&endless, "a", "3:1: no row ends within 2 MiB of here");
}

#[test]
fn a_bad_first_value_is_not_taken_for_a_header() {
    for (text, column, expected) in [
        ("1,\n2,30", "2", "1:2: this cell is empty"),
        ("1,absent\n2,30", "2", "1:2: `absent` is not an integer"),
        ("Ann,3.5\nBo,30", "2", "1:2: `3.5` is not an integer"),
        ("name,score\nAnn,\nBo,30", "2", "2:2: this cell is empty"),
        ("score\nNA\n30", "1", "2:1: `NA` is not an integer"),
        ("score\n\"\"\n30", "1", "2:1: this cell is empty"),
        (
            "id,score",
            "2",
            "1:1: the input has text, but no list of integers",
        ),
        ("score\n<NA>\n30", "1", "2:1: `<NA>` is not an integer"),
        (
            "Ann,absent,7\nBo,30,8",
            "2",
            "1:2: `absent` is not an integer",
        ),
        (
            "1,234\n567\n890",
            "1",
            "1:1: `1,234` could be one number or several",
        ),
        ("#N/A\n30", "1", "1:1: `#N/A` is not an integer"),
    ] {
        assert_refuses(text, column, expected);
    }
}

#[test]
fn other_columns_may_hold_anything() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let len = if seed < 4 { 30_000 } else { rng.usize(..30) };
        let mut cell = || -> Vec<u8> {
            (0..rng.usize(..5))
                .map(|_| pick(rng, b"a7 ,;\t\"'\r\n#\xff\0"))
                .collect()
        };
        let cells: Vec<[Vec<u8>; 2]> = (0..len).map(|_| [cell(), cell()]).collect();
        let values: Vec<i64> = (0..len).map(|_| rng.i64(..) >> rng.u8(..64)).collect();
        let rows = cells.iter().zip(&values);
        let rows: Vec<_> = rows
            .map(|([a, b], &value)| (&a[..], value, &b[..]))
            .collect();
        let text = table(&rows, pick(rng, b",;\t"), pick(rng, &["\n", "\r\n", "\r"]));
        let read = check_column(&text, &Column::Name("value".into()), &route(rng));
        assert!(read.map(|(values, _)| values) == Ok(values), "seed {seed}");
    }
}
