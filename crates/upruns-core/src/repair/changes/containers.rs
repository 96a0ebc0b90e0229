//! Missing calls on a list, a set or a map: it is not filled, emptied, taken from or sorted.

use super::vicinity::Vicinity;
use crate::program::Language;
use crate::repair::change::Need::{self, Hardly, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::subject::{Subject, nearest};
use crate::syntax::{Code, Precedence, Shape, is_among};
use std::collections::BTreeSet;

/// How many of a container's nearest uses are looked at to learn what it is.
const MOST_USES: usize = 16;

/// A sort of container.
struct Sort {
    /// The methods and types, any of which shows that a container is of this sort.
    signs: &'static str,
    /// What can be done to it. `@` stands for the container, `$` for a value and `#` for an index.
    calls: &'static [(&'static str, Need)],
}

#[rustfmt::skip]
const IN_CPP: &[Sort] = &[
    Sort {
        signs: "push_back emplace_back pb back size vector deque",
        calls: &[
            ("@.push_back($)", Sometimes), ("@.clear()", Sometimes), ("@.pop_back()", Seldom),
            ("@.emplace_back()", Seldom), ("@.back() = $", Rarely), ("@.erase(@.begin() + #)", Rarely),
            ("std::sort(@.begin(), @.end())", Seldom), ("std::reverse(@.begin(), @.end())", Seldom),
            ("@.resize(#)", Rarely), ("@.resize(# + 1)", Rarely),
        ],
    },
    Sort {
        signs: "insert emplace erase count find set multiset map multimap unordered_set unordered_map",
        calls: &[
            ("@.erase($)", Sometimes), ("@.insert($)", Sometimes), ("@.clear()", Seldom),
            ("@.erase(@.begin())", Seldom),
        ],
    },
    Sort {
        signs: "push pop top queue stack priority_queue",
        calls: &[("@.pop()", Sometimes), ("@.push($)", Sometimes)],
    },
    Sort { signs: "push_front deque list", calls: &[("@.pop_front()", Seldom)] },
    Sort { signs: "string stringstream", calls: &[("@.clear()", Seldom)] },
];

#[rustfmt::skip]
const IN_PYTHON: &[Sort] = &[
    Sort {
        signs: "append extend pop insert [ list sorted deque",
        calls: &[
            ("@.append($)", Sometimes), ("@ = []", Sometimes), ("@.pop()", Seldom), ("@.pop(0)", Seldom),
            ("@.append([])", Seldom), ("@.append([$])", Seldom), ("@.append(0)", Rarely),
            ("@.append(-$)", Hardly), ("@.remove($)", Seldom), ("@.pop(#)", Seldom),
            ("@.sort()", Seldom), ("@.reverse()", Seldom),
        ],
    },
    Sort {
        signs: "add discard set",
        calls: &[("@.add($)", Sometimes), ("@.remove($)", Sometimes), ("@.clear()", Seldom)],
    },
    Sort { signs: "{ dict defaultdict keys items", calls: &[("del @[$]", Seldom), ("@.clear()", Seldom)] },
    Sort { signs: "deque popleft", calls: &[("@.popleft()", Sometimes)] },
    Sort { signs: "\"\" ''", calls: &[("@ = \"\"", Sometimes), ("@ += \"\\n\"", Seldom)] },
];

#[rustfmt::skip]
const IN_JAVA: &[Sort] = &[
    Sort {
        signs: "add ArrayList LinkedList List HashSet TreeSet ArrayDeque PriorityQueue",
        calls: &[("@.add($)", Sometimes), ("@.clear()", Sometimes), ("@.remove($)", Seldom)],
    },
    Sort {
        signs: "get set ArrayList List",
        calls: &[
            ("@.set(#, $)", Seldom), ("@.remove(@.size() - 1)", Rarely), ("@.add(new ArrayList<>())", Seldom),
            ("Collections.sort(@)", Seldom), ("Collections.reverse(@)", Seldom),
        ],
    },
    Sort { signs: "peek LinkedList ArrayDeque PriorityQueue", calls: &[("@.poll()", Sometimes)] },
    Sort { signs: "put HashMap TreeMap", calls: &[("@.remove($)", Sometimes), ("@.put(#, $)", Seldom)] },
    Sort {
        signs: "append StringBuilder",
        calls: &[
            ("@.setLength(0)", Sometimes), ("@.append(\" \")", Sometimes), ("@.append(\"\\n\")", Sometimes),
            ("@.append($).append(\" \")", Seldom),
        ],
    },
];

#[rustfmt::skip]
const IN_RUST: &[Sort] = &[
    Sort {
        signs: "push Vec vec",
        calls: &[
            ("@.push($)", Sometimes), ("@.clear()", Sometimes), ("@.pop()", Seldom), ("@.sort()", Seldom),
            ("@.reverse()", Seldom),
        ],
    },
    Sort {
        signs: "insert contains BTreeSet HashSet BTreeMap HashMap",
        calls: &[("@.remove(&$)", Sometimes), ("@.insert($)", Sometimes)],
    },
];

