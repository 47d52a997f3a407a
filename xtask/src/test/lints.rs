//! The checks that read the code without running it.

use anyhow::Result;

use super::shaders;
use super::tally::Tally;
use crate::install::{self, GLSLANG};
use crate::shell::{self, cargo, command};
use crate::toolchain::{self, WASM};

pub fn run(tally: &mut Tally) -> Result<()> {
    install::ensure(&[GLSLANG])?;
    install::node_packages()?;
    let cargo = |arguments| shell::run(cargo(arguments).env("RUSTDOCFLAGS", "--deny warnings"));
    let node = |arguments: &str| shell::run(command("node").args(arguments.split(' ')));

    tally.check("rustfmt", || cargo("fmt --all --check"));
    tally.check("clippy", || cargo("clippy --workspace --all-targets -- --deny warnings"));
    tally.check("clippy, library alone", || cargo("clippy --lib --no-default-features -- --deny warnings"));
    tally.check("rustdoc", || cargo("doc --no-deps --lib --no-default-features"));
    tally
        .check("clippy, wasm", || shell::run(toolchain::cargo_for(WASM, "clippy")?.args(["--", "--deny", "warnings"])));
    tally.check("prettier", || {
        node("tests/node_modules/prettier/bin/prettier.cjs --print-width 120 --check {assets,tests}/**/*.{js,ts}")
    });
    tally.check("eslint", || {
        node("tests/node_modules/eslint/bin/eslint.js --config tests/eslint.config.js assets tests")
    });
    tally.check("tsc", || {
        let projects = ["tests", "tests/tsconfig.worker.json"];
        projects.iter().try_for_each(|project| node(&format!("tests/node_modules/typescript/bin/tsc -p {project}")))
    });
    tally.check("shaders", shaders::validate);
    Ok(())
}
