//! The short files that take the place of proconio and itertools.
//!
//! A rule of a stand-in's macro may stand under a comment such as `// For arrays.`, and is then
//! bundled only if some call needs it. [`rules_for`] knows each comment.

use itertools::Itertools;
use proc_macro2::TokenTree;

use super::paths::{Mention, Role};
use super::source::{Source, Span};

pub struct StandIn {
    pub name: &'static str,
    pub code: &'static str,
    /// The functions, macros and attributes that only the real crate has.
    pub lacks: &'static str,
    /// The methods that only the real crate has.
    pub lacks_methods: &'static str,
}

pub const STAND_INS: [StandIn; 2] = [
    StandIn {
        name: "proconio",
        code: include_str!("../../stand-ins/proconio.rs"),
        lacks: "derive_readable fastout input_interactive input_once read_value_interactive \
            read_value_once",
        lacks_methods: "",
    },
    StandIn {
        name: "itertools",
        code: include_str!("../../stand-ins/itertools.rs"),
        lacks: "all any assert_equal chain checked_binomial cloned concat cons_tuples diff_with \
            enumerate equal fold interleave intersperse intersperse_with iproduct iterate izip \
            kmerge kmerge_by max merge merge_join_by min multipeek multiunzip multizip partition \
            peek_nth process_results put_back put_back_n rciter repeat_n rev sorted \
            sorted_unstable unfold zip zip_eq",
        lacks_methods: include_str!("../../stand-ins/itertools-lacks.txt"),
    },
];

pub fn find(name: &str) -> Option<&'static StandIn> {
    STAND_INS.iter().find(|stand_in| stand_in.name == name)
}

const RULE_MARK: &str = "// For ";

/// The rules of a macro that stand under such a comment, each with the comment.
pub fn optional_rules(definition: &syn::Macro, source: &Source) -> Vec<(String, Span)> {
    if find(&source.name).is_none() {
        return Vec::new();
    }
    let span = |tree: &TokenTree| tree.span().byte_range();
    // `(pattern) = > {body} ;`
    let rules = definition.tokens.clone().into_iter().tuples();
    rules
        .map(|(first, _, _, _, last)| span(&first).start..span(&last).end)
        .filter_map(|rule| Some((source.comment_above(rule.start)?, rule)))
        .map(|(comment, rule)| (source.text[comment].trim().to_owned(), rule))
        .filter(|(comment, _)| comment.starts_with(RULE_MARK))
        .collect()
}

/// The comments of the rules that a mention of a macro may need.
pub fn rules_for(mention: &Mention, source: &Source) -> Vec<&'static str> {
    let call = match &mention.role {
        Role::Import(_) => return Vec::new(),
        Role::Macro(span) => source.tokens_in(span).iter().map(|token| &*token.text).collect(),
        _ => Vec::new(),
    };
    // What another macro will pass on cannot be seen, so it may need any rule.
    let is_hidden = call.is_empty() || call.iter().any(|token| token.starts_with('$'));
    // `from &mut *case` must not count as a `mut`.
    let has_source = matches!(call[..], ["from", next, ..] if next != ":");
    let fields = call.iter().skip_while(|&&token| has_source && token != ",");
    let count = |wanted| fields.clone().filter(|&&token| token == wanted).count();
    let is_long = ["mut", "with", "::", "<", "!"].into_iter().any(|token| count(token) > 0);
    let rules = [
        ("// For stdin.", !has_source),
        ("// For longer fields.", is_long),
        ("// For `with`.", count("with") > 0),
        ("// For arrays.", count("[") > 0),
        ("// For arrays with no length.", count("[") > count(";")),
        ("// For tuples.", count("(") > 0),
    ];
    rules.into_iter().filter(|&(_, needed)| needed || is_hidden).map(|(rule, _)| rule).collect()
}
