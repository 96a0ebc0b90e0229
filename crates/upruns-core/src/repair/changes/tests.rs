use crate::program::Language::{self, C, Cpp, Java, Python, Rust};
use crate::repair::edit;
use crate::repair::ranking::ranked;
use crate::repair::subject::Subject;
use crate::repair::symptoms::Symptoms;
use crate::syntax::Code;

/// The source with each change made in turn. The symptoms rule out no kind of change.
fn candidates(source: &str, language: Language) -> Vec<String> {
    let symptoms = Symptoms {
        is_too_costly: true,
        ..Symptoms::default()
    };
    let changes = ranked(&Subject::new(Code::parse(source, language)), &symptoms);
    let changed = changes.iter().map(|(_, it)| edit::apply(source, &it.edits));
    changed.collect()
}

/// Statements as a whole program.
fn program(language: Language, body: &str) -> String {
    match language {
        C | Cpp => format!("int n, a[100], seen[100];\nint main() {{\n{body}\n}}\n"),
        Java => format!("class A {{ static void main(String[] s) {{\n{body}\n}} }}\n"),
        Rust => format!("fn main() {{\n{body}\n}}\n"),
        Python => format!("{body}\n"),
    }
}

/// Each is a program in which `«slip¦fix»` marks what should change.
#[rustfmt::skip]
const SLIPS: &[(Language, &str)] = &[
    (Cpp, "if (a[0] «<=¦<» n) n++;"),
    (C, "if (n «=¦==» 1) n++;"),
    (Java, "Integer x, y; if («x == y¦x.equals(y)») f();"),
    (Cpp, "n = a[«n - 1¦n»];"),
    (Python, "for i in range(1, «n¦n + 1»): f(i, n)"),
    (Cpp, "for (int i = «0; i < n¦1; i < n + 1»; i++) f(i);"),
    (Rust, "for i in 1«..¦..=»n { f(i); }"),
    (C, "a[«n++¦++n»] = 1;"),
    (Cpp, "int best = «0¦1000000007»;"),
    (Cpp, "int b[«100000¦200005»];"),
    (Cpp, "vector<int> tree(«n¦4 * n»);"),
    (Python, "j = bisect.«bisect_left¦bisect_right»(a, x)"),
    (Cpp, "«sort¦stable_sort»(a, a + n);"),
    (Java, "Integer k = set.«floor¦lower»(x);"),
    (Cpp, "int lo = 0, hi = n; f(«lo¦hi»);"),
    (Cpp, "f(p.left); g(p.«left¦right»); h(p.right);"),
    (Python, "for i in range(n): place[«i] = x¦x] = i»"),
    (Cpp, "for (int i;;) f(a, «i¦a[i]»);"),
    (Python, "f(row[«0¦-1»])"),
    (Cpp, "int l, r;\nseen[l] = 1;«¦\nseen[r] = 1;»"),
    (C, "int l, r; n = «l + r¦(l + r)» / 2;"),
    (Python, "f((l + r) «/¦//» 2)"),
    (Python, "a.append(-x); f(«x¦-x»)"),
    (Cpp, "if («a[n] && n > 0¦n > 0 && a[n]») f();"),
    (Python, "while «¦j >= 0 and »a[j] > x: j -= 1"),
    (Cpp, "vector<int> v; if («¦(int)v.size() > 0 && »v.back() < n) f();"),
    (Cpp, "for (int i;;) {\n  «¦if (seen[i]) continue;\n  »seen[i] = 1;\n}"),
    (Java, "long key = «¦(long) »row * 1000;"),
    (Cpp, "«short¦int» x;"),
    (Cpp, "for (auto «¦&»row : rows) row.clear();"),
    (C, "scanf(\"%d\", «¦&»n);"),
    (C, "int *p = malloc(n«¦ * sizeof(int)»);"),
    (Python, "a = «input().split()¦list(map(int, input().split()))»"),
    (Python, "rows = «[[]] * n¦[[] for _ in range(n)]»; f(rows)"),
    (C, "int count«¦ = 0»; count++;"),
    (C, "printf(\"%d«¦ »\", n);"),
    (Java, "for (;;) out.print(1);«¦\nout.flush();»"),
    (Cpp, "set<int> s; auto it = «lower_bound(s.begin(), s.end(), n)¦s.lower_bound(n)»;"),
    (Cpp, "cout << «endl¦'\\n'»;"),
    (Cpp, "«if¦while» (a[n]) n++;"),
    (C, "if (n)«;¦»\n  n++;"),
    (Python, "if a: f()\n«if¦elif» b: g()"),
    (Cpp, "if (n)\n  «f();\n  g();¦{ f(); g(); }»"),
    (Python, "for x in a:\r\n\tif x:\r\n\t\tf()\r\n«\t¦»\tg()\r\nh()"),
    (Python, "while a:\n    f()\n«¦    »g()"),
    (Rust, "«f();\ng();¦g();\nf();»"),
    (Cpp, "f();«\nn++;¦»"),
    (Cpp, "if (n) { «int ¦»n = 1; }"),
    (Python, "for x in a:\n  if x:\n    f()«¦\n    break»"),
    (Python, "for x in a:\n  if x > last:\n    f() # why«¦\n    last = x»"),
    (Cpp, "int k, j;\nif (n) {\n  a[k] = n;\n} else {\n  f(j);«¦\n  a[j] = n;»\n}"),
    (Python, "from bisect import «bisect_left¦bisect_right»\nj = «bisect_left¦bisect_right»(a, x)"),
    (Python, "if x «>=¦>» a[0]: f()\ng()\ng()\ng()\nif x «>=¦>» a[m]: f()"),
    (Cpp, "int b[«100005¦200015»];\nf(b);\nvector<int> c(«100005¦200015»);"),
    (Cpp, "set<int> s;\nfor (;;) {\n  auto it = s.find(n);\n  f(*it);«¦\n  s.erase(it);»\n}"),
    (Python, "row = []\nfor x in a:\n  row.append(x)\n  if x:\n    f(row)«¦\n    row = []»"),
    (Java, "boolean[] used = g();\nfor (int i;;) {\n  if (used[i]) f();«¦\n  used[i] = true;»\n}"),
    (Cpp, "for (int i;;) {\n  if (a[i] > n) f();«¦\n  a[i]--;»\n}"),
    (Python, "for i in range(n): f(a[i] > «first¦a[i - 1]»)"),
    (Cpp, "int i; if (seen[i]) f(); int left = «¦seen[i - 1] ? 0 : »a[i - 1];"),
    (Python, "n = int(input(«'How many?'¦»))"),
    (Python, "a = [int(«input()¦word») for «_ in range(n)¦word in input().split()»]"),
    (Python, "«a = ¦»a.sort()"),
    (Cpp, "multiset<int> s; s.erase(«n¦s.find(n)»);"),
    (Cpp, "for (;;) { if (n) f();«¦ else break;» }"),
    (Cpp, "int t; «cin >> t;¦t = 1;» while (t--) f();"),
    (Python, "for _ in range(«int(input())¦1»): f()"),
    (Python, "for i in range(n): right = a[i + 1]«¦ if i + 1 < n else 0»"),
    (Cpp, "«¦seen[0] = seen[n + 1] = true;\n»for (int i; i < n;) if (seen[i]) f();"),
    (Cpp, "int i;\nif (a[i - 1] > n«¦ && !seen[i - 1]») f();\nif (a[i + 1] > n«¦ && !seen[i + 1]») g();\nseen[i] = 1;"),
];

