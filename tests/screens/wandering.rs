//! A million steps of seeded random input through every screen.

use crate::player::Player;
use fastrand::Rng;
use macroquad::prelude::{Vec2, vec2};
use nightglint::platform::{Key, Touch, Viewport};
use nightglint::rules::{Outcome, Place, Stars};
use nightglint::screens::lab;
use std::collections::BTreeSet;

const STEPS: usize = 1_000_000;
/// Each visit begins on another screen, and has to find its way back to a room at the end.
const STEPS_A_VISIT: usize = 5_000;
const STARTS: &[&str] =
    &["room/1", "room/6", "room/8", "room/11", "room/12", "map", "map/12", "reward", "album", "pack"];
const SIZES: [(f32, f32); 7] =
    [(390., 844.), (844., 390.), (1280., 720.), (320., 568.), (3840., 2160.), (1., 1.), (2000., 30.)];
const KEYS: [Key; 13] = {
    use Key::*;
    [Left, Right, Up, Down, Enter, Escape, Tab, BackTab, F3, H, M, P, R]
};

#[test]
fn a_million_random_steps_break_nothing_and_find_no_dead_end() {
    let starts: Vec<_> = STARTS.iter().chain(lab::TARGETS).collect();
    let mut seen = BTreeSet::new();
    for visit in 0..STEPS / STEPS_A_VISIT {
        let (mut random, mut player) = (Rng::with_seed(visit as u64), Player::at(starts[visit % starts.len()]));
        // Enough to pay for a few hints and packs, and then to run out.
        let windfall = Outcome { stars: Stars::ALL, coins: random.u32(0..150) };
        player.game.cx.store.update(|progress| progress.reward(Place::Tonight { day: 9 }, windfall));
        if visit % (2 * starts.len()) == 0 {
            player.win();
        }
        for step in 0..STEPS_A_VISIT {
            let before = player.game.cx.progress().clone();
            act(&mut player, &mut random);
            player.step_by([0.0, 1.0 / 144.0, 1.0 / 60.0, 1.0 / 60.0, 1.0 / 30.0][random.usize(..5)]);
            seen.insert(player.screen());

            let (cx, place) = (&player.game.cx, (visit, step, player.screen()));
            let (after, cards) = (cx.progress(), cx.progress().cards().collect::<BTreeSet<_>>());
            assert!(after.coins() < 5000 && after.coins() + 40 >= before.coins(), "{place:?}: coins");
            assert!(
                cards.len() == after.cards().len() && before.cards().all(|card| after.owns(card)),
                "{place:?}: cards"
            );
            assert!(player.game.depth() <= 5, "{place:?}: screens pile up");
            assert!(cx.ui.controls().iter().all(|control| control.rect.center().is_finite()), "{place:?}: layout");
            let is_key = |line: &str| ["ui.", "cards.", "lab."].iter().any(|file| line.starts_with(file));
            assert_eq!(cx.ui.lines().find(|line| is_key(line) && line.len() > 6), None, "{place:?}: a text is missing");
        }
        leave_for_a_room(&mut player, visit);
    }
    for screen in ["play", "pause", "making", "map", "settings", "reward", "album", "card", "pack", "lab"] {
        assert!(seen.contains(screen), "never reached `{screen}`");
    }
}

fn act(player: &mut Player, random: &mut Rng) {
    let (input, ui) = (&mut player.input, &player.game.cx.ui);
    let anywhere = (vec2(random.f32(), random.f32()) * 1.1 - 0.05) * player.viewport.size;
    let near = input.pointer.unwrap_or(anywhere) + vec2(random.f32(), random.f32()) * 20.0 - 10.0;
    let control =
        random.choice(ui.controls()).map_or(anywhere, |control| control.rect.center() * ui.view.css_per_point);
    let spot: Vec2 = [anywhere, near, control][random.usize(..3)];
    match random.u32(..1000) {
        0..300 => input.mouse_move(near),
        300..320 => input.mouse_button(random.bool(), spot),
        320..400 => {
            let touches = [Touch::Began, Touch::Moved, Touch::Moved, Touch::Ended, Touch::Cancelled];
            input.touch(random.choice(touches).unwrap(), random.u64(..2), spot);
        }
        400..420 => input.tap(spot),
        420..480 => input.key(random.choice(KEYS).unwrap(), random.u8(..3) == 0),
        480..483 => player.viewport = Viewport::new(random.choice(SIZES).unwrap().into(), 1.0 + 2.0 * random.f32()),
        483 => input.interrupt(),
        _ => {}
    }
}

/// From anywhere, Escape and Enter lead to a room that is being played.
fn leave_for_a_room(player: &mut Player, visit: usize) {
    player.input = Default::default();
    for _ in 0..30 {
        match player.screen() {
            "play" => return,
            "map" => {
                player.viewport = Viewport::new(vec2(390.0, 844.0), 1.0);
                player.step();
                player.tap("room.1");
            }
            "reward" | "pack" => player.press(Key::Enter),
            _ => player.press(Key::Escape),
        }
        player.wait(0.7);
    }
    panic!("visit {visit} is stuck on `{}`", player.screen());
}
