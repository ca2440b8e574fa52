//! Dependencies point down the table of `docs/architecture.md`, and so make no circle.

use std::collections::BTreeMap;
use std::path::Path;

/// From the bottom up.
const LAYERS: &str = "message error control random model text step cleanup logic search vision \
                      formats assignment play diagnose explain generate scene render api serve cli";

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The code of a file or folder, without tests and comments.
fn code(path: &Path) -> String {
    if ["tests", "weights"].iter().any(|name| path.file_stem().unwrap() == *name) {
        return String::new();
    }
    if path.is_dir() {
        return path.read_dir().unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
    lines.filter(|line| !line.trim_start().starts_with("//")).collect()
}

#[test]
fn no_module_imports_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let ranks: BTreeMap<&str, usize> = words(LAYERS).zip(0..).collect();
    let root = code(&source.join("lib.rs"));
    let mut homes: BTreeMap<&str, &str> = ranks.keys().map(|&name| (name, name)).collect();
    for export in root.split("pub use ").skip(1) {
        let (module, names) = export.split(';').next().unwrap().split_once("::").unwrap();
        homes.extend(words(names).map(|name| (name, module)));
    }
    for (module, rank) in &ranks {
        let folder = source.join(module);
        let text = code(&if folder.is_dir() { folder } else { folder.with_extension("rs") });
        for path in text.split("crate::").skip(1) {
            let end = if path.starts_with('{') {
                path.find('}')
            } else {
                path.find([':', ';', '(', ' '])
            };
            for name in words(&path[..end.unwrap()]).filter(|name| homes.contains_key(name)) {
                assert!(ranks[homes[name]] <= *rank, "{module} imports {name}");
            }
        }
    }
}
