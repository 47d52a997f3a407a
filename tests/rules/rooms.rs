//! What each of the twelve rooms promises.

use crate::players::{follow_the_steps, pointer_wins, sweeper_wins, taken_by_switches_alone};
use crate::{house, wait};
use macroquad::prelude::vec2;
use nightglint::light::Probe;
use nightglint::rules::*;
use std::collections::HashSet;

fn named(name: &str) -> Room {
    Room::clone(&house().find(|room| room.name == name).expect("a room of that name"))
}

fn assert_unsolvable(name: &str, change: impl FnOnce(&mut Room)) {
    let mut room = named(name);
    change(&mut room);
    // With no storm, a missing shelter cannot stand in for the room's own idea.
    room.storm = None;
    let result = solve(room).finish().map(|solution| solution.steps);
    assert!(matches!(result, Err(Unsolvable::OutOfReach { .. } | Unsolvable::TooFine { .. })), "{name}: {result:?}");
}

#[test]
fn the_recording_wins_three_stars() {
    for room in house() {
        let solution = solve(room.clone()).finish().unwrap_or_else(|why| panic!("{}: {why}", room.name));
        let mut play = Play::new(room.clone());
        solution.recording.replay(&mut play);
        let all = Outcome { stars: Stars::ALL, coins: room.coins.len() as u32 };
        assert_eq!(play.take_outcome(), Some(all), "{}", room.name);
    }
}

#[test]
fn a_shaking_finger_and_a_travelling_mouse_win_three_stars() {
    for (room, speed) in house().flat_map(|room| [(room.clone(), 1e6), (room, 900.0)]) {
        assert_eq!(follow_the_steps(&room, speed), Stars::ALL, "{} at {speed}", room.name);
    }
}

#[test]
fn every_room_can_be_finished_at_the_speed_of_the_arrow_keys() {
    for room in house() {
        assert!(follow_the_steps(&room, 300.0).finished, "{}", room.name);
    }
}

#[test]
fn difficulty_rises_through_the_house() {
    let ratings: Vec<f32> = house().map(|room| solve(room).finish().unwrap().difficulty).collect();
    assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
}

#[test]
fn sweeping_does_not_win_after_the_bedroom() {
    let wins: Vec<usize> = house().map(|room| (0..100).filter(|&seed| sweeper_wins(&room, seed)).count()).collect();
    assert!(wins[0] > 0 && wins[1..].iter().all(|&wins| wins <= 5), "{wins:?}");
}

#[test]
fn pointing_at_each_coin_wins_only_the_bedroom() {
    let won: Vec<String> = house().filter(pointer_wins).map(|room| room.name.clone()).collect();
    assert_eq!(won, ["Bedroom"]);
}

#[test]
fn trying_every_switch_leaves_a_twin_that_needs_the_flashlight() {
    for room in house().filter(|room| room.switches().count() > 0) {
        let taken = taken_by_switches_alone(&room);
        assert!(room.coins.iter().zip(taken).any(|(coin, taken)| coin.twin.is_some() && !taken), "{}", room.name);
    }
}

#[test]
fn hall_and_attic_need_shadows() {
    for name in ["Hall", "Attic"] {
        assert_unsolvable(name, |room| room.props.retain(|prop| prop.outline().is_empty()));
    }
}

#[test]
fn the_pantry_needs_its_gaps() {
    assert_unsolvable("Pantry", |room| room.props.iter_mut().for_each(|prop| prop.gaps.clear()));
}

#[test]
fn rooms_with_switches_need_taps() {
    for name in ["Playroom", "Kitchen", "Bathroom", "Study", "Rooftop"] {
        assert_unsolvable(name, |room| room.props.iter_mut().for_each(|prop| prop.stops.truncate(1)));
    }
}

#[test]
fn the_stairwell_needs_its_glass_stained() {
    assert_unsolvable("Stairwell", |room| room.props.iter_mut().for_each(|prop| prop.color = None));
}

#[test]
fn the_clock_room_needs_time_to_pass() {
    assert_unsolvable("Clock room", |room| {
        room.props.iter_mut().for_each(|prop| prop.motion = None);
        room.coins.iter_mut().for_each(|coin| coin.moth = None);
    });
}

#[test]
fn the_study_needs_both_the_prism_and_the_tank() {
    for gone in [&[Kind::Prism, Kind::FishTank][..], &[Kind::Prism], &[Kind::FishTank]] {
        assert_unsolvable("Study", |room| room.props.retain(|prop| !gone.contains(&prop.kind)));
    }
}

#[test]
fn the_garden_needs_the_sun_to_move() {
    let mut play = Play::new(named("Garden"));
    for x in 0..=520 {
        play.retry();
        play.apply(Command::Aim(vec2(x as f32, 100.0)));
        wait(&mut play, 1.0);
        assert!(play.taken() < play.coins().len(), "the sun at {x} takes every coin");
    }
}

#[test]
fn the_rooftop_is_lost_to_lightning_if_left_alone() {
    let mut play = Play::new(named("Rooftop"));
    play.apply(Command::Aim(play.room().start));
    assert!(wait(&mut play, 20.0).ends_with(&[Event::Lightning, Event::CatWoke { cat: 0 }]));
}

#[test]
fn the_light_begins_where_it_neither_wakes_nor_wins() {
    for room in house().skip(1) {
        let mut play = Play::new(room.clone());
        play.apply(Command::Aim(room.start));
        assert_eq!(wait(&mut play, room.period), [Event::Started], "{}", room.name);
    }
}

#[test]
fn each_room_is_another_place_with_a_door_and_coins_in_plain_view() {
    assert_eq!(house().map(|room| room.theme).collect::<HashSet<_>>().len(), ROOM_COUNT);
    for room in house() {
        let pixels = 390.0 / room.size.x;
        assert!(2.0 * COIN_RADIUS * pixels >= 26.0);
        assert_eq!(room.props.iter().filter(|prop| prop.kind == Kind::Door).count(), 1, "{}", room.name);
        let play = Play::new(room.clone());
        let probe = Probe::new(play.scene()).unwrap();
        for (index, coin) in room.coins.iter().enumerate() {
            let others = room.coins[..index].iter().map(|other| other.position.distance(coin.position) / 2.0);
            let space = others.fold(probe.clearance(coin.position), f32::min);
            assert!(space >= COIN_RADIUS - 5.0, "{}: coin {} is crowded", room.name, index + 1);
        }
        for prop in room.switches() {
            assert!(play.switch_area(prop).size().min_element() * pixels >= 44.0);
        }
    }
}

#[test]
fn the_flashlight_stays_out_of_solids_and_cabinets_and_off_the_cat_from_a_switch() {
    let mut rng = fastrand::Rng::with_seed(2);
    for room in house().filter(|room| room.pointer != Pointer::Sun) {
        let mut play = Play::new(room.clone());
        let probe = Probe::new(play.scene()).unwrap();
        for _ in 0..3000 {
            let aim = vec2(rng.f32(), rng.f32()) * room.size;
            play.apply(Command::Aim(aim));
            let flashlight = play.scene().lights.last().unwrap();
            let at = flashlight.position;
            assert!(at == at.clamp(vec2(0.0, 0.0), room.size) && probe.clearance(at) > 4.0, "{}: {aim}", room.name);
            assert!(!room.props.iter().any(|prop| prop.kind == Kind::Cabinet && prop.rect().contains(at)));
            if play.switch_at(aim).is_some() {
                let mut feelers = room.cats.iter().flat_map(Cat::feelers);
                assert!(feelers.all(|feeler| probe.light_at(flashlight, feeler).direct.max_element() < 0.01));
            }
        }
    }
}
