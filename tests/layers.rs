//! The layers of `src/game` import only downwards, and no mode imports another.

use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the bottom up. Folders on one line may not import each other, nor may those in `modes`.
const LAYERS: [&[&str]; 12] = [
    &["platform"],
    &["core"],
    &["player"],
    &["ui"],
    &["input"],
    &["board"],
    &["ai_opponent", "audio"],
    &["hud"],
    &["explaining", "menus"],
    &["lifecycle"],
    &["modes"],
    &["kiosk"],
];
/// They put the plugins together, as `game/mod.rs` does.
const ASSEMBLY: [&str; 2] = ["cli", "entry"];
/// The tests and tools, which stand above the whole game.
const OUTSIDERS: [&str; 2] = ["harness", "dev"];

/// From the crate's root.
type ModulePath = Vec<String>;

fn height(path: &[String]) -> usize {
    match path {
        [first, ..] if OUTSIDERS.contains(&first.as_str()) => LAYERS.len() + 2,
        [game, rest @ ..] if game == "game" => {
            let is_here = |layer: &&[&str]| rest.first().is_some_and(|it| layer.contains(&&**it));
            1 + LAYERS.iter().position(is_here).unwrap_or(LAYERS.len())
        }
        _ => 0,
    }
}

fn may_import(from: &[String], to: &[String]) -> bool {
    let is_layer = (1..=LAYERS.len()).contains(&height(from));
    let in_a_mode = from.len() > 2 && from[1] == "modes";
    let folder = if in_a_mode { 3 } else { 2 };
    match height(to).cmp(&height(from)) {
        std::cmp::Ordering::Equal if is_layer => to.starts_with(&from[..folder]),
        order => order.is_le(),
    }
}

/// Every path in `code` that begins with `crate` or `super`: in imports, expressions or macros.
fn paths_in(code: TokenStream, module: &[String], found: &mut Vec<ModulePath>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let before = |back: usize| index.checked_sub(back).map(|at| tokens[at].to_string());
        match token {
            TokenTree::Ident(word) if word == "crate" || word == "super" => {
                let continues = [before(1), before(2)] == [":", ":"].map(|it| Some(it.into()));
                // A lone one is a visibility.
                if !continues && index + 1 < tokens.len() {
                    follow(&tokens[index..], module.to_vec(), found);
                }
            }
            TokenTree::Group(group) => {
                let inner = before(1).filter(|_| before(2).as_deref() == Some("mod"));
                let module = Vec::from_iter(module.iter().cloned().chain(inner));
                paths_in(group.stream(), &module, found);
            }
            _ => {}
        }
    }
}

fn follow(tokens: &[TokenTree], mut path: ModulePath, found: &mut Vec<ModulePath>) {
    let is = |token: &TokenTree, text: &str| token.to_string() == text;
    match tokens.first() {
        Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Brace => {
            let inside = Vec::from_iter(group.stream());
            let branches = inside
                .split(|token| is(token, ","))
                .filter(|it| !it.is_empty());
            return branches.for_each(|branch| follow(branch, path.clone(), found));
        }
        Some(word) if is(word, "crate") => path.clear(),
        Some(word) if is(word, "super") => _ = path.pop(),
        Some(TokenTree::Ident(word)) if word != "self" => path.push(word.to_string()),
        _ => {}
    }
    match tokens {
        [_, one, two, rest @ ..] if is(one, ":") && is(two, ":") => follow(rest, path, found),
        _ => found.push(path),
    }
}

/// `file` is relative to `src`.
fn faults(file: &Path, code: &str) -> Vec<String> {
    let stem = file.with_extension("");
    let names = stem.iter().map(|name| name.to_string_lossy().into_owned());
    let module = Vec::from_iter(names.filter(|name| name != "mod"));
    let mut paths = Vec::new();
    paths_in(code.parse().unwrap(), &module, &mut paths);
    paths.retain(|path| !may_import(&module, path));
    let describe = |path: &ModulePath| format!("{} uses {}", file.display(), path.join("::"));
    paths.iter().map(describe).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_in(&path)
            } else {
                vec![path]
            }
        })
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

#[test]
fn imports_run_down_the_layers() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut all = Vec::new();
    for path in files_in(&source) {
        let file = path.strip_prefix(&source).unwrap();
        if let Ok(inside) = file.strip_prefix("game") {
            let name = Path::new(inside.iter().next().unwrap()).with_extension("");
            let known = [&LAYERS.concat()[..], &ASSEMBLY, &["mod"]].concat();
            assert!(
                known.contains(&name.to_str().unwrap()),
                "{file:?} is in no layer"
            );
        }
        all.extend(faults(file, &std::fs::read_to_string(&path).unwrap()));
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
fn each_way_of_reaching_up_or_across_is_caught() {
    for (file, code, expected) in [
        (
            "game/ui/text.rs",
            "use crate::game::{core::Mode, hud::{Notes, Scene}};",
            2,
        ),
        (
            "game/core/mod.rs",
            "fn f() { vec![super::kiosk::open()]; }",
            1,
        ),
        (
            "game/modes/play/pause.rs",
            "use super::super::replay::REPLAY;",
            1,
        ),
        ("game/modes/play/pause.rs", "use super::super::*;", 1),
        (
            "game/audio/mod.rs",
            "use crate::game::ai_opponent::Computer;",
            1,
        ),
        (
            "game/kiosk/mod.rs",
            "use super::{add_game, cli::Flags, modes::play};",
            2,
        ),
        ("game/mod.rs", "use crate::harness::Robot;", 1),
        ("rules/game.rs", "use crate::game::core::Mode;", 1),
        (
            "game/ui/mod.rs",
            "pub(super) fn f() {} mod tests { use super::*; }",
            0,
        ),
    ] {
        assert_eq!(
            faults(Path::new(file), code).len(),
            expected,
            "{file}: {code}"
        );
    }
}
