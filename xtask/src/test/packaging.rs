//! Checks that a release builds for other systems, and installs from its package.

use anyhow::{Context, Result};

use super::tally::Tally;
use crate::shell::{self, cargo, command};
use crate::toolchain;

pub fn run(tally: &mut Tally) {
    for (name, target) in [("check, Windows", "x86_64-pc-windows-msvc"), ("check, macOS", "aarch64-apple-darwin")] {
        tally.check(name, || shell::run(&mut toolchain::cargo_for(target, "check --locked --examples --bins")?));
    }
    tally.check("install from package", install_from_package);
}

fn install_from_package() -> Result<()> {
    // In the usual build folder, the packaged copy's build script would be taken for the project's own.
    // Cargo keeps an unpacked package out of the workspace only under a folder named `target`.
    let scratch = shell::target_dir().join("packaging/target");
    shell::run(cargo("package --locked --allow-dirty --package nightglint --target-dir").arg(&scratch))?;
    let id = shell::read(&mut cargo("pkgid nightglint"))?;
    let version = id.trim().rsplit(['#', '@']).next().context("cargo gave no version")?;
    let unpacked = scratch.join(format!("package/nightglint-{version}"));
    let installed = scratch.join("installed");
    shell::run(cargo("install --locked --force --path").arg(unpacked).arg("--root").arg(&installed))?;
    shell::run(command(installed.join("bin/nightglint")).args(["check", "--generated", "1"]).current_dir(&installed))
}
