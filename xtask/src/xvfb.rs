//! A private X display with no screen.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use anyhow::{Context, Result, ensure};

use crate::{install, shell};

/// The server stops when this is dropped.
pub struct Xvfb {
    server: Child,
    display: String,
}

impl Xvfb {
    /// Starts a server on a free display number, first installing it and Mesa if need be.
    pub fn start() -> Result<Self> {
        install::ensure(install::DISPLAY)?;
        // Without -noreset the server restarts, and refuses connections, whenever its last window closes.
        let server = shell::command("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "3840x2600x24", "-noreset", "-nolisten", "tcp"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start Xvfb")?;
        let mut xvfb = Self { server, display: String::new() };
        let mut number = String::new();
        BufReader::new(xvfb.server.stdout.as_mut().expect("stdout is piped")).read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb stopped before it opened a display");
        xvfb.display = format!(":{}", number.trim());
        Ok(xvfb)
    }

    /// The value for `DISPLAY`.
    pub fn display(&self) -> &str {
        &self.display
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // Asked politely, the server removes its socket.
        if shell::run(shell::command("sh").args(["-c", &format!("kill {}", self.server.id())])).is_ok() {
            self.server.wait().ok();
        }
    }
}
