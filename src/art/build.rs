//! The build script: lists the files in `assets/art/` and `assets/sound/`, so that dropping one there is all it
//! takes to use it.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    list("assets/art", "png", "replacements.rs")?;
    list("assets/sound", "wav", "sounds.rs")
}

/// Writes a Rust slice of each file's name, in lower case and without its extension, and its bytes.
fn list(folder: &str, extension: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut entries = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join(folder))? {
        let path = entry?.path();
        if path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            entries.push(format!("({name:?}, include_bytes!({path:?})),"));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join(output), format!("&[{}]", entries.concat()))
}
