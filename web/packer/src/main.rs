//! `bind MODULE FOLDER NAME` writes a module with its JavaScript, and `fonts FOLDER` the site's
//! fonts. Built from the lock file, the binder always has the version that the module needs.

use std::error::Error;
use std::path::Path;

fn bind(module: &str, folder: &str, name: &str) -> Result<(), Box<dyn Error>> {
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name(name)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}

/// The page's own letters. A browser has other fonts for the rest.
fn fonts(folder: &Path) -> Result<(), Box<dyn Error>> {
    let letters = (' '..='~').chain("\u{a0}¡¿«»·×áéíóúüñÁÉÍÓÚÑ–—‘’“”…".chars()).collect();
    for (name, data) in [("regular.ttf", notosans::REGULAR_TTF), ("bold.ttf", notosans::BOLD_TTF)] {
        let subset = font_subset::Font::opentype(data)?.subset(&letters)?;
        std::fs::write(folder.join(name), subset.to_opentype())?;
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", module, folder, name] => bind(module, folder, name),
        ["fonts", folder] => fonts(Path::new(folder)),
        _ => Err("usage: jaula-packer bind MODULE FOLDER NAME | fonts FOLDER".into()),
    }
}
