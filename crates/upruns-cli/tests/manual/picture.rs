//! The README's picture is drawn from an example in the student's guide, which `examples` holds to
//! what `upruns hint` really prints.

use crate::examples::examples;
use crate::root;
use snapbox::Data;
use std::fs;
use upruns_core::render::words::escape_html;

const COMMAND: &str = "upruns hint dictator slip.py";

/// In pixels.
const WIDTH: usize = 700;
const MARGIN: usize = 20;
const LINE_HEIGHT: usize = 20;

const STYLE: &str = "text{font:14px ui-monospace,Menlo,Consolas,'DejaVu Sans Mono',monospace;\
    fill:#d7dce2;white-space:pre}.command{fill:#8fc7ff}.source{fill:#ffd479;font-weight:bold}";

#[test]
fn the_picture_shows_what_hint_prints() {
    let guide = fs::read_to_string(root().join("docs/guides/student.md")).unwrap();
    let mut examples = examples(&guide).into_iter();
    let (_, output) = examples.find(|&(command, _)| command == COMMAND).unwrap();
    assert!(!output.contains("..."), "the example must be whole");
    let screen = format!("$ {COMMAND}\n{output}");

    let height = screen.lines().count() * LINE_HEIGHT + 2 * MARGIN;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' \
         viewBox='0 0 {WIDTH} {height}'>\n<style>{STYLE}</style>\n\
         <rect width='100%' height='100%' rx='8' fill='#1c2128'/>\n"
    );
    for (number, line) in (1..).zip(screen.lines()) {
        let class = match number {
            1 => "command",
            _ if line.contains(" | ") => "source",
            _ => "plain",
        };
        let baseline = MARGIN + number * LINE_HEIGHT - LINE_HEIGHT / 4;
        let text = escape_html(line);
        svg += &format!("<text class='{class}' x='{MARGIN}' y='{baseline}'>{text}</text>\n");
    }
    svg += "</svg>\n";
    let picture = Data::read_from(&root().join("docs/pictures/hint.svg"), None);
    snapbox::assert_data_eq!(svg, picture.raw());
}
