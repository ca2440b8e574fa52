//! No file of `formats` depends on itself through others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Module = Vec<String>;

fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let child = [&module[..], std::slice::from_ref(&name)].concat();
        match name.as_str() {
            "tests" => {}
            _ if path.is_dir() => sources(&path, &child, found),
            _ => {
                let text = std::fs::read_to_string(path).unwrap();
                let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
                let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
                found.insert(if name == "mod" { module.clone() } else { child }, lines.collect());
            }
        }
    }
}

/// Every path that `code` spells out, with the braces of its `use` lines multiplied out.
fn paths(code: &str) -> Vec<Vec<&str>> {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:".contains(c);
    let plain =
        code.split(|c| !is_in_path(c)).filter(|word| word.contains("::") && !word.ends_with("::"));
    let braced = code.match_indices("::{").flat_map(|(at, _)| {
        let start = code[..at].rsplit(|c| !is_in_path(c)).next().unwrap();
        let names = code[at + 3..].split('}').next().unwrap().split(',');
        names.map(move |name| start.split("::").chain([name.trim()]).collect())
    });
    plain.map(|path| path.split("::").collect()).chain(braced).collect()
}

/// The file that `path`, written in `module`, leads into.
fn resolve(module: &Module, path: &[&str], files: &BTreeMap<Module, String>) -> Option<Module> {
    let ups = path.iter().take_while(|&&part| part == "super").count();
    let (mut target, rest) = match path {
        ["crate", "formats", rest @ ..] => (Vec::new(), rest),
        ["crate", "Format" | "Reader", ..] => (Vec::new(), &path[..0]),
        ["crate", ..] => return None,
        _ => (module[..module.len() - ups].to_vec(), &path[ups..]),
    };
    for part in rest {
        target.push(part.to_string());
        if !files.contains_key(&target) {
            target.pop();
            break;
        }
    }
    Some(target).filter(|target| target != module)
}

#[test]
fn no_file_imports_itself_in_a_circle() {
    let mut files = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/formats"), &Vec::new(), &mut files);
    let imports = |(module, code): (&Module, &String)| {
        let targets = paths(code).into_iter().filter_map(|path| resolve(module, &path, &files));
        (module.clone(), targets.collect::<BTreeSet<_>>())
    };
    let mut left: BTreeMap<Module, BTreeSet<Module>> = files.iter().map(imports).collect();
    let known = &left[&vec!["known".to_owned()]];
    assert!(known.len() > 20, "the list of formats imports only {known:?}");
    // What cannot be peeled off, from the files that import nothing upwards, is on a circle.
    while let Some(leaf) =
        left.iter().find(|(_, targets)| targets.iter().all(|t| !left.contains_key(t)))
    {
        left.remove(&leaf.0.clone());
    }
    assert!(left.is_empty(), "{:?}", left.keys());
}