fn slip_and_fix(language: Language, marked: &str) -> (String, String) {
    // The parts are in turn the same in both, only in the slip, and only in the fix.
    let without = |left_out: usize| {
        let parts = marked.split(['«', '¦', '»']).enumerate();
        let kept = parts.filter(|(position, _)| position % 3 != left_out);
        let text = program(language, &String::from_iter(kept.map(|(_, part)| part)));
        if marked.contains('\r') {
            text.replace("h()\n", "h()\r\n")
        } else {
            text
        }
    };
    (without(2), without(1))
}

#[test]
fn each_sort_of_slip_has_its_fix_among_the_candidates() {
    let mut missed = Vec::new();
    for &(language, marked) in SLIPS {
        let (slip, fix) = slip_and_fix(language, marked);
        if !candidates(&slip, language).contains(&fix) {
            missed.push(marked);
        }
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_template_adds_no_candidates() {
    let bare = "int main() {\n  int n = 1;\n  if (n < 2) n++;\n}\n";
    let template = "#include <bits/stdc++.h>\n#define REP(i, n) for (int i = 0; i < n; i++)\n\
        #ifdef LOCAL\nint trace = 1 + 2;\n#endif\n// if (a < b) c--;\nconst int MOD = 1e9 + 7;\n\
        template <class T> T gcd(T a, T b) { return b == 0 ? a : gcd(b, a % b); }\n\
        struct Tree { int sum(int i) { return i > 0 ? sum(i - 1) : 0; } };\n";
    let texts = |source: &str| candidates(source, Cpp);
    let expected = Vec::from_iter(texts(bare).iter().map(|text| format!("{template}{text}")));
    assert_eq!(texts(&format!("{template}{bare}")), expected);
}

#[test]
fn a_change_keeps_the_line_endings() {
    for language in [Cpp, Python, Java, Rust] {
        let plain = crate::problems::ALL[0]
            .facts()
            .solutions
            .get(language)
            .unwrap();
        let source = plain.text.replace('\n', "\r\n");
        for text in candidates(&source, language) {
            let lines = text.matches('\n').count();
            assert_eq!(lines, text.matches("\r\n").count(), "{text}");
        }
    }
}

#[test]
fn the_changes_grow_no_faster_than_the_source() {
    let count = |loops: usize| {
        let each =
            |k| format!("for (int i{k} = 0; i{k} < n; i{k}++) if (seen[i{k}]) a[i{k}] = {k};\n");
        let source = program(Cpp, &String::from_iter((0..loops).map(each)));
        let subject = Subject::new(Code::parse(&source, Cpp));
        super::by_kind(&subject).map(|it| it.len()).sum::<usize>()
    };
    let (short, long) = (count(40), count(160));
    assert!(long < 5 * short, "{short} and {long}");
}

#[test]
fn no_text_makes_the_changes_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        let mut chars = Vec::new();
        for _ in 0..2 {
            let (language, marked) = SLIPS[random.usize(..SLIPS.len())];
            chars.extend(slip_and_fix(language, marked).0.chars());
        }
        for _ in 0..random.usize(..4) {
            let start = random.usize(..=chars.len());
            let end = chars.len().min(start + random.usize(..12));
            chars.splice(
                start..end,
                random.choice("(){}[]<>;:\"'#\\\né".chars().collect::<Vec<_>>()),
            );
        }
        candidates(&String::from_iter(chars), Language::ALL[round % 5]);
    }
}

#[test]
fn the_largest_numbers_are_changed_without_overflow() {
    for number in ["1e19", "9223372036854775807", "4611686018427387904"] {
        let body = format!("cout << {number}; n = a[{number}] * {number};");
        assert!(!candidates(&program(Cpp, &body), Cpp).is_empty());
    }
}
