//! Every screen at every size, in both languages.

use crate::player::Player;
use macroquad::prelude::{Rect, vec2};
use nightglint::platform::Viewport;
use nightglint::rules::{COIN_RADIUS, Language};
use nightglint::screens::lab;
use nightglint::ui::Cut;

const SCREENS: &[&str] = &[
    "room/1",
    "room/12",
    "pause",
    "map",
    "map/12",
    "settings",
    "reward",
    "album",
    "album/packs",
    "card/teapot",
    "pack",
];

fn viewports() -> Vec<Viewport> {
    let plain = [(320, 568), (568, 320), (390, 844), (844, 390), (560, 420), (700, 700), (1280, 720), (3840, 2160)];
    let notched = [
        Viewport { safe: Rect::new(0.0, 47.0, 390.0, 763.0), ..Viewport::new(vec2(390.0, 844.0), 3.0) },
        Viewport { safe: Rect::new(47.0, 0.0, 750.0, 369.0), ..Viewport::new(vec2(844.0, 390.0), 3.0) },
    ];
    plain.into_iter().map(|(w, h)| Viewport::new(vec2(w as f32, h as f32), 1.0)).chain(notched).collect()
}

#[test]
fn controls_are_a_finger_wide_apart_and_clear_of_the_notch() {
    let mut faults = Vec::new();
    for target in SCREENS.iter().chain(lab::TARGETS) {
        for language in [Language::English, Language::Korean] {
            let mut player = Player::reading(target, language, vec2(390.0, 844.0));
            player.wait(5.0);
            for viewport in viewports() {
                player.viewport = viewport;
                player.step();
                let ui = &player.game.cx.ui;
                let mut fault = |what: String| faults.push(format!("{target} at {}: {what}", viewport.size));
                for (index, control) in ui.controls().iter().enumerate() {
                    let (id, rect) = (control.id, control.rect);
                    if (rect.size() * ui.view.css_per_point).min_element() < 43.9 {
                        fault(format!("{id} is only {}", rect.size()));
                    }
                    if ui.view.safe.inset(-0.1).combine_with(rect).w > ui.view.safe.w + 0.3
                        || ui.view.safe.inset(-0.1).combine_with(rect).h > ui.view.safe.h + 0.3
                    {
                        fault(format!("{id} leaves the safe area"));
                    }
                    for other in ui.controls()[..index].iter().filter(|other| other.rect.overlaps(&rect.inset(0.5))) {
                        fault(format!("{id} overlaps {}", other.id));
                    }
                }
            }
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_whole_room_shows_and_no_control_covers_it() {
    for number in 1..=12 {
        let mut player = Player::at(&format!("room/{number}"));
        assert!(2.0 * COIN_RADIUS * player.round().scale >= 26.0, "the coins of room {number} at 390 px");
        for viewport in viewports() {
            player.viewport = viewport;
            player.step();
            let (round, ui) = (player.round(), &player.game.cx.ui);
            let (corner, size) =
                (round.origin / ui.view.css_per_point, round.play.room().size * round.scale / ui.view.css_per_point);
            let room = Rect::new(corner.x, corner.y, size.x, size.y).inset(0.1);
            assert!(ui.view.safe.contains(room.point()) && ui.view.safe.contains(room.point() + room.size()));
            assert!(
                ui.controls().iter().all(|control| !control.rect.overlaps(&room)),
                "room {number} at {}",
                viewport.size
            );
        }
    }
}
