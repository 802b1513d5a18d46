//! Refuses, by name and place, what would make a broken file.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::gaps::{self, has};
use super::paths::{Mention, Role};
use super::source::Source;
use super::stand_ins::{self, StandIn};
use super::tree::{Id, Kind, SOLUTION, Tree};

/// Macros that read the machine where the code is compiled.
const LOCAL_MACROS: &str = "env include include_bytes include_str";

const STD_CRATES: &str = "alloc core std";

pub fn check(tree: &Tree) -> Result<()> {
    forbidden_lint(&tree[SOLUTION].source)?;
    for &id in &tree.kept {
        let item = &tree[id];
        if let Some(cause) = extern_crate(tree, id).or_else(|| name_clash(tree, id)) {
            bail!("{}: {cause}", item.place());
        }
        for path in &item.mentions {
            let checks = [local_macro, other_crate, broken_path, gap_in_stand_in];
            if let Some(cause) = checks.iter().find_map(|check| check(tree, id, path)) {
                bail!("{}: {cause}", item.source.place(path.start.start));
            }
        }
    }
    Ok(())
}

/// The libraries allow unused code, and nothing may allow what the crate forbids.
fn forbidden_lint(main: &Source) -> Result<()> {
    for (bang, _, word, rest) in main.tokens.iter().tuple_windows() {
        if bang.text == "!" && word.text == "forbid" {
            let lints = main.text[rest.span.start..].split(')').next().unwrap_or("");
            let cause = "a bundle cannot `forbid` unused code: `deny` it";
            ensure!(
                !lints.contains("unused") && !lints.contains("dead_code"),
                "{}: {cause}",
                main.place(word.span.start)
            );
        }
    }
    Ok(())
}

fn extern_crate(tree: &Tree, id: Id) -> Option<String> {
    let words = tree[id].words().filter(|_| !tree[id].is_module());
    let mut names = words.tuple_windows().filter(|&(a, b, _)| (a, b) == ("extern", "crate"));
    // It works only at the root of a crate, which a library no longer is.
    let (.., name) =
        names.find(|(.., name)| !has(STD_CRATES, name) || tree.root(id) != SOLUTION)?;
    Some(format!("`extern crate {name}` is not supported: import what you need with `use`"))
}

fn name_clash(tree: &Tree, id: Id) -> Option<String> {
    let name = tree[id].names.first().filter(|_| tree[id].parent == Some(SOLUTION))?;
    let mut bundled = tree.kept.iter().copied().filter(|&id| tree.root(id) != SOLUTION);
    let clashes = match tree[id].kind {
        // The libraries come last, so they would get this macro in place of the one that they mean.
        Kind::Macro { .. } => bundled.any(|id| {
            let calls = |path: &Mention| {
                matches!(path.role, Role::Macro(_)) && path.segments == [name.as_str()]
            };
            tree[id].mentions.iter().any(calls) || tree.exported_name(id).as_ref() == Some(name)
        }),
        Kind::Function | Kind::Expansion => false,
        Kind::Import { .. } if tree.library(name).is_some_and(|root| tree[id].imports(root)) => {
            return Some(format!("in a bundle `{name}` is there already: do not import that name"));
        }
        _ => bundled.any(|id| tree.crate_name(id) == name),
    };
    clashes.then(|| format!("the bundled libraries need the name `{name}`: rename or remove this"))
}

fn local_macro(_: &Tree, _: Id, path: &Mention) -> Option<String> {
    (matches!(path.role, Role::Macro(_)) && has(LOCAL_MACROS, path.name()))
        .then(|| format!("`{}!` is not supported: a judge has only the one file", path.name()))
}

fn other_crate(tree: &Tree, within: Id, path: &Mention) -> Option<String> {
    let first = &path.segments[0];
    let is_dependency = tree.foreign.contains(first);
    // Cargo would refuse an undeclared crate too, but the proof may be skipped.
    let is_undeclared = || {
        matches!(path.role, Role::Import(_))
            && first.starts_with(char::is_lowercase)
            && !has(STD_CRATES, first)
            && !tree.look_up(tree.scope(within), first, &mut Default::default())
    };
    let is_crate = path.may_start_with_module()
        && (is_dependency || is_undeclared())
        && !tree.meaning_up_to(within, path, 1).targets.iter().any(|&id| tree[id].is_module());
    is_crate.then(|| match stand_ins::find(first) {
        Some(_) => format!("the crate `{first}` is not among the dependencies in Cargo.toml"),
        None => format!("the crate `{first}` is not supported: a judge has only `std`"),
    })
}

fn broken_path(tree: &Tree, within: Id, path: &Mention) -> Option<String> {
    let meaning = tree.meaning(within, path);
    // A macro's `$module` stands for every module, and most of them will not have the name.
    let is_wild = path.segments.iter().any(|name| name.starts_with('$') && name != "$crate");
    (meaning.is_broken && !is_wild).then(|| {
        let path = path.segments.join("::");
        match meaning.route.iter().find_map(|&id| stand_ins::find(tree.crate_name(id))) {
            Some(stand_in) => unsupported(&path, stand_in),
            None => format!("cannot find `{path}`"),
        }
    })
}

fn gap_in_stand_in(tree: &Tree, within: Id, path: &Mention) -> Option<String> {
    gaps::find(tree, within, path).map(|stand_in| unsupported(path.name(), stand_in))
}

fn unsupported(name: &str, stand_in: &StandIn) -> String {
    let page = "crates/bundler/README.md";
    format!("`{name}` is not supported: {page} lists what a submission has of {}", stand_in.name)
}
