use crate::upruns;
use snapbox::str;

/// The bytes that a command prints.
fn printed(arguments: &str) -> Vec<u8> {
    let run = upruns(arguments).assert().success();
    run.get_output().stdout.clone()
}

/// The names that `--list` gives.
fn shapes(problem: &str) -> Vec<String> {
    let list = String::from_utf8(printed(&format!("generate {problem} --list"))).unwrap();
    let names = list.lines().filter_map(|line| line.split(' ').next());
    names.map(Into::into).collect()
}

/// FNV-1a, which unlike the standard library's hashers is the same in every release.
fn hash(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// A hash may be added here, but never changed, since people keep seeds instead of inputs.
#[test]
fn the_bytes_of_every_shape_are_valid_and_pinned() {
    let mut hashes = String::new();
    for problem in ["dictator", "meow"] {
        for shape in shapes(problem) {
            let inputs = [
                "",
                "-n 1",
                "-n 2 --seed 1",
                "-n 1001 --seed 18446744073709551615",
            ]
            .map(|options| printed(&format!("generate {problem} --shape {shape} {options}")));
            for input in &inputs {
                let validate = upruns(&format!("validate {problem}"));
                validate.stdin(input.as_slice()).assert().success();
            }
            hashes += &format!("{:016x} {problem} {shape}\n", hash(&inputs.concat()));
        }
    }
    snapbox::assert_data_eq!(
        hashes,
        str![[r#"
ef45534a1871730a dictator all-min
b5245509a531f96a dictator all-max
af1262a247b6ae5c dictator rising
2513733029580a72 dictator falling
61ff18bad797c185 dictator random
0602d131cfa54a3a dictator two-values
bdd471c049980f13 dictator ten-values
feab93e2571ea817 dictator dense
134f7eba443ca15a dictator extremes
1590e68e30073f16 dictator sawtooth
cb057aea57ab8c16 dictator long-runs
a196682580652c12 dictator valley
8f5941901f649f70 dictator scattered
b62ea8e35fbe8415 dictator two-steps
ded4c276a4f3aa74 dictator both-ends
d1d9752f64208ae0 dictator late-rise
6bc68ef1108ac548 dictator far-apart
9fde90460832fdea dictator nearly-small
ea916afa59a23c77 meow rising
d73ef362cc660529 meow falling
257fd10a40ea961f meow long-right
7eb8e8faacf58a91 meow long-left
98ee098ec4ef971f meow random
75d5c24330352b01 meow valley
45295f2447db57eb meow mountain
1c27844e2e658d5d meow ridges
9161c1be44543ca1 meow long-groups
f269cd9e2ba2ce57 meow many-groups
721ffd557e474b13 meow nearly-rising
84f545b415ee76d9 meow nearly-falling
1269ddf8ba9eb151 meow zigzag
4c621033b4bd4dcd meow widening
21dc74029d87fa4f meow late-slope
d93e6ad11fdd56d7 meow nearly-valley

"#]]
    );
}

#[test]
fn the_default_is_random_at_the_largest_n() {
    let default = printed("generate dictator");
    assert!(default == printed("generate dictator --shape random -n 200000 --seed 0"));
    assert!(default != printed("generate dictator --seed 1"));
}

#[test]
fn n_may_pass_the_contests_limit() {
    upruns("validate meow --max-n 300000")
        .stdin(printed("generate meow -n 300000"))
        .assert()
        .success()
        .stdout_eq("valid: N = 300000, [..]\n...\n");
}

#[test]
fn an_unknown_shape_or_an_empty_list_is_refused() {
    upruns("generate meow --shape all-min")
        .assert()
        .code(2)
        .stderr_eq("error: meow has no shape `all-min`; its shapes are rising, [..]\n");
    upruns("generate meow -n 0").assert().code(2).stdout_eq("");
}
