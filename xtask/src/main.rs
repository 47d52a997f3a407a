//! The project's commands: `cargo xtask --help`.

mod bench;
mod font;
mod install;
mod pictures;
mod serve;
mod shell;
mod test;
mod toolchain;
mod web;
mod xvfb;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Builds, tests and measures Nightglint")]
enum Task {
    /// Runs the lints and every test, installing what they need
    Test(test::Options),
    /// Builds the static site in dist/
    Web,
    /// Builds the site and serves it to a phone on the same network
    Serve(serve::Options),
    /// Times everything, and prints one table
    Bench(bench::Options),
    /// Remakes the pictures in the README and docs
    Pictures(pictures::Options),
    /// Remakes the font's subset from the game's texts
    Font(font::Options),
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Test(options) => test::run(&options),
        Task::Web => web::build().map(drop),
        Task::Serve(options) => serve::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Pictures(options) => pictures::run(&options),
        Task::Font(options) => font::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
