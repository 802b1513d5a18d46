//! Spots what a real crate has and its stand-in lacks, where no path shows whose name it is:
//! a method, or a function that came in by a glob. Without types, this goes by names alone.

use itertools::Itertools;

use super::paths::{self, Mention, Role};
use super::source::Token;
use super::stand_ins::{STAND_INS, StandIn};
use super::tree::{Id, Tree};

/// Methods of itertools that slices, strings or maps have too.
const STD_METHODS: &str =
    "array_windows chunk_by chunks concat contains dedup dedup_by dedup_by_key get strip_prefix";

/// Methods that give an iterator.
const ITERATORS: &str = "bytes chars enumerate into_iter iter rev sorted split_whitespace step_by";

/// Methods that give an iterator if they are called on one.
const ADAPTERS: &str = "chain cloned copied filter filter_map flat_map map skip take zip";

/// Whether a list of words has `name`.
pub fn has(list: &str, name: &str) -> bool {
    list.split_whitespace().contains(&name)
}

/// The stand-in that lacks what `path` names, if there is one.
pub fn find(tree: &Tree, within: Id, path: &Mention) -> Option<&'static StandIn> {
    STAND_INS.iter().find(|stand_in| {
        let root = tree.library(stand_in.name).filter(|root| tree.kept.contains(root));
        root.is_some_and(|root| match path.role {
            Role::Member => {
                has(stand_in.lacks_methods, path.name()) && is_iterator_method(tree, within, path)
            }
            Role::Call | Role::Macro(_) if path.segments.len() == 1 => {
                has(stand_in.lacks, path.name()) && comes_by_glob(tree, root, path.name())
            }
            _ => {
                path.segments.iter().any(|segment| segment == "Itertools")
                    && has(stand_in.lacks_methods, path.name())
            }
        })
    })
}

fn comes_by_glob(tree: &Tree, root: Id, name: &str) -> bool {
    let kept = || tree.kept.iter().map(|&id| &tree[id]);
    kept().any(|item| item.is_named("*") && item.imports(root))
        && !kept().any(|item| item.is_import() && item.is_named(name))
        && !is_declared(tree, "fn let mut !", name)
}

fn is_iterator_method(tree: &Tree, within: Id, path: &Mention) -> bool {
    let source = &tree[within].source;
    let is_called = source.text[path.start.end..].starts_with(['(', ':']);
    let has_other_owner = has(STD_METHODS, path.name()) || is_declared(tree, "fn", path.name());
    let before = source.tokens_in(&(tree[within].span.start..path.start.start));
    is_called && (!has_other_owner || follows_iterator(&before.iter().rev().collect_vec()))
}

/// Whether the tokens before a method, given last first, plainly make an iterator.
fn follows_iterator(backward: &[&Token]) -> bool {
    let [_dot, call @ ..] = backward else { return false };
    let arguments = paths::group_length(call);
    match call.get(arguments + 1..).filter(|_| arguments > 0) {
        Some([method, rest @ ..]) if has(ADAPTERS, &method.text) => {
            // `(0..n).map(..)` is an iterator, and `[a, b].map(..)` is not.
            let receiver = rest.get(1..).map(|rest| &rest[..paths::group_length(rest)]);
            let is_range =
                receiver.is_some_and(|group| group.iter().any(|token| token.text == ".."));
            follows_iterator(rest) || is_range && rest[1].text == ")"
        }
        Some([method, ..]) => has(ITERATORS, &method.text),
        _ => false,
    }
}

/// Whether the bundle has something of its own by that name, after one of `keywords`.
fn is_declared(tree: &Tree, keywords: &str, name: &str) -> bool {
    let mut pairs = tree.kept.iter().flat_map(|&id| tree[id].words().tuple_windows());
    pairs.any(|(before, word)| word == name && has(keywords, before))
}
