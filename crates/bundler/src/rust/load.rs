//! Reads a crate and its libraries into a [`Tree`], following each `mod` to its file.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail};
use itertools::Itertools;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::Visit;

use super::paths::{self, Role};
use super::source::{Source, Span};
use super::tree::{Id, Item, Kind, SOLUTION, Tree};
use super::{manifest, stand_ins, syntax};

pub fn load(dir: &Path) -> Result<Tree> {
    let mut tree = Tree::default();
    tree.add_crate("", Source::read(&dir.join("src").join("main.rs"))?, dir)?;
    tree.add_dependencies(dir)?;
    Ok(tree)
}

impl Tree {
    fn add_dependencies(&mut self, dir: &Path) -> Result<()> {
        for manifest::Dependency { name, dir: folder } in manifest::dependencies(dir)? {
            if self.library(&name).is_some() {
                continue;
            }
            let file = match (&folder, stand_ins::find(&name)) {
                (Some(folder), _) => Source::read(&folder.join("src").join("lib.rs"))?,
                (None, Some(stand_in)) => Source::parse(name.clone(), stand_in.code)?,
                (None, None) => {
                    self.foreign.push(name);
                    continue;
                }
            };
            self.libraries.push(self.items.len());
            self.add_crate(&name, file, folder.as_deref().unwrap_or(dir))?;
            if let Some(folder) = folder {
                self.add_dependencies(&folder)?;
            }
        }
        Ok(())
    }

    fn add_crate(&mut self, name: &str, file: (Source, syn::File), dir: &Path) -> Result<()> {
        let source = Rc::new(file.0);
        let kind = Kind::Module(Some(source.clone()));
        let root = self.add(None, kind, vec![name.to_owned()], &source, 0..0);
        self.add_file(root, &source, &file.1, &dir.join("src"))
    }

    /// `dir` is where the files of the module's own modules are.
    fn add_file(
        &mut self,
        module: Id,
        source: &Rc<Source>,
        file: &syn::File,
        dir: &Path,
    ) -> Result<()> {
        if self.root(module) == SOLUTION {
            self.notes.extend(syntax::notes(source, file));
        }
        file.items.iter().try_for_each(|item| self.add_item(module, source, item, dir))
    }

    fn add_item(
        &mut self,
        module: Id,
        source: &Rc<Source>,
        item: &syn::Item,
        dir: &Path,
    ) -> Result<()> {
        if let syn::Item::Mod(inner) = item {
            return self.add_module(module, source, inner, dir);
        }
        let span = item.span().byte_range();
        if source.tokens_in(&span).is_empty() {
            return Ok(());
        }
        let (kind, names) = describe(item, source, &span);
        let id = self.add(Some(module), kind, names, source, span);
        for (word, span) in parts(item, source) {
            let part = self.add(Some(id), Kind::Part(word), Vec::new(), source, span);
            self.scan(part);
        }
        let mut inner = InnerModules(Vec::new());
        inner.visit_item(item);
        inner.0.iter().try_for_each(|inner| self.add_module(module, source, inner, dir))?;
        self.scan(id);
        Ok(())
    }

    fn add_module(
        &mut self,
        parent: Id,
        source: &Rc<Source>,
        module: &syn::ItemMod,
        dir: &Path,
    ) -> Result<()> {
        if source.conditional.leaves_out(module.mod_token.span.byte_range().start) {
            return Ok(());
        }
        let (name, span) = (module.ident.unraw().to_string(), module.span().byte_range());
        let id = self.add(Some(parent), Kind::Module(None), vec![name.clone()], source, span);
        let dir = dir.join(&name);
        if let Some((_, items)) = &module.content {
            return items.iter().try_for_each(|item| self.add_item(id, source, item, &dir));
        }
        if self[id].words().tuple_windows().any(|(name, next)| name == "path" && next == "=") {
            bail!("{}: `#[path]` is not supported: call the file {name}.rs", self[id].place());
        }
        let candidates: [PathBuf; 2] = [dir.with_extension("rs"), dir.join("mod.rs")];
        let Some(path) = candidates.iter().find(|path| path.is_file()) else {
            bail!("{}: there is no file for `mod {name}`", self[id].place());
        };
        let (source, file) = Source::read(path)?;
        let source = Rc::new(source);
        self.items[id].kind = Kind::Module(Some(source.clone()));
        self.add_file(id, &source, &file, &dir)
    }

