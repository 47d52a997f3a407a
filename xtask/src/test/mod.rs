//! `cargo xtask test`: every lint and test, under one private display.

mod lints;
mod packaging;
mod shaders;
mod tally;

use std::process::Command;

use anyhow::{Result, ensure};

use crate::install::{self, CHROMIUM, FIREFOX, XDOTOOL};
use crate::shell::{self, cargo, command, root};
use crate::web;
use crate::xvfb::Xvfb;
use tally::Tally;

/// The most that all of `dist/` may be, gzipped, in bytes.
const SITE_BUDGET: usize = 650_000;

/// The programs that `tests/driver` runs.
const BUILD_FOR_DRIVER: &str = "build --bin nightglint --example solution";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// rustfmt, clippy, rustdoc, eslint, tsc and the shader validator
    Lints,
    /// Everything that `cargo test` runs: rules, screens, pictures and doc examples
    Rust,
    /// The real game in a real window, played with xdotool
    Desktop,
    /// The site in Chromium
    Browser,
    /// The core of the browser tests in Firefox (only when named)
    Firefox,
    /// `cargo check` for Windows and macOS, and an install from the package (only when named)
    Packaging,
    /// An hour of game time on desktop and web, watching memory (only when named)
    Soak,
}

#[derive(clap::Args)]
pub struct Options {
    /// The parts to run
    #[arg(value_enum, default_values = ["lints", "rust", "desktop", "browser"])]
    parts: Vec<Part>,
}

pub fn run(options: &Options) -> Result<()> {
    // Other systems show the test windows on their own screen.
    let xvfb = cfg!(target_os = "linux").then(Xvfb::start).transpose()?;
    let mut tally = Tally::new(xvfb.as_ref().map(Xvfb::display));
    for part in &options.parts {
        match part {
            Part::Lints => lints::run(&mut tally)?,
            Part::Rust => tally.tests("Rust tests", &mut cargo("test --no-fail-fast")),
            Part::Desktop if xvfb.is_none() => tally.skip("desktop tests", "they drive an X11 window"),
            Part::Desktop => {
                prepare_desktop()?;
                tally.tests("desktop tests", &mut node_tests("tests/desktop", ".test.js")?);
            }
            Part::Browser => {
                let size = prepare_browser(CHROMIUM)?;
                tally.check("site size", || {
                    ensure!(size <= SITE_BUDGET, "dist/ is {size} bytes gzipped, over its budget of {SITE_BUDGET}");
                    Ok(())
                });
                tally.tests("browser tests", &mut node_tests("tests/browser", ".test.js")?);
            }
            Part::Firefox => {
                prepare_browser(FIREFOX)?;
                tally.tests(
                    "Firefox tests",
                    node_tests("tests/browser", "core.test.js")?.env("BROWSER_KIND", "firefox"),
                );
            }
            Part::Packaging => packaging::run(&mut tally),
            Part::Soak => {
                install::ensure(&[install::Need::Program { name: "faketime", package: "faketime" }])?;
                prepare_desktop()?;
                prepare_browser(CHROMIUM)?;
                tally.tests("soak", &mut node_tests("tests/browser", "soak.js")?);
            }
        }
    }
    tally.finish()
}

fn prepare_desktop() -> Result<()> {
    install::ensure(&[XDOTOOL])?;
    install::node_packages()?;
    shell::run(&mut cargo(BUILD_FOR_DRIVER))
}

/// Returns the site's gzipped size.
fn prepare_browser(browser: install::Need) -> Result<usize> {
    install::ensure(&[browser])?;
    install::node_packages()?;
    // The browser's pictures and rooms are held against the desktop's.
    shell::run(&mut cargo(BUILD_FOR_DRIVER))?;
    web::build()
}

/// Runs the files one after another: each keeps two cores busy with software GL.
fn node_tests(folder: &str, ending: &str) -> Result<Command> {
    let files = shell::files_under(&root().join(folder))?;
    let mut node = command("node");
    node.args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
        .args(files.iter().filter(|file| file.to_string_lossy().ends_with(ending)))
        .env("NIGHTGLINT_BUILD", shell::target_dir());
    Ok(node)
}
