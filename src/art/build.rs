//! The build script: lists the PNG files in `assets/art/`, so that dropping one there is all it takes to use it.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/art");
    let mut entries = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join("assets/art"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            entries.push(format!("({name:?}, include_bytes!({path:?})),"));
        }
    }
    entries.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("replacements.rs"), format!("&[{}]", entries.concat()))
}
