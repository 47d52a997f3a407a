//! `nightglint check`, run with no display.

use crate::HEAD;
use std::process::Command;

/// Its exit code, and its output followed by its errors.
fn check(arguments: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nightglint"));
    let output = command.arg("check").args(arguments).env_remove("DISPLAY").output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_rates_a_good_file() {
    let (code, text) = check(&["assets/rooms/02-hall.toml"]);
    assert!(code == Some(0) && text.contains("02-hall.toml: Hall: solvable, difficulty "), "{text}");
}

#[test]
fn it_goes_on_past_a_bad_file_and_then_fails() {
    let folder = tempfile::tempdir().unwrap();
    let stuck = folder.path().join("막힌 방.toml");
    std::fs::write(&stuck, format!("{HEAD}cats = [{{ on = [90, 90] }}]\ncoins = [{{ at = [90, 70] }}]")).unwrap();
    let (code, text) = check(&[stuck.to_str().unwrap(), "nowhere.toml", "assets/rooms/01-bedroom.toml"]);
    assert_eq!(code, Some(1));
    for part in ["막힌 방.toml: unsolvable: coin 1 at [90, 70]", "nowhere.toml: it cannot be read", "Bedroom: solvable"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn it_shows_its_progress_through_generated_rooms() {
    let (code, text) = check(&["--generated", "3", "--seed", "7"]);
    assert!(code == Some(0) && text.lines().count() == 3 && text.contains("room 2/3 of seed 7"), "{text}");
}