    fn add(
        &mut self,
        parent: Option<Id>,
        kind: Kind,
        names: Vec<String>,
        source: &Rc<Source>,
        span: Span,
    ) -> Id {
        let (id, source) = (self.items.len(), source.clone());
        let (children, mentions) = (Vec::new(), Vec::new());
        self.items.push(Item { kind, names, parent, children, source, span, mentions });
        if let Some(parent) = parent {
            self.items[parent].children.push(id);
        }
        id
    }

    /// Finds the paths in an item's own text. Its imports count for the whole module.
    fn scan(&mut self, id: Id) {
        let (source, span) = (self[id].source.clone(), self[id].span.clone());
        let in_part = |at| self[id].children.iter().any(|&part| self[part].span.contains(&at));
        let tokens = source.tokens_in(&span).iter();
        let tokens = tokens.filter(|token| !token.is_doc() && !in_part(token.span.start));
        for mention in paths::mentions(&tokens.collect_vec()) {
            if let Role::Import(name) = &mention.role {
                let (kind, names) =
                    (Kind::Import { owner: id, targets: Default::default() }, vec![name.clone()]);
                let import = self.add(Some(self.scope(id)), kind, names, &source, span.clone());
                self.items[import].mentions.push(mention.clone());
            }
            self.items[id].mentions.push(mention);
        }
    }
}

fn describe(item: &syn::Item, source: &Source, span: &Span) -> (Kind, Vec<String>) {
    use syn::Item::*;
    let name = |ident: &syn::Ident| ident.unraw().to_string();
    let (kind, ident) = match item {
        Const(item) => (Kind::Other, &item.ident),
        Enum(item) => (Kind::Other, &item.ident),
        Fn(item) => (Kind::Function, &item.sig.ident),
        Static(item) => (Kind::Other, &item.ident),
        Struct(item) => (Kind::Other, &item.ident),
        Type(item) => (Kind::Other, &item.ident),
        Union(item) => (Kind::Other, &item.ident),
        Trait(item) => (
            Kind::Trait { methods: methods(item).map(|m| name(&m.sig.ident)).collect() },
            &item.ident,
        ),
        Macro(syn::ItemMacro { ident: Some(ident), attrs, .. }) => {
            let exported = attrs.iter().any(|attribute| attribute.path().is_ident("macro_export"));
            (Kind::Macro { exported }, ident)
        }
        Impl(item) => {
            return (Kind::Impl { header_end: item.self_ty.span().byte_range().end }, Vec::new());
        }
        Use(_) => return (Kind::Use, Vec::new()),
        _ => {
            let words = source.tokens_in(span).iter().filter(|token| token.is_word());
            let words = words.map(|token| token.text.clone()).collect_vec();
            // `thread_local!` shows what it declares. Any other macro might declare any of its words.
            let statics = words.windows(2).filter(|pair| pair[0] == "static");
            return match words.iter().any(|word| word == "thread_local") {
                true => (Kind::Other, statics.map(|pair| pair[1].clone()).collect()),
                false => (Kind::Expansion, words),
            };
        }
    };
    (kind, vec![name(ident)])
}

fn methods(item: &syn::ItemTrait) -> impl Iterator<Item = &syn::TraitItemFn> {
    item.items.iter().filter_map(|item| match item {
        syn::TraitItem::Fn(method) => Some(method),
        _ => None,
    })
}

/// The pieces that an item can do without, each with the word that calls for it.
fn parts(item: &syn::Item, source: &Source) -> Vec<(String, Span)> {
    match item {
        syn::Item::Trait(item) => methods(item)
            .filter(|method| method.default.is_some())
            .map(|method| (method.sig.ident.unraw().to_string(), method.span().byte_range()))
            .collect(),
        syn::Item::Macro(item) => stand_ins::optional_rules(&item.mac, source),
        _ => Vec::new(),
    }
}

/// The modules that are declared inside a function.
struct InnerModules<'a>(Vec<&'a syn::ItemMod>);

impl<'a> Visit<'a> for InnerModules<'a> {
    fn visit_item_mod(&mut self, module: &'a syn::ItemMod) {
        self.0.push(module);
    }
}
