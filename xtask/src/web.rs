//! `cargo xtask web`: the static site.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cargo_metadata::{Message, Metadata};
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::shell::{self, root};
use crate::toolchain::{self, WASM};

/// Stands for the build's name, in file names and in the two templates.
const BUILD: &str = "{{build}}";
const PAGE: &str = "index.html";
const WORKER: &str = "service-worker.js";
/// The one script that is not a module.
const LOADER: &str = "gl.js";

pub fn dist() -> PathBuf {
    root().join("dist")
}

/// Builds `dist/`, and returns its gzipped size in bytes.
pub fn build() -> Result<usize> {
    let site = name_build(gather(&compile()?)?)?;
    if dist().exists() {
        fs::remove_dir_all(dist()).context("cannot clear dist/")?;
    }
    let mut total = 0;
    for (name, bytes) in &site {
        let path = dist().join(name);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        total += GzEncoder::new(&bytes[..], Compression::best()).read_to_end(&mut Vec::new())?;
    }
    println!("Built dist/: {} files, {} KB gzipped", site.len(), total.div_ceil(1000));
    Ok(total)
}

fn compile() -> Result<PathBuf> {
    let build = "rustc --profile web --bin nightglint --message-format json-render-diagnostics";
    // The linker otherwise pads every address and call to five bytes.
    let compact = ["--", "-C", "link-arg=--compress-relocations"];
    let messages = shell::read(toolchain::cargo_for(WASM, build)?.args(compact))?;
    let wasm = Message::parse_stream(messages.as_bytes()).find_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
        _ => None,
    });
    Ok(wasm.context("cargo built no wasm")?.into())
}

/// The site's files, by their paths in it.
fn gather(wasm: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let web = root().join("assets/web");
    let mut sources = vec![
        (PAGE.to_owned(), root().join(PAGE)),
        ("font-licence.txt".to_owned(), root().join("assets/font/OFL.txt")),
        (format!("nightglint-{BUILD}.wasm"), wasm.to_owned()),
        (format!("scripts-{BUILD}/{LOADER}"), miniquad_folder()?.join("js").join(LOADER)),
    ];
    for name in [WORKER, "manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"] {
        sources.push((name.to_owned(), web.join(name)));
    }
    for script in shell::files_under(&web.join("scripts"))? {
        sources.push((format!("scripts-{BUILD}/{}", script.file_name().unwrap_or_default().display()), script));
    }
    let read = |(name, path): (String, PathBuf)| {
        Ok((name, fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?))
    };
    sources.into_iter().map(read).collect()
}

/// Names the build after its contents, and fills that name and the lists of files in.
fn name_build(files: BTreeMap<String, Vec<u8>>) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let build = format!("{:016x}", hasher.finish());

    let is_template = |name: &str| [PAGE, WORKER].contains(&name);
    let cached = files.keys().map(String::as_str).filter(|name| !is_template(name)).collect::<Vec<_>>().join(" ");
    let modules = files.keys().filter(|name| name.starts_with("scripts-") && !name.ends_with(LOADER));
    let preloads: String = modules.map(|name| format!(r#"<link rel="modulepreload" href="{name}" />"#)).collect();
    let fill = |text: &str| {
        text.replace("{{files}}", &cached).replace("{{module preloads}}", &preloads).replace(BUILD, &build)
    };
    let finish = |(name, bytes): (String, Vec<u8>)| {
        Ok((fill(&name), if is_template(&name) { fill(str::from_utf8(&bytes)?).into_bytes() } else { bytes }))
    };
    files.into_iter().map(finish).collect()
}

/// The loader must be the one that came with the miniquad in the wasm.
fn miniquad_folder() -> Result<PathBuf> {
    let json = shell::read(&mut shell::cargo(&format!("metadata --format-version 1 --filter-platform {WASM}")))?;
    let metadata: Metadata = serde_json::from_str(&json)?;
    let miniquad = metadata.packages.into_iter().find(|package| package.name == "miniquad");
    Ok(miniquad.context("the game does not depend on miniquad")?.manifest_path.with_file_name("").into())
}
