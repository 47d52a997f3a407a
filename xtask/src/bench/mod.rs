//! `cargo xtask bench`: times everything, and prints it as Markdown.

mod peers;

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use serde::Deserialize;

use crate::shell::{self, cargo, command, target_dir};
use crate::xvfb::Xvfb;
use crate::{install, web};

const SCREENS: &str =
    "pause map settings reward album pack lab lab/light-map lab/sheen lab/shadows lab/colour lab/sun lab/lights";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    /// The library's features, the solver and the generator
    Features,
    /// `check` and `shot`
    Commands,
    /// Every room, screen and lab page in a 1280x720 window
    Desktop,
    /// The same in Chromium at 390x844 with pixel ratio 3
    Browser,
    /// The peers' scenes, beside the peers; needs --peers
    Peers,
}

#[derive(clap::Args)]
pub struct Options {
    /// The parts to time; all of them by default
    parts: Vec<Part>,
    #[command(flatten)]
    peers: peers::Options,
}

/// A line of JSON from any of the timing programs.
#[derive(Default, Deserialize)]
struct Row {
    target: String,
    median_ms: f64,
    worst_ms: f64,
    opening_ms: Option<f64>,
    draw_calls: Option<f64>,
    allocations: Option<f64>,
    heap_mb: Option<f64>,
}

impl Row {
    fn print(&self, interface: &str) {
        let whole = |figure: Option<f64>| figure.map_or(String::new(), |figure| format!("{figure:.0}"));
        let rest = [self.opening_ms, self.draw_calls, self.allocations, self.heap_mb].map(whole).join(" | ");
        println!("| {} | {interface} | {:.1} | {:.1} | {rest} |", self.target, self.median_ms, self.worst_ms);
    }
}

pub fn run(options: &Options) -> Result<()> {
    let wants = |part| options.parts.is_empty() || options.parts.contains(&part);
    let xvfb = Xvfb::start()?;
    let on_display = |mut command: Command| {
        command.env("DISPLAY", xvfb.display());
        command
    };
    // Everything is built first, so that nothing is timed beside a compiler.
    shell::run(&mut cargo("build --release --bin nightglint --example scene --bench features"))?;
    if wants(Part::Browser) {
        install::ensure(&[install::CHROMIUM])?;
        install::node_packages()?;
        web::build()?;
    }
    let game = || on_display(command(built("nightglint")));
    let targets: Vec<_> =
        (1..=12).map(|room| format!("room/{room}")).chain(SCREENS.split(' ').map(String::from)).collect();

    if options.parts != [Part::Peers] {
        println!("| What | Where | Median ms | Worst ms | Opening ms | Draw calls | Allocations | Heap MB |");
        println!("|---|---|--:|--:|--:|--:|--:|--:|");
    }
    if wants(Part::Features) {
        print_rows(&shell::read(&mut on_display(cargo("bench --quiet --bench features")))?, "library")?;
    }
    if wants(Part::Commands) {
        time_commands(game)?;
    }
    for target in targets.iter().filter(|_| wants(Part::Desktop)) {
        print_rows(&shell::read(game().args(["bench", target, "--size", "1280x720"]))?, "desktop")?;
    }
    if wants(Part::Browser) {
        let lines = shell::read(command("node").arg("tests/browser/bench.js").args(&targets))?;
        let (start, rows) = lines.split_once('\n').unwrap_or_default();
        print_rows(rows, "Chromium")?;
        let start: serde_json::Value = serde_json::from_str(start)?;
        let median_ms = start["first_frame_ms"].as_f64().unwrap_or(f64::NAN);
        println!("| request to first frame | Chromium | {median_ms:.0} | | | | | |");
    }
    if wants(Part::Peers) {
        peers::compare(&options.peers, || on_display(command(built("examples/scene"))))?;
    }
    Ok(())
}

fn built(program: &str) -> PathBuf {
    target_dir().join("release").join(program)
}

fn print_rows(lines: &str, interface: &str) -> Result<()> {
    for line in lines.lines() {
        serde_json::from_str::<Row>(line)?.print(interface);
    }
    Ok(())
}

/// Sorts them.
fn median(figures: &mut [f64]) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

fn time_commands(game: impl Fn() -> Command) -> Result<()> {
    let picture = target_dir().join("bench.png");
    let lines = [
        "check assets/rooms/01-bedroom.toml",
        "check --generated 100 --seed 5",
        "shot room/1",
        "shot room/12 --size 3840x2160",
    ];
    for line in lines {
        let mut command = game();
        command.args(line.split(' '));
        if line.starts_with("shot") {
            command.arg("--out").arg(&picture);
        }
        let mut time = || {
            let start = Instant::now();
            anyhow::ensure!(command.output()?.status.success(), "`nightglint {line}` failed");
            Ok(start.elapsed().as_secs_f64() * 1000.0)
        };
        let mut runs = [time()?, time()?, time()?];
        Row { target: format!("`{line}`"), median_ms: median(&mut runs), worst_ms: runs[2], ..Row::default() }
            .print("command");
    }
    Ok(())
}
