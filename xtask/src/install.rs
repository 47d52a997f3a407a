//! Installs what the tasks need on Debian, and names it elsewhere.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::shell::{self, command, root};

/// Something that a task needs, and the Debian package that has it.
#[derive(Clone, Copy)]
pub enum Need {
    Program {
        name: &'static str,
        package: &'static str,
    },
    /// Shared libraries, which are only looked for where `dpkg` can say.
    Libraries {
        package: &'static str,
    },
}

/// A window with OpenGL on a machine with no screen.
pub const DISPLAY: &[Need] = &[
    Need::Program { name: "Xvfb", package: "xvfb" },
    Need::Libraries { package: "libgl1" },
    Need::Libraries { package: "libgl1-mesa-dri" },
    Need::Libraries { package: "libglx-mesa0" },
    Need::Libraries { package: "libxi6" },
    Need::Libraries { package: "libxkbcommon0" },
];
pub const XDOTOOL: Need = Need::Program { name: "xdotool", package: "xdotool" };
pub const CHROMIUM: Need = Need::Program { name: "chromium", package: "chromium" };
pub const FIREFOX: Need = Need::Program { name: "firefox-esr", package: "firefox-esr" };
pub const GLSLANG: Need = Need::Program { name: "glslangValidator", package: "glslang-tools" };
const NODE: &[Need] =
    &[Need::Program { name: "node", package: "nodejs" }, Need::Program { name: "npm", package: "npm" }];

impl Need {
    fn package(self) -> &'static str {
        let (Self::Program { package, .. } | Self::Libraries { package }) = self;
        package
    }

    fn is_met(self) -> bool {
        match self {
            Self::Program { name, .. } => which::which(name).is_ok(),
            Self::Libraries { package } => {
                let status =
                    command("dpkg-query").args(["--show", "--showformat=${db:Status-Abbrev}", package]).output();
                !is_debian() || status.is_ok_and(|status| status.stdout.starts_with(b"ii"))
            }
        }
    }
}

fn is_debian() -> bool {
    Path::new("/etc/debian_version").exists()
}

pub fn ensure(needs: &[Need]) -> Result<()> {
    let missing: Vec<_> = needs.iter().filter(|need| !need.is_met()).map(|need| need.package()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let list = missing.join(" ");
    if !is_debian() {
        bail!(
            "these are missing, by their Debian names: {list}. Install them so that they are on PATH, and run this again"
        );
    }
    println!("Installing with apt-get: {list}");
    let is_root = shell::read(command("id").arg("-u"))?.trim() == "0";
    let apt_get = |arguments: &[&str]| {
        let mut apt_get = command(if is_root { "env" } else { "sudo" });
        shell::run(apt_get.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-y"]).args(arguments))
    };
    apt_get(&["update"])
        .and_then(|()| apt_get(&[&["install", "--no-install-recommends"], &missing[..]].concat()))
        .with_context(|| format!("cannot install {list}"))
}

/// Node, and the packages of `tests/package.json` in `tests/node_modules`.
pub fn node_packages() -> Result<()> {
    ensure(NODE)?;
    let tests = root().join("tests");
    let wanted = fs::read(tests.join("package-lock.json"))?;
    let installed = tests.join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        println!("Installing with npm, into tests/node_modules: the browser driver and the JavaScript lints");
        shell::run(command(which::which("npm")?).args(["ci", "--ignore-scripts"]).current_dir(tests))?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}
