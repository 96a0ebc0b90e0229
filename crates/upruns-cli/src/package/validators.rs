//! The programs that check inputs and outputs in the Kattis formats.

use super::files::Files;
use super::model::Package;
use upruns_core::judge::facts::Limit;

/// The input validator, with a header that gives it the problem's limits.
pub fn add_input(files: &mut Files, package: &Package) {
    let (max_n, values) = (package.max_n, package.facts.values);
    let (max_value, is_permutation) = (values.largest(max_n), !values.can_tie());
    let bounds = format!(
        "constexpr long long MAX_N = {max_n};\n\
         constexpr long long MAX_VALUE = {max_value};\n\
         constexpr bool IS_PERMUTATION = {is_permutation};\n"
    );
    let source = include_str!("assets/validate_input.cpp");
    files.add("input_validators/limits/bounds.h", bounds);
    files.add("input_validators/limits/validate_input.cpp", source);
}

/// The argument that makes the input validator hold a group to its limit.
pub fn input_argument(limit: Limit) -> String {
    match limit {
        Limit::Length(most) => format!("max_n={most}"),
        Limit::Value(most) => format!("max_value={most}"),
        Limit::Valley => "valley".into(),
        Limit::None => String::new(),
    }
}

/// The output validator for an answer whose line breaks matter. The default one ignores them.
pub fn add_output(files: &mut Files, folder: &str) {
    let source = include_str!("assets/validate_output.cpp");
    files.add(format!("{folder}/validate_output.cpp"), source);
}
