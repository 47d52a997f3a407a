//! Prints the solver's steps for one of the twelve rooms, as JSON, for tests that play it with real input.

use nightglint::rules::{Room, Step, solve};
use serde_json::json;

fn main() {
    let number: usize = std::env::args().nth(1).and_then(|number| number.parse().ok()).expect("a room's number");
    let room = Room::house(number - 1).expect("one of the twelve rooms");
    let solution = solve(room).finish().expect("a solvable room");
    let steps = solution.steps.iter().map(|step| match *step {
        Step::Tap { at, .. } => json!({ "kind": "tap", "at": at.to_array() }),
        Step::Rest { at, .. } => json!({ "kind": "rest", "at": at.to_array() }),
        Step::Hold { at, coin, .. } => json!({ "kind": "hold", "at": at.to_array(), "coin": coin }),
    });
    println!("{}", serde_json::Value::from_iter(steps));
}
