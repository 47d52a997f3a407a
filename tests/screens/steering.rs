//! The mouse, the finger and the keys.

use crate::player::Player;
use macroquad::prelude::{Vec2, vec2};
use nightglint::platform::{Key, Touch, Viewport};
use nightglint::rules::{Language, Phase, Place};

const OPEN_AIR: Vec2 = vec2(250.0, 200.0);

#[track_caller]
fn assert_light_at(player: &Player, point: Vec2) {
    assert!(player.play().light().distance(point) < 0.05, "{} is not {point}", player.play().light());
}

fn wake_the_cat(player: &mut Player) {
    let above = player.play().room().cats[0].rect().center() - vec2(0.0, 50.0);
    player.input.mouse_move(player.on_screen(above));
    player.wait_for("the cat to wake", |player| player.play().phase() == Phase::Woke);
}

#[test]
fn the_light_is_at_the_mouse_in_the_same_frame_at_every_size() {
    for size in [vec2(320.0, 568.0), vec2(844.0, 390.0), vec2(3840.0, 2160.0)] {
        let mut player = Player::reading("room/1", Language::English, size);
        player.input.mouse_move(player.on_screen(OPEN_AIR));
        player.step_by(0.0);
        assert_light_at(&player, OPEN_AIR);
    }
}

#[test]
fn the_light_floats_above_a_finger_and_stays_when_it_lifts_or_the_phone_turns() {
    let mut player = Player::at("room/1");
    player.input.tap(player.on_screen(OPEN_AIR) + vec2(0.0, player.round().lift));
    player.wait(1.0);
    assert_light_at(&player, OPEN_AIR);
    player.viewport = Viewport::new(vec2(844.0, 390.0), 3.0);
    player.wait(1.0);
    assert_light_at(&player, OPEN_AIR);
    player.tap("mute");
    assert_light_at(&player, OPEN_AIR);

    player.input.tap(vec2(422.0, 390.0));
    player.step();
    assert_eq!(player.play().aim().y, player.play().room().size.y, "the floor is in reach");
}

#[test]
fn a_finger_works_a_switch_without_moving_the_light_unless_it_drags() {
    let mut player = Player::at("room/5");
    player.input.tap(player.on_screen(vec2(30.0, 100.0)));
    player.step();
    let (light, switch) = (player.play().light(), player.play().nearest_switch().unwrap());
    player.input.tap(player.on_screen(player.play().switch_area(switch).center()));
    player.wait(0.5);
    assert_eq!(player.play().switch(switch).stop, 1);
    assert_light_at(&player, light);

    let on_switch = player.on_screen(player.play().switch_area(switch).center());
    for (touch, offset) in [(Touch::Began, 0.0), (Touch::Moved, 40.0), (Touch::Ended, 40.0)] {
        player.input.touch(touch, 1, on_switch - vec2(0.0, offset));
        player.step();
    }
    assert!(player.play().switch(switch).stop == 1 && player.play().light() != light);
}

#[test]
fn one_tap_anywhere_retries_and_does_not_start_the_next_round() {
    let mut player = Player::at("room/1");
    wake_the_cat(&mut player);
    player.wait(0.5);
    assert!(player.shows("The cat woke up!"));
    for touch in [Touch::Began, Touch::Moved, Touch::Ended] {
        player.input.touch(touch, 1, player.on_screen(OPEN_AIR));
        player.wait(0.2);
        assert_eq!(player.play().phase(), Phase::Waiting);
    }
}

#[test]
fn a_mouse_left_on_the_cat_does_not_wake_it_again_by_twitching() {
    let mut player = Player::at("room/1");
    wake_the_cat(&mut player);
    player.press(Key::Enter);
    player.input.mouse_move(player.input.pointer.unwrap() + 5.0);
    player.wait(3.0);
    assert_eq!(player.play().phase(), Phase::Waiting);
    player.input.mouse_move(player.on_screen(OPEN_AIR));
    player.step();
    assert_light_at(&player, OPEN_AIR);
}

#[test]
fn arrows_and_enter_win_the_bedroom_and_claim_its_reward() {
    let mut player = Player::starting(None);
    let solution = nightglint::rules::solve(player.play().room().clone()).finish().unwrap();
    for step in solution.steps {
        let nightglint::rules::Step::Hold { at, coin, .. } = step else { continue };
        for _ in 0..1200 {
            let way = at - player.play().aim();
            for (key, wanted) in [(Key::Left, -way.x), (Key::Right, way.x), (Key::Up, -way.y), (Key::Down, way.y)] {
                player.input.key(key, wanted > 4.0);
            }
            player.step();
            if player.play().coins()[coin].taken.is_some() {
                break;
            }
        }
    }
    player.input = Default::default();
    player.wait_for("Claim", |player| player.control("claim").is_some());
    player.wait(1.0);
    player.press(Key::Enter);
    player.wait_for("the hall", |player| player.screen() == "play");
    assert_eq!(player.place(), Place::House(1));
}

#[test]
fn arrows_alone_reach_every_control_of_the_menus() {
    let arrows = [Key::Left, Key::Right, Key::Up, Key::Down];
    for target in ["pause", "map", "settings", "album", "lab"] {
        for size in [vec2(390.0, 844.0), vec2(844.0, 390.0)] {
            let mut player = Player::reading(target, Language::English, size);
            let mut unseen: Vec<_> = player.game.cx.ui.controls().iter().map(|control| control.id).collect();
            let mut random = fastrand::Rng::with_seed(1);
            for _ in 0..3000 {
                player.press(random.choice(arrows).unwrap());
                unseen.retain(|&id| Some(id) != player.game.cx.ui.focus());
            }
            assert_eq!(unseen, [], "{target} at {size}");
        }
    }
}
