//! Finds, or installs, a Rust that has the standard library of another target.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{self, command};

pub const WASM: &str = "wasm32-unknown-unknown";
/// conda-forge has other targets' libraries for this version.
const CONDA_RUST: &str = "1.96.0";

/// `cargo` with these arguments and `--target`. It takes the library already installed, else conda-forge's
/// through micromamba, else rustup's.
pub fn cargo_for(target: &str, subcommand: &str) -> Result<Command> {
    let arguments = format!("{subcommand} --target {target}");
    let sysroot = PathBuf::from(shell::read(command("rustc").args(["--print", "sysroot"]))?.trim());
    if has_library(&sysroot, target) {
        return Ok(shell::cargo(&arguments));
    }

    let prefix = dirs::cache_dir().context("there is no cache folder to install Rust in")?.join("nightglint/rust-wasm");
    if !has_library(&prefix, target) {
        let Ok(micromamba) = which::which("micromamba") else {
            println!("Installing with rustup: Rust's standard library for {target}");
            shell::run(command("rustup").args(["target", "add", target]))?;
            return Ok(shell::cargo(&arguments));
        };
        println!("Installing with micromamba, into {}: Rust {CONDA_RUST} for {target}", prefix.display());
        shell::run(
            command(micromamba)
                .arg(if prefix.join("conda-meta").exists() { "install" } else { "create" })
                .args(["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
                .arg(&prefix)
                .args([format!("rust={CONDA_RUST}"), format!("rust-std-{target}={CONDA_RUST}")]),
        )?;
    }

    let bin = prefix.join("bin");
    let path = std::env::var_os("PATH").unwrap_or_default();
    let mut cargo = command(bin.join("cargo"));
    cargo
        .args(arguments.split_whitespace())
        .env("PATH", std::env::join_paths(std::iter::once(bin.clone()).chain(std::env::split_paths(&path)))?)
        .env("RUSTC", bin.join("rustc"))
        // Two compilers in one build folder would keep rebuilding each other's build scripts.
        .env("CARGO_TARGET_DIR", shell::target_dir().join("conda"))
        // `cargo run` points these at the other toolchain, where `cargo clippy` would also be found first.
        .env("CARGO", bin.join("cargo"))
        .env_remove("LD_LIBRARY_PATH");
    Ok(cargo)
}

fn has_library(sysroot: &Path, target: &str) -> bool {
    sysroot.join("lib/rustlib").join(target).join("lib").exists()
}
