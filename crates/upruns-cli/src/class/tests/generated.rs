//! For generated classes in every layout, the result is the true roster or a refusal.

use super::*;
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};

/// The ways in which a class's files may be laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    MoodleFolders,
    MoodleFlat,
    Canvas,
    CanvasTeams,
    Blackboard,
    Folders,
    Archives,
    Loose,
    /// Loose files whose names have Canvas's form by chance.
    Numbered,
    LooseAndFiled,
    SectionsOfFiles,
    SectionsOfFolders,
    /// A folder each, but some lie in a folder `late`.
    SomeLate,
}
use Shape::*;

const PLATFORMS: [Shape; 5] = [MoodleFolders, MoodleFlat, Canvas, CanvasTeams, Blackboard];
const PLAIN: [Shape; 4] = [Folders, Archives, Loose, LooseAndFiled];
const DOUBTFUL: [Shape; 4] = [Numbered, SectionsOfFiles, SectionsOfFolders, SomeLate];

/// A generated download. Each source ends in a comment that says whose it is.
#[derive(Default)]
struct Generated {
    files: BTreeMap<String, Vec<u8>>,
    /// For each row that there should be, how many sources it has.
    sources: BTreeMap<String, usize>,
    /// The platform's number for each student.
    ids: BTreeMap<String, String>,
}

impl Generated {
    fn new(shape: Shape, rng: &mut Rng) -> Self {
        let mut class = Generated::default();
        let wrapper = *rng.choice(&["", "download/", "2026/cs_1_2_cats/"]).unwrap();
        for number in 0..rng.usize(2..7) {
            class.add_student(shape, number, wrapper, rng);
        }
        let strays = [
            "notes.txt",
            "cats.pdf",
            "tests/1.in",
            "handout/cats.pdf",
            ".DS_Store",
        ];
        for stray in strays.into_iter().filter(|_| rng.u8(..4) == 0) {
            class.files.insert(format!("{wrapper}{stray}"), Vec::new());
        }
        if rng.u8(..4) == 0 {
            let source = class.source("coach", "print(0)");
            class.files.insert(format!("{wrapper}model.py"), source);
        }
        class
    }

    fn source(&mut self, owner: &str, text: &str) -> Vec<u8> {
        *self.sources.entry(owner.into()).or_default() += 1;
        format!("{text}\n# {owner}").into_bytes()
    }

    fn add_student(&mut self, shape: Shape, number: usize, wrapper: &str, rng: &mut Rng) {
        let name = match rng.u8(..3) {
            0 => format!("s{number}"),
            1 => format!("student_{}", char::from(b'a' + number as u8)),
            _ => format!("{}{}", rng.char('x'..='z'), char::from(b'a' + number as u8)),
        };
        let id = 100 + 7 * number;
        let section = ["7A", "7B"][number / 2 % 2];
        let is_loose = matches!(shape, Loose | Numbered | SectionsOfFiles)
            || shape == LooseAndFiled && rng.bool();
        let mut own = vec![(
            *rng.choice(&["main.py", "cats.py.txt", "1_zigzag.py"])
                .unwrap(),
            "f()",
        )];
        if !is_loose {
            match rng.u8(..4) {
                0 => own.push(("old.py", "g()")),
                1 => own = vec![("main.py", "import zigzag"), ("zigzag.py", "h()")],
                _ => {}
            }
        }
        let is_late = rng.u8(..4) == 0;
        let late = if is_late { "LATE_" } else { "" };
        let mut in_archive = Vec::new();
        for (file, text) in own {
            let upload = 9000 + self.files.len();
            let path = match shape {
                MoodleFolders => format!("{name}_{id}_assignsubmission_file/{file}"),
                MoodleFlat => format!("{name}_{id}_assignsubmission_file_{file}"),
                Canvas => format!("{name}_{late}{id}_{upload}_{file}"),
                CanvasTeams => format!("team_{}_{late}{id}_{upload}_{file}", number + 1),
                Blackboard => format!("My_Cats_{name}_attempt_2026-10-01-09-30-00_{file}"),
                Numbered => format!("hw_3_{}_{file}", 20261001 + number),
                SectionsOfFiles => format!("{section}/{name}.py"),
                SectionsOfFolders => format!("{section}/{name}/{file}"),
                SomeLate if is_late => format!("late/{name}/{file}"),
                _ if is_loose => format!("{name}.py"),
                _ => format!("{name}/{file}"),
            };
            let source = self.source(&name, text);
            if shape == Archives {
                in_archive.push((path, source));
            } else {
                self.files.insert(format!("{wrapper}{path}"), source);
            }
        }
        if shape == Archives {
            let files = in_archive
                .iter()
                .map(|(path, bytes)| (path.as_str(), &bytes[..]));
            let zip = zipped(&Vec::from_iter(files));
            self.files.insert(format!("{wrapper}{name}.zip"), zip);
        }
        if PLATFORMS.contains(&shape) && shape != Blackboard {
            self.ids.insert(name, id.to_string());
        }
    }

    /// Whether each row has all the sources of one owner and no others, and that owner's number.
    fn is_read_truly(&self, roster: &Roster) -> bool {
        let mut found = BTreeMap::new();
        for row in roster
            .hand_ins
            .iter()
            .filter(|it| !it.candidates.is_empty())
        {
            let owner_of = |index| {
                let text = str::from_utf8(&row.work.file(index).code.bytes).unwrap();
                text.rsplit("# ").next().unwrap().to_owned()
            };
            let owners = BTreeSet::from_iter(row.work.sources().map(owner_of));
            let owner = owners.first().unwrap();
            if owners.len() > 1 || self.ids.get(owner).is_some_and(|id| *id != row.owner.id) {
                return false;
            }
            found.insert(owner.clone(), row.work.sources().count());
        }
        found == self.sources
    }
}

#[test]
fn a_generated_class_gives_its_true_roster_or_is_refused() {
    let mut rng = Rng::with_seed(1);
    for shape in [&PLATFORMS[..], &PLAIN, &DOUBTFUL].concat() {
        for _ in 0..60 {
            let class = Generated::new(shape, &mut rng);
            let files = class
                .files
                .iter()
                .map(|(path, bytes)| (path.as_str(), &bytes[..]));
            let zip = zipped(&Vec::from_iter(files));
            let names = Vec::from_iter(class.files.keys());
            let layout = (!PLATFORMS.contains(&shape)).then_some(Layout::Auto);
            match read_zip(&zip, layout) {
                Ok(roster) => assert!(
                    class.is_read_truly(&roster),
                    "{names:#?}{:#?}",
                    lines(&roster)
                ),
                Err(refusal) => {
                    let is_doubt = refusal.to_string().contains("two readings");
                    assert!(is_doubt && DOUBTFUL.contains(&shape), "{names:#?}{refusal}");
                }
            }
        }
    }
}
