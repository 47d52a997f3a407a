//! Tonight's room and the endless run.

use crate::players::{pointer_wins, sweeper_wins};
use nightglint::rules::*;
use std::collections::HashSet;

fn made(place: Place) -> Generated {
    generate(place).expect("a generated place").finish()
}

#[test]
fn a_thousand_rooms_are_solvable_different_and_harder_along_each_run() {
    let mut layouts = HashSet::new();
    for seed in (0..18).chain([1 << 32, u64::MAX]) {
        let mut last = 0.0;
        for depth in 0..50 {
            let Generated { room, solution } = made(Place::Run { seed, depth });
            let mut play = Play::new(room.clone());
            solution.recording.replay(&mut play);
            assert_eq!(play.stars(), Stars::ALL, "seed {seed}, depth {depth}");
            assert!(solution.difficulty > last, "seed {seed}, depth {depth}");
            last = solution.difficulty;
            assert!(layouts.insert(format!("{:?}", room.props)), "seed {seed}, depth {depth}");
        }
    }
}

#[test]
fn neither_sweeping_nor_pointing_wins_them() {
    let rooms: Vec<_> = (0..40).map(|seed| made(Place::Run { seed, depth: seed as u32 % 10 }).room).collect();
    assert_eq!(rooms.iter().filter(|room| pointer_wins(room)).count(), 0);
    let wins: usize = rooms.iter().map(|room| (0..25).filter(|&seed| sweeper_wins(room, seed)).count()).sum();
    assert!(wins <= 50, "{wins} of 1000 sweepers won");
}

#[test]
fn a_place_always_gives_the_same_room() {
    for place in [Place::Tonight { day: 20_000 }, Place::Run { seed: 9, depth: u32::MAX }] {
        assert_eq!(made(place).room, made(place).room);
    }
    assert_ne!(made(Place::Tonight { day: 20_000 }).room, made(Place::Tonight { day: 20_001 }).room);
    assert!(generate(Place::House(0)).is_none() && generate(Place::File).is_none());
}
