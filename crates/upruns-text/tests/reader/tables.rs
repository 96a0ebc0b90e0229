//! One column of a table.

use crate::examples::{assert_notes, assert_reads, assert_refuses};

const VALUES: &[i64] = &[50, -30, 70];

#[test]
fn a_column_is_found_by_name_and_by_number() {
    for text in [
        "id,score\n1,50\n2,-30\n3,70",
        "id; SCORE \r\n1,5; +50\r\n2,5;−30\r\n3,5;070\r\n\x1a",
        "a, b\tScore\tc; d\rx, y\t50\t;\r,\t-30\r\t70\t\r",
        "\"\",\"score\"\n\"1\",\"50\"\n\"2\", \"-30\"\n\"3\",70\n",
        "note,score\n\"a;b;\n;\"\"c\"\";\",50\n5\" disk,-30\n\"Big\" Al,70\n",
        "id, score, note\n1, 50, \"late, twice\" \n2, -30,\n3, 70",
        "Score,\n,\n\nAll results\n# by Ann, Bo\nid,score\n1,50\n , \n\n2,-30\n3,70\n,\n",
        "id,score\n1,50,\n2,-30\n3,70,",
        "id,score,note\r\r\n1,50,a,\r\r\n2,-30,b,\r\r\n3,70,c,",
        "id,score,address\n1,50,\"Main St, 4\nTown, 12345\"\n2,-30,\n3,70,",
        "sep=,\na;b,score\n1;1,50\n2;2,-30\n3;3,70",
        "```csv\nid,score\n1,50\n2,-30\n3,70\n```\n",
        "Month,Score,1978,1979\n1,50,2,3\n1,-30,4,5\n1,70,6,7",
    ] {
        assert_reads(text, "score", VALUES);
        assert_reads(text, "2", VALUES);
    }
    assert_reads("# score,b\n50,1\n-30,2\n70,3", "score", VALUES);
    assert_reads(
        "Results, 2026\nid,score\n1,50\n2,-30\n3,70",
        "score",
        VALUES,
    );
    assert_reads(
        b"n\xe4me,score\n\xff\0,50\n\xe9,-30\n\x1b,70",
        "score",
        VALUES,
    );
}

#[test]
fn by_number_a_header_is_optional() {
    for (text, column) in [
        ("1,50\n2,-30\n3,70", "2"),
        ("Ann,50\nBo,-30\nCy,70", "2"),
        ("#1,50\n#2,-30\n#3,70", "2"),
        ("2024,50\n2025,-30\n2026,70", "2"),
        ("1,5;50\n2,5;-30\n3,5;70", "2"),
        ("50\n-30\n70", "1"),
        ("Results\n1,50\n2,-30\n3,70", "2"),
        ("Results,\n50,1\n-30,2\n70,3", "1"),
        ("Latency\n\np99\n50\n-30\n70", "1"),
        (",0\n7,50\n3,-30\n9,70", "2"),
        (",a\n50,1\n-30,2\n70,3", "1"),
        ("name,2025,2026\nAnn,50,1\nBo,-30,2\nCy,70,3", "2"),
        ("id,2026\n1,50\n2,-30\n3,70", "2"),
        ("name,2025,2026\nAnn,1,50\nBo,2,-30\nCy,3,70", "2026"),
    ] {
        assert_reads(text, column, VALUES);
    }
    assert_reads("Ann,1987\nBo,1990", "2", &[1987, 1990]);
    assert_reads("2000\n30\n70", "1", &[2000, 30, 70]);
    assert_reads("sep=,\n1,234\n5,678", "1", &[1, 5]);
}

#[test]
fn only_titles_and_a_header_get_a_note() {
    let text = "Results,\n,\nid,score\n1,5\n,\n2,3";
    let title = "skipped the title `Results,` on line 1";
    assert_notes(text, "score", &[title]);
    let header = "took `score` on line 3 for the column's name";
    assert_notes(text, "2", &[title, header]);
    assert_notes("Ann,5\nBo,3", "2", &[]);
}

#[test]
fn a_first_row_that_could_hold_a_value_is_not_skipped() {
    for (text, column, expected) in [
        ("1,\n2,30", "2", "1:2: this cell is empty"),
        ("A,\nB,30", "2", "1:2: this cell is empty"),
        ("1,absent\n2,30", "2", "1:2: `absent` is not"),
        ("Ann,absent,7\nBo,30,8", "2", "1:2: `absent` is not"),
        ("Ann,3.5\nBo,30", "2", "1:2: `3.5` is not"),
        ("#N/A\n30", "1", "1:1: `#N/A` is not"),
        ("score\nabsent\n30", "1", "2:1: `absent` is not"),
        ("score\n\"\"\n30", "1", "2:1: this cell is empty"),
        ("name,score\nAnn,\nBo,30", "2", "2:2: this cell is empty"),
        ("id,score", "2", "1:1: the input has text, but no list"),
        (
            "name,2026\nAnn,50",
            "2",
            "1:1: this row could be the header",
        ),
        ("0,1\n7,50", "2", "1:1: this row could be the header"),
        ("name,1,2,3\nAnn,5,0,7", "2", "1:1: this row could be"),
        ("x,50\n2,30", "2", "1:1: this row could be the header"),
        ("1,234\n5,678", "1", "1:1: `1,234` could be one number"),
        (
            "Al,5\nname,score\nZed,3",
            "score",
            "1:1: `Al,5` could be a title",
        ),
    ] {
        assert_refuses(text, column, expected);
    }
}

