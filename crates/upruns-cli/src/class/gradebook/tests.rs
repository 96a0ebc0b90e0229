use super::*;
use Platform::{Canvas, Moodle};

/// A student's name, their number and their score.
type Scored<'a> = (&'a str, &'a str, Option<u32>);

/// The sheet filled in, and all notes.
fn filled(
    sheet: &str,
    platform: Platform,
    assignment: Option<&str>,
    scored: &[Scored],
) -> Result<(String, Vec<String>)> {
    let owner = |&(name, id, _): &Scored| Owner {
        name: name.into(),
        id: id.into(),
        platform: (!id.is_empty()).then_some(platform),
    };
    let owners = Vec::from_iter(scored.iter().map(owner));
    let students = owners.iter().map(|owner| Student {
        owner,
        has_program: true,
    });
    let mut gradebook = Gradebook::parse(sheet.as_bytes(), assignment, &Vec::from_iter(students))?;
    let last_notes = gradebook.fill(&Vec::from_iter(scored.iter().map(|it| it.2)));
    let mut bytes = Vec::new();
    gradebook.write(&mut bytes)?;
    let notes = [gradebook.notes, last_notes].concat();
    Ok((String::from_utf8(bytes)?, notes))
}

/// `sheet` has each mark that is expected between brackets.
#[track_caller]
fn assert_filled(sheet: &str, platform: Platform, scored: &[Scored]) -> Vec<String> {
    let empty: String = sheet.split(['[', ']']).step_by(2).collect();
    let assignment = (platform == Canvas).then_some("Cats");
    let (text, notes) = filled(&empty, platform, assignment, scored).unwrap();
    assert_eq!(text, sheet.replace(['[', ']'], ""));
    notes
}

#[test]
fn moodles_columns_are_found_in_any_language() {
    let sheet = "\u{feff}ID;Name;Nummer;Jahr;Status;Bewertung;Bestwertung;Geändert;Kommentar\r\n\
                 Teilnehmer/in1;Student Å;;7;Abgegeben;[3,38];12,50;-;\"a;\nb\"\r\n\
                 Teilnehmer/in2;Student B;;7;Abgegeben;;12,50;-;=1\r\n\
                 Teilnehmer/in3;Student C;;7;Keine Abgabe;;12,50;-;\r\n";
    let scored = [
        ("Student A\u{30a}", "1", Some(27)),
        ("Student B", "2", None),
    ];
    let notes = assert_filled(sheet, Moodle, &scored);
    assert_eq!(
        notes,
        [
            "handed in nothing, so no mark is filled in: Student C (3)",
            "without a score, so no mark is filled in: Student B (2)"
        ]
    );
    let anonymous =
        "Identifier,Status,Grade,Maximum Grade,Last\nParticipant 5,Submitted,[0.00],9,-\n";
    assert_filled(anonymous, Moodle, &[("Participant", "5", Some(0))]);
}

#[test]
fn a_team_is_found_by_its_name_and_never_by_its_number() {
    let sheet = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last\n\
                 Participant 1,Student A,No submission,Blue,,20.00,-\n\
                 Participant 2,Student B,Submitted,Red_1,[20.00],20.00,-\n\
                 Participant 3,Student C,Submitted,Red_1,[20.00],20.00,-\n";
    assert_filled(sheet, Moodle, &[("Red 1", "1", Some(100))]);
}

#[test]
fn canvas_gets_the_marks_in_the_assignments_column() {
    let sheet = "Student,ID,Section,Cats again (7),Cats (8),Current Score\n\
                 ,,,,Manual Posting,\n    Points Possible,,,5.00,10.00,(read only)\n\
                 \"A, Student\",11,7B,4.00,[4.90],80\n\"B, Student\",12,7B,,[10.00],\n\
                 \"C, Student\",13,7B,,[0.00],\n";
    let scored = [
        ("astudent", "11", Some(49)),
        ("red_1", "12", Some(100)),
        ("Student C", "", Some(0)),
    ];
    let notes = assert_filled(sheet, Canvas, &scored);
    assert!(matches!(&notes[..], [note] if note.ends_with(": red_1 to B, Student")));
}

#[test]
fn a_mark_that_is_there_is_kept_and_named_if_it_differs() {
    let sheet = "Identifier,Full name,Status,Grade,Maximum Grade,Last\n\
                 Participant 1,Student A,Submitted,20,20.00,-\n\
                 Participant 2,Student B,Submitted,20,20.00,-\n";
    let scored = [("Student A", "1", Some(100)), ("Student B", "2", Some(11))];
    let notes = assert_filled(sheet, Moodle, &scored);
    assert!(
        matches!(&notes[..], [note] if note.ends_with(": Student B (2) has 20 and would get 2.20"))
    );
}

#[test]
fn a_sheet_that_does_not_fit_is_refused() {
    let moodle =
        "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 1,Student A,Submitted,,9\n";
    let canvas =
        "Student,ID,Section,Cats (7),Cats (8),Quiz (9)\nPoints Possible,,,5,5,0\nA,1,7B,,,\n";
    let scale = moodle.replace(",9", ",\"pass\nfail\"");
    for (sheet, platform, assignment, name, reason) in [
        (moodle, Moodle, None, "Red", "surely theirs: Red (1)"),
        (
            moodle,
            Canvas,
            None,
            "Student A",
            "the download is from Canvas",
        ),
        (
            moodle,
            Moodle,
            Some("Cats"),
            "Student A",
            "leave out --assignment",
        ),
        (&scale, Moodle, None, "Student A", "not on a scale"),
        (canvas, Canvas, None, "a", "--assignment which column"),
        (canvas, Canvas, Some("Cats"), "a", "several assignments"),
        (
            canvas,
            Canvas,
            Some("Dogs"),
            "a",
            "only Cats (7), Cats (8), Quiz (9)",
        ),
        (canvas, Canvas, Some("Quiz (9)"), "a", "no Points Possible"),
        ("name,mark\nA,\n", Moodle, None, "A", "neither"),
        ("PK\x03\x04\0", Moodle, None, "A", "not CSV"),
    ] {
        let error = filled(sheet, platform, assignment, &[(name, "1", Some(0))]).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
    let twice = [("Student A", "1", Some(0)), ("Student A", "", Some(100))];
    let error = filled(moodle, Moodle, None, &twice).unwrap_err();
    assert!(error.to_string().contains("the work of both"), "{error}");
}
