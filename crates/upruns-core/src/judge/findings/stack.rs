//! Where a program was when it crashed or was stopped: its calls, and the loops around them.

use super::place::Place;
use crate::program::Description;
use crate::syntax::Code;

/// The lines of the program's own files that were running, the innermost call first.
#[derive(Default)]
pub struct Stack(Vec<Place>);

/// A loop of the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loop {
    /// Its first line.
    pub place: Place,
    /// Whether it only counts or goes through a list, and so ends if its body does.
    pub is_counted: bool,
    pub reads_input: bool,
}

impl Stack {
    /// The stack with these calls, the innermost first. A recursion's lines are kept once.
    pub fn new(calls: Vec<Place>) -> Self {
        let mut places = Vec::new();
        for place in calls {
            if !places.contains(&place) {
                places.push(place);
            }
        }
        Stack(places)
    }

    pub fn innermost(&self) -> Option<&Place> {
        self.0.first()
    }

    /// The loops that were running, the innermost first.
    pub fn loops(&self, program: &Description) -> Vec<Loop> {
        let mut loops = Vec::new();
        for call in &self.0 {
            let around = call.in_code(program, |code| {
                let ids = code.loops_around(call.line);
                Vec::from_iter(ids.map(|id| Loop::new(code, id, call.file.clone())))
            });
            for found in around.unwrap_or_default() {
                if !loops.contains(&found) {
                    loops.push(found);
                }
            }
        }
        loops
    }

    /// The running loops that may be the reason why the program never ends.
    pub fn endless_suspects(&self, program: &Description) -> Vec<Place> {
        let mut loops = self.loops(program);
        loops.retain(|it| !it.is_counted);
        let mut places: Vec<Place> = loops.into_iter().map(|it| it.place).collect();
        places.dedup();
        places
    }
}

impl Loop {
    /// The loop that is statement `id` of the `code` of this `file`.
    pub fn new(code: &Code, id: usize, file: Option<String>) -> Self {
        let tokens = code.statement(id).tokens.clone();
        Loop {
            place: Place {
                file,
                line: code.line(tokens.start),
            },
            is_counted: code.is_counted_loop(id),
            reads_input: code.reads_input(tokens),
        }
    }
}
