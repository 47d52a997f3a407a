//! Runs each step, whatever became of the last, and keeps count.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

pub struct Tally<'a> {
    display: Option<&'a str>,
    began: Instant,
    lines: Vec<String>,
    tests: Counts,
    failed_steps: Vec<&'static str>,
}

#[derive(Clone, Copy, Default)]
struct Counts {
    passed: usize,
    failed: usize,
    skipped: usize,
}

impl<'a> Tally<'a> {
    pub fn new(display: Option<&'a str>) -> Self {
        Self { display, began: Instant::now(), lines: Vec::new(), tests: Counts::default(), failed_steps: Vec::new() }
    }

    /// A step that passes or fails as a whole. It is not counted as a test.
    pub fn check(&mut self, name: &'static str, step: impl FnOnce() -> Result<()>) {
        self.step(name, || (step(), String::new()));
    }

    /// A test runner whose summary lines are counted.
    pub fn tests(&mut self, name: &'static str, runner: &mut Command) {
        runner.envs(self.display.map(|display| ("DISPLAY", display)));
        let mut counts = Counts::default();
        self.step(name, || (counts.follow(runner), counts.to_string()));
        self.tests.passed += counts.passed;
        self.tests.failed += counts.failed;
        self.tests.skipped += counts.skipped;
    }

    pub fn skip(&mut self, name: &str, reason: &str) {
        self.lines.push(format!("{name:<24} not run: {reason}"));
    }

    pub fn finish(self) -> Result<()> {
        println!("\n{}", self.lines.join("\n"));
        println!("\nTests: {}, in {} s", self.tests, self.began.elapsed().as_secs());
        ensure!(self.failed_steps.is_empty(), "failed: {}", self.failed_steps.join(", "));
        Ok(())
    }

    fn step(&mut self, name: &'static str, step: impl FnOnce() -> (Result<()>, String)) {
        println!("\n== {name}");
        let began = Instant::now();
        let (outcome, detail) = step();
        if let Err(error) = &outcome {
            eprintln!("error: {error:#}");
            self.failed_steps.push(name);
        }
        let verdict = if outcome.is_ok() { "ok" } else { "FAILED" };
        self.lines.push(format!("{name:<24} {verdict:<6} {:>4} s  {detail}", began.elapsed().as_secs()));
    }
}

impl Counts {
    /// Shows a runner's output as it comes, and counts it.
    fn follow(&mut self, runner: &mut Command) -> Result<()> {
        let mut child = runner.stdout(Stdio::piped()).spawn().context("cannot start the test runner")?;
        for line in BufReader::new(child.stdout.take().expect("stdout is piped")).split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            println!("{line}");
            self.read(&line);
        }
        let status = child.wait()?;
        ensure!(status.success() && self.failed == 0, "the test runner failed ({status})");
        ensure!(self.passed > 0, "no test ran");
        Ok(())
    }

    /// Rust ends with `test result: ok. 3 passed; 0 failed; 1 ignored; ...`, and Node with lines like `ℹ pass 3`.
    fn read(&mut self, line: &str) {
        let words: Vec<_> = line.split([' ', ';']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["test", "result:", _, ref counts @ ..] => {
                counts.chunks_exact(2).for_each(|pair| self.add(pair[1], pair[0]))
            }
            ["ℹ", kind, number] => self.add(kind, number),
            _ => {}
        }
    }

    fn add(&mut self, kind: &str, number: &str) {
        let count = match kind {
            "passed" | "pass" => &mut self.passed,
            "failed" | "fail" | "cancelled" => &mut self.failed,
            "ignored" | "skipped" | "todo" => &mut self.skipped,
            _ => return,
        };
        *count += number.parse().unwrap_or(0);
    }
}

impl std::fmt::Display for Counts {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} passed, {} failed, {} skipped", self.passed, self.failed, self.skipped)
    }
}