#[test]
fn an_unknown_or_doubled_name_is_refused_with_the_names() {
    let unknown = |name| format!("there is no column `{name}`; the columns are `id`, `score`");
    for title in ["", "Results\n", "Results, 2026\n"] {
        assert_refuses(format!("{title}id,score\n1,50"), "x", &unknown("x"));
    }
    assert_refuses("id;score\n1;50", "3", &unknown("3"));
    assert_refuses("a,b,A\n1,2,3", "a", "1:3: several columns are named `a`");
    assert_refuses(",\n\n", "a", "the input is empty");
    let hidden = "cannot find the column `poäng`, since the names are not in UTF-8";
    assert_refuses(b"namn;po\xe4ng\nA;5", "poäng", hidden);
}

#[test]
fn a_bad_row_is_refused_with_its_line_whatever_ends_the_lines() {
    for (rows, expected) in [
        ("2;;x", "5:2: this cell is empty"),
        ("2", "5:2: this row ends before the column"),
        ("2;30,5;x", "5:2: `30,5` is not an integer"),
        ("\"x\ny\";NA;z", "6:2: `NA` is not an integer"),
        ("2;3;0;x", "5:1: this row has 4 cells and the table 3"),
        ("2;1;234;", "5:1: this row has 4 cells and the table 3"),
        ("2;17\n3;70;18", "5:1: this row has 2 cells and the table 3"),
        ("2;30;\"x\n3;70;y\n", "5:3: this quote could"),
        ("2;30;\"x\n3;70;y\n4;40;\"z\"", "5:3: this quote could"),
        ("2;\"30\n3\";x", "5:2: this quote could"),
        ("\";30;x\n\";70;y", "5:1: this quote could"),
        ("2;30;\"\n3;70;7\"", "5:3: this quote could"),
        ("\"x\ny\";30;\"\n3;70;\"", "6:3: this quote could"),
        ("```\n2;30", "6:1: this comes after the end of the Markdown"),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let text = format!("id;score;note\n1;50;\"a\nb\"\n\n{rows}").replace('\n', end);
            assert_refuses(&text, "score", expected);
        }
    }
    assert_refuses("a,\"b\n1,2\n3,4\"\n5,6", "a", "1:2: this quote could");
    assert_refuses("1,234\n567\n890", "1", "2:1: this row has 1 cell");
    assert_refuses("price\n12,50\n9,25", "1", "2:1: this row has 2 cells");
    let endless = format!("a\n5\n\"{}", "x".repeat(3 << 20));
    assert_refuses(endless, "a", "3:1: no row ends within 2 MiB of here");
}

#[test]
fn what_could_be_a_total_is_refused() {
    for (rows, line, value) in [
        ("A,5\nB,3\nC,7\nYhteensä,15", 5, 15),
        ("A,5\nB,3\n,8", 4, 8),
        ("A,5\nB,3\n\"GRAND TOTAL:\",6", 4, 6),
        ("A,5\nAverage,4\nB,3", 3, 4),
        ("Total,8\nA,5\nB,3", 2, 8),
        ("A,5\nB,3\nRed Total,8\nC,1", 4, 8),
        ("A,5\nB,3\nSum of scores,7", 4, 7),
        ("A,5\nB,3\nTotal (2 students),7", 4, 7),
        ("A,5\nB,3\nTeam total,7", 4, 7),
        ("    Points Possible,100\nA,5", 2, 100),
    ] {
        let expected = format!("{line}:1: {value} could be a value, or a total");
        assert_refuses(format!("name,score\n{rows}"), "score", &expected);
    }
    assert_refuses("1,A,5\n2,B,3\n3,Total,7", "3", "3:1: 7 could be a value");
}

#[test]
fn ordinary_rows_are_not_taken_for_totals() {
    let cases: [(&str, &[i64]); 9] = [
        ("A,1\nB,2\nC,3", &[1, 2, 3]),
        ("1,1\n2,2\n3,3\n4,6", &[1, 2, 3, 6]),
        ("A,1\nB,0\nC,0\nD,1", &[1, 0, 0, 1]),
        ("A,3\nB,4\nTotally Green,7\nC,1", &[3, 4, 7, 1]),
        ("A,3\nB,4\nTotal Recall,9", &[3, 4, 9]),
        ("A,3\nEric Sum,4\nC,9", &[3, 4, 9]),
        ("Red total,5\nBlue total,7", &[5, 7]),
        ("errors,5\nrequests_total,5", &[5, 5]),
        ("total,5\ntotal,5\ntotal,10", &[5, 5, 10]),
    ];
    for (rows, values) in cases {
        assert_reads(format!("name,score\n{rows}"), "score", values);
    }
}
