//! The way through the game.

use crate::player::Player;
use macroquad::prelude::vec2;
use nightglint::platform::Key;
use nightglint::rules::{HINT_PRICE, Language, Phase, Place, ROOM_COUNT, Room};
use nightglint::screens::{PlayScreen, Shot};
use nightglint::sound::Cue;

#[test]
fn a_fresh_save_leads_through_all_twelve_rooms_to_the_map() {
    let mut player = Player::starting(None);
    for room in 0..ROOM_COUNT {
        assert_eq!((player.place(), player.play().phase()), (Place::House(room), Phase::Waiting));
        let before = player.coins();
        player.win();
        let paid = player.coins();
        assert!(paid > before, "the reward is saved before it is shown");
        player.claim();
        assert_eq!((player.coins(), player.game.cx.progress().cards().len()), (paid, room + 1));
    }
    assert_eq!((player.screen(), player.game.depth()), ("map", 0));
    player.wait(0.5);
    assert!(player.shows(&format!("{}/36", player.game.cx.house_stars())) && player.shows("Every room is lit"));
}

#[test]
fn a_run_goes_on_to_its_next_room_and_offers_its_seed() {
    let mut player = Player::starting(Some(4242));
    player.wait_for("the room", |player| player.screen() == "play");
    player.win();
    player.claim();
    assert_eq!(player.place(), Place::Run { seed: 4242, depth: 1 });
    player.tap("pause");
    player.tap("share");
    assert!(player.shows("Seed 4242 is ready"));
}

#[test]
fn tonights_room_ends_on_the_map_with_its_stars() {
    let mut player = Player::at("map");
    player.tap("tonight");
    player.wait_for("the room", |player| player.screen() == "play");
    let place = player.place();
    player.win();
    player.claim();
    assert_eq!(player.screen(), "map");
    assert!(matches!(place, Place::Tonight { .. }) && player.game.cx.progress().stars(place).finished);
}

#[test]
fn a_locked_room_names_the_one_to_finish() {
    let mut player = Player::at("map/2");
    player.tap("room.9");
    assert!(player.screen() == "map" && player.shows("Finish the Pantry first."));
    player.tap("room.3");
    assert_eq!(player.place(), Place::House(2));
}

#[test]
fn a_hint_is_paid_for_once_and_only_with_enough_coins() {
    let mut player = Player::at("room/2");
    player.tap("hint");
    assert!(player.shows("A hint costs 5 coins"));

    let mut player = Player::starting(None);
    player.tap("hint");
    player.wait_for("the bedroom's free hint", |player| player.game.cues().contains(&Cue::Hint));
    player.win();
    player.claim();
    let before = player.coins();
    player.tap("hint");
    player.wait_for("the hint", |player| player.game.cues().contains(&Cue::Hint));
    player.tap("hint");
    player.tap("restart");
    player.press(Key::H);
    player.wait(2.0);
    assert_eq!(player.coins(), before - HINT_PRICE);
}

#[test]
fn a_pause_stops_the_clock_and_survives_the_menus() {
    let mut player = Player::at("room/1");
    player.input.mouse_move(player.on_screen(vec2(30.0, 30.0)));
    player.wait(1.0);
    player.input.interrupt();
    player.step();
    let clock = player.play().elapsed();
    for menu in ["settings", "album", "lab"] {
        player.tap(menu);
        assert_eq!(player.screen(), menu);
        player.wait(1.0);
        player.press(Key::Escape);
    }
    assert_eq!((player.screen(), player.play().elapsed()), ("pause", clock));
    player.tap("resume");
    player.wait(0.5);
    assert!(player.play().elapsed() > clock);
}

#[test]
fn only_screens_at_rest_draw_less_often() {
    for (target, still) in [("room/1", false), ("pause", true), ("map", true), ("settings", true)] {
        let mut player = Player::at(target);
        player.wait(2.0);
        assert_eq!(player.game.is_still(), still, "{target}");
    }
}

#[test]
fn settings_take_effect_at_once() {
    let mut player = Player::at("settings");
    for toggle in ["sound", "reduced-motion", "full-quality", "overlay"] {
        player.tap(toggle);
    }
    let settings = player.game.cx.settings();
    assert!(settings.muted && settings.full_quality && settings.overlay && player.game.cx.reduced_motion());
    player.input.tap(player.control("language").unwrap() + vec2(130.0, 0.0));
    player.wait(0.1);
    assert!(player.shows("설정"));
    player.press(Key::M);
    player.press(Key::F3);
    assert!(!player.game.cx.settings().muted && !player.game.cx.settings().overlay);
}

#[test]
fn a_mistake_in_a_room_file_shows_while_the_last_good_room_plays_on() {
    let (save, saved) = std::sync::mpsc::channel();
    let screen = PlayScreen::watching(Room::house(0).unwrap(), Box::new(move || saved.try_recv().ok()));
    let mut player = Player::new(Shot::default().stage(|_| Ok(screen.into())).unwrap(), vec2(1280.0, 720.0));
    player.input.mouse_move(player.on_screen(vec2(30.0, 30.0)));
    save.send(Err("mine.toml:7: {unknown} key".into())).unwrap();
    player.wait(20.0);
    assert!(player.shows("mine.toml:7: {unknown} key") && player.play().elapsed() > 19.0);

    save.send(Ok(Room { name: "뽀삐네 {room}".into(), ..Room::house(1).unwrap() })).unwrap();
    player.wait(0.1);
    assert!(player.shows("뽀삐네 {room}") && !player.shows("mine.toml"));
}

#[test]
fn a_tip_over_the_room_waits_for_play_unless_it_hides_a_coin() {
    for (room, title, stays) in [("room/1", "Bedroom", true), ("room/12", "Rooftop", false)] {
        let mut player = Player::reading(room, Language::English, vec2(844.0, 390.0));
        player.wait(3.0);
        assert!(player.shows(title));
        player.wait(3.0);
        assert_eq!((player.play().phase(), player.shows(title)), (Phase::Waiting, stays));
    }
}

#[test]
fn a_tip_does_not_blink_as_a_moth_flies_under_it() {
    let mut room = Room::house(0).unwrap();
    room.coins[0].moth = Some(vec2(0.0, 160.0));
    let screen = PlayScreen::watching(room, Box::new(|| None));
    let mut player = Player::new(Shot::default().stage(|_| Ok(screen.into())).unwrap(), vec2(844.0, 390.0));
    player.wait(3.0);
    assert!(player.shows("Bedroom"));
    player.wait(2.0);
    for _ in 0..40 {
        player.wait(0.25);
        assert_eq!((player.play().phase(), player.shows("Bedroom")), (Phase::Waiting, false));
    }
}