/// A call that a container lacks, most likely one that the program makes on it nowhere.
pub fn missing_call(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let sorts = match code.language {
        Language::C => return,
        Language::Cpp => IN_CPP,
        Language::Python => IN_PYTHON,
        Language::Java => IN_JAVA,
        Language::Rust => IN_RUST,
    };
    for vicinity in Vicinity::all(subject) {
        let indices = Vec::from_iter(
            vicinity
                .values
                .iter()
                .copied()
                .filter(|it| !it.contains('[')),
        );
        for container in Container::all(subject, &vicinity) {
            let is_of_sort =
                |sort: &&Sort| container.signs.iter().any(|it| is_among(it, sort.signs));
            for &(call, need) in sorts.iter().filter(is_of_sort).flat_map(|it| it.calls) {
                let is_made_elsewhere = container
                    .signs
                    .iter()
                    .any(|it| call.contains(&format!(".{it}(")));
                let need = need
                    .rarer_if(is_made_elsewhere)
                    .rarer_if(!container.is_at_hand);
                let call = call.replace('@', &container.text);
                let values = if call.contains('$') {
                    &vicinity.values[..]
                } else {
                    &[""]
                };
                let indices = if call.contains('#') {
                    &indices[..]
                } else {
                    &[""]
                };
                for (value, index) in values
                    .iter()
                    .flat_map(|it| indices.iter().map(move |index| (it, index)))
                {
                    let is_foreign =
                        |it: &&str| !it.is_empty() && !container.companions.contains(it);
                    let need = need.rarer_if(is_foreign(value)).rarer_if(is_foreign(index));
                    let call = call.replace('#', index).replace('$', value);
                    vicinity.propose(proposals, container.name, &call, need);
                }
            }
        }
    }
}

/// A variable or an element that holds many values.
struct Container<'a> {
    /// The variable's name.
    name: &'a str,
    text: String,
    /// The methods that are called on it, and for a variable the words of its declaration.
    signs: BTreeSet<&'a str>,
    /// The variables and elements that stand in one statement with it.
    companions: BTreeSet<&'a str>,
    /// Whether it grows or shrinks, and is used in the loop around the place.
    is_at_hand: bool,
}

impl<'a> Container<'a> {
    /// Those that a place can use.
    fn all(subject: &'a Subject<'a>, vicinity: &Vicinity<'a>) -> Vec<Self> {
        let code = &subject.code;
        let visible = |shape| subject.variables.visible(vicinity.place.anchor, shape);
        let mut containers = Vec::new();
        for name in visible(Shape::Object).chain(visible(Shape::Array)) {
            let Some(&first) = subject
                .uses_of(name)
                .first()
                .filter(|&&it| vicinity.can_use(it..it + 1))
            else {
                continue;
            };
            let uses = nearest(
                subject.uses_of(name),
                |&it| it,
                vicinity.place.token(code),
                MOST_USES,
            );
            let statements = uses.iter().flat_map(|&it| code.own_tokens(code.owner(it)));
            let variables = statements.filter(|&it| code.is_variable(it));
            let companions: BTreeSet<&str> = variables
                .flat_map(|it| [code.text(it), code.quote(code.term(it))])
                .collect();
            let is_used_here = !vicinity.uses_in_region(name).is_empty();
            let mut add = |text: String, signs: BTreeSet<&'a str>, changes: bool| {
                containers.push(Container {
                    name,
                    text,
                    signs,
                    companions: companions.clone(),
                    is_at_hand: is_used_here && changes,
                });
            };

            let mut signs: BTreeSet<&str> = uses
                .iter()
                .filter_map(|&it| method_after(code, it + 1))
                .collect();
            // A list that is made at its full length and only indexed is no likely place for a call.
            let changes =
                !signs.is_empty() || !uses.iter().any(|&it| code.is_written(it) && it != first);
            signs.extend(declared_as(code, first));
            add(name.to_owned(), signs, changes);

            let indexed = uses.iter().filter(|&&it| code.after(it) == "[");
            let elements = Vec::from_iter(indexed.map(|&it| it..code.partner(it + 1) + 1));
            let signs: BTreeSet<&str> = elements
                .iter()
                .filter_map(|it| method_after(code, it.end))
                .collect();
            let usable = elements
                .into_iter()
                .filter(|it| vicinity.can_use(it.clone()));
            for text in BTreeSet::from_iter(usable.map(|it| code.quote(it))) {
                add(text.to_owned(), signs.clone(), true);
            }
        }
        containers
    }
}

/// The name of the method that is called with the `.` at this token, if one is.
fn method_after<'a>(code: &Code<'a>, dot: usize) -> Option<&'a str> {
    (code.text(dot) == "." && code.after(dot + 1) == "(").then(|| code.after(dot))
}

/// The words that say what a variable is at its first use: its type, and the start of its value.
fn declared_as<'a>(code: &Code<'a>, first: usize) -> Vec<&'a str> {
    let head = code.outer(code.statement_at(first).tokens.start..first);
    let value = match code.after(first) {
        "=" => code.operand_from(first + 2, Precedence::Range),
        _ => first..first,
    };
    head.chain(code.outer(value).take(2))
        .map(|it| code.text(it))
        .collect()
}
