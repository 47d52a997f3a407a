//! What the solver says of rooms that cannot be won, and its hints.

use crate::{house, room, wait};
use macroquad::prelude::vec2;
use nightglint::rules::*;

#[test]
fn it_names_the_coin_that_cannot_be_taken() {
    let why = solve(room("cats = [{ on = [400, 400] }]\ncoins = [{ at = [50, 50] }, { at = [400, 380] }]")).finish();
    assert_eq!(why, Err(Unsolvable::OutOfReach { coin: 1, at: vec2(400.0, 380.0) }));
    assert!(why.unwrap_err().to_string().starts_with("coin 2 at [400, 380] cannot be taken"));
}

#[test]
fn a_spot_too_small_for_a_fingertip_does_not_count() {
    let twins = |x: u32| {
        room(&format!("cats = []\ncoins = [{{ at = [100, 100], twin = 1 }}, {{ at = [{x}, 100], twin = 1 }}]"))
    };
    assert!(solve(twins(200)).finish().is_ok());
    assert!(matches!(solve(twins(216)).finish(), Err(Unsolvable::TooFine { coin: 0, .. })));
}

#[test]
fn a_storm_needs_a_shelter() {
    let bare = room("storm = { every = 60, x = 0 }\ncats = [{ on = [400, 400] }]\ncoins = [{ at = [50, 50] }]");
    assert_eq!(solve(bare).finish(), Err(Unsolvable::NoShelter));
}

#[test]
fn it_takes_cover_when_a_strike_falls_within_the_round() {
    let mut rooftop = Room::house(11).unwrap();
    rooftop.storm = rooftop.storm.map(|storm| Storm { every: 5.0, ..storm });
    let solution = solve(rooftop.clone()).finish().unwrap();
    let mut play = Play::new(rooftop);
    solution.recording.replay(&mut play);
    assert!(play.events().any(|event| event == Event::Lightning));
    assert_eq!(play.stars(), Stars::ALL);
}

#[test]
fn a_setting_that_can_only_be_reached_by_waking_the_cat_does_not_count() {
    let lamp =
        "{ kind = 'lantern', at = [300, 380], light = { radius = 300, colors = ['off', 'white', 'white', 'white',
        'white', 'white', 'white', 'red'] } }";
    let body =
        format!("cats = [{{ on = [400, 400] }}]\ncoins = [{{ at = [260, 380], kind = 'red' }}]\nprops = [{lamp}]");
    let mut lit = room(&body);
    // Only the last colour is moved out of the cat's reach.
    lit.props[0].stops[7].pose.position.x = 120.0;
    assert!(matches!(solve(lit).finish(), Err(Unsolvable::NoWayThere { coin: 0, .. })));
}

#[test]
fn following_hints_wins_every_room() {
    for room in house() {
        let mut play = Play::new(Room { storm: None, ..Room::clone(&room) });
        while let Some(hint) = play.hint().finish() {
            // Begin at the start of a window, not in what is left of one.
            while hint.due_in(&play) == Some(0.0) {
                play.apply(Command::Aim(room.start));
                play.tick();
            }
            for _ in 0..12 {
                let Some(marker) = hint.marker(&play) else { break };
                if let Some(seconds) = hint.due_in(&play).filter(|&seconds| seconds > 0.0) {
                    play.apply(Command::Aim(room.start));
                    wait(&mut play, seconds + TICK);
                }
                play.apply(Command::Aim(marker));
                hint.switch(&play).into_iter().for_each(|prop| play.apply(Command::Tap(prop)));
                wait(&mut play, 0.35);
            }
            assert!(play.coins()[hint.coin].taken.is_some(), "{}: coin {}", room.name, hint.coin + 1);
        }
        assert_eq!(play.stars(), Stars::ALL, "{}", room.name);
    }
}

#[test]
fn a_job_gives_the_same_answer_in_slices_and_gives_it_once() {
    let mut job = solve(Room::house(7).unwrap());
    let (slices, answer) = (1..).find_map(|slices| Some((slices, job.step()?))).unwrap();
    assert!(slices > 100);
    assert_eq!(answer, solve(Room::house(7).unwrap()).finish());
    assert!(job.step().is_none());
}
