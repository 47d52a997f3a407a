//! The reward screens, driven without a window.

use super::*;
use crate::platform::{Input, Key, Store, Viewport};
use crate::rules::{Language, Look, PACK_PRICE, Progress};
use crate::screens::{Game, Surroundings};
use crate::sound::Cue;
use crate::ui::{TOUCH, Texts};
use macroquad::prelude::{Rect, Vec2, vec2};

struct Player {
    game: Game,
    viewport: Viewport,
    heard: Vec<Cue>,
}

impl Player {
    fn at(name: &str, language: Language) -> Self {
        let surroundings = Surroundings { language, ..Surroundings::default() };
        let mut cx = Context::new(Store::in_memory(Progress::default()), surroundings);
        let screen = target(name, &mut cx).unwrap();
        let viewport =
            Viewport { size: vec2(390.0, 844.0), pixel_ratio: 3.0, safe: Rect::new(0.0, 47.0, 390.0, 763.0) };
        let mut player = Self { game: Game::new(cx, screen), viewport, heard: Vec::new() };
        player.step(|_| {});
        player
    }

    fn step(&mut self, act: impl FnOnce(&mut Input)) {
        let mut input = Input::default();
        act(&mut input);
        self.game.update(&input, &self.viewport, 1.0 / 60.0);
        self.heard.extend(self.game.cues());
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 60.0) as u32).for_each(|_| self.step(|_| {}));
    }

    fn place_of(&self, id: &str) -> Option<Vec2> {
        let ui = &self.game.cx.ui;
        let control = ui.controls().iter().find(|control| control.id.to_string() == id)?;
        Some(control.rect.center() * ui.view.css_per_point)
    }

    fn tap(&mut self, id: &str) {
        let at = self.place_of(id).unwrap_or_else(|| panic!("no {id} on {}", self.screen()));
        self.step(|input| input.tap(at));
    }

    fn press(&mut self, key: Key) {
        self.step(|input| input.keys.push(key));
    }

    fn screen(&self) -> &'static str {
        self.game.screen().name()
    }

    fn progress(&self) -> Progress {
        self.game.cx.progress().clone()
    }

    fn times_heard(&self, cue: Cue) -> usize {
        self.heard.iter().filter(|&&heard| heard == cue).count()
    }

    fn reads(&self, text: &str) -> bool {
        self.game.cx.ui.lines().any(|line| line == text)
    }
}

#[test]
fn hammering_claim_gives_nothing_twice() {
    let mut player = Player::at("reward", Language::English);
    let saved = player.progress();
    player.wait(3.0);
    let claim = player.place_of("claim").unwrap();
    for _ in 0..120 {
        if player.screen() == "reward" {
            player.step(|input| input.tap(claim));
        }
    }
    assert_ne!(player.screen(), "reward");
    assert_eq!(player.progress(), saved);
    for cue in [Cue::Fanfare, Cue::Star(0), Cue::Star(2), Cue::CardFlip, Cue::Reveal(1), Cue::Claim] {
        assert_eq!(player.times_heard(cue), 1, "{cue:?}");
    }
}

#[test]
fn an_early_tap_skips_to_the_card_and_does_not_claim_it() {
    let mut player = Player::at("reward", Language::English);
    player.wait(0.5);
    player.press(Key::Enter);
    player.wait(0.3);
    assert!(player.place_of("claim").is_some());
    assert_eq!([Cue::Reveal(1), Cue::Claim].map(|cue| player.times_heard(cue)), [1, 0]);
}

#[test]
fn the_korean_particle_agrees_with_the_card() {
    for (id, line) in [("star-whale", "별고래를"), ("paper-lantern", "종이 등불을"), ("tin-robot", "깡통 로봇 7을")]
    {
        let mut player = Player::at(&format!("pack/{id}"), Language::Korean);
        player.wait(3.0);
        assert!(player.reads(&format!("{line} 얻었어요!")), "{id}");
    }
}

#[test]
fn every_card_has_its_own_name_and_tale() {
    for texts in [Language::English, Language::Korean].map(Texts::new) {
        for table in ["cards.name", "cards.tale"] {
            let words = Card::ALL.map(|card| texts.find(&[table, card.id()]).unwrap());
            assert_eq!(std::collections::BTreeSet::from(words).len(), Card::ALL.len());
        }
    }
}

#[test]
fn a_pack_is_saved_before_it_is_opened_and_refused_without_the_coins() {
    let mut player = Player::at("album", Language::English);
    let before = player.progress();
    player.tap("pack");
    let bought = player.progress();
    assert_eq!((bought.coins(), bought.cards().len()), (before.coins() - PACK_PRICE, before.cards().len() + 1));

    for screen in ["pack", "album"] {
        player.wait(0.5);
        player.press(Key::Enter);
        player.wait(3.0);
        assert_eq!(player.screen(), screen);
    }
    assert!(bought.coins() < PACK_PRICE);
    player.tap("pack");
    assert_eq!((player.screen(), player.times_heard(Cue::Denied), player.progress()), ("album", 1, bought));
}

#[test]
fn a_reward_that_pays_for_a_pack_offers_one_and_sells_it_once() {
    let mut player = Player::at("reward/coins", Language::English);
    let before = player.progress();
    player.wait(2.0);
    let offer = player.place_of("pack").unwrap();
    (0..20).for_each(|_| player.step(|input| input.tap(offer)));
    player.wait(1.0);
    assert_eq!(player.screen(), "pack");
    assert_eq!((player.progress().coins(), player.progress().cards().len()), (before.coins() - PACK_PRICE, 1));
}

#[test]
fn only_owned_cards_open_and_browsing_skips_the_rest() {
    let mut player = Player::at("album", Language::English);
    player.tap("card.11");
    assert_eq!(player.screen(), "album");
    player.tap("card.8");
    assert!(player.reads("Captain Duck"));
    player.tap("next");
    player.wait(0.1);
    let next = player.progress().cards().find(|&card| card > Card::CaptainDuck).unwrap();
    assert!(next.room().is_none() && player.reads(card_name(&player.game.cx, next)));
    player.press(Key::Escape);
    assert_eq!(player.screen(), "album");
}

#[test]
fn a_look_is_put_on_and_taken_off() {
    let mut player = Player::at("card/jellyfish", Language::English);
    for look in [Look::Bubbles, Look::Torch] {
        player.tap("look");
        assert_eq!(player.game.cx.settings().look, look);
    }
}

#[test]
fn controls_are_large_apart_and_clear_of_the_notch() {
    for name in ["reward", "reward/coins", "album", "card/candle", "pack", "pack/candle"] {
        for (width, height) in [(320.0, 568.0), (568.0, 320.0), (390.0, 844.0), (844.0, 390.0), (700.0, 700.0)] {
            let mut player = Player::at(name, Language::English);
            let notch = if width > height { vec2(24.0, 0.0) } else { vec2(0.0, 24.0) };
            player.viewport.size = vec2(width, height);
            player.viewport.safe = Rect::new(notch.x, notch.y, width - 2.0 * notch.x, height - 2.0 * notch.y);
            player.wait(3.0);
            let (ui, place) = (&player.game.cx.ui, format!("{name} at {width}x{height}"));
            assert!(!ui.controls().is_empty(), "{place}");
            for control in ui.controls() {
                let (id, rect) = (control.id, control.rect);
                assert!(rect.size().min_element() >= TOUCH - 0.01, "{id} on {place}");
                assert!(ui.view.safe.contains(rect.point()) && ui.view.safe.contains(rect.point() + rect.size()));
                assert_eq!(
                    ui.controls().iter().filter(|other| other.rect.overlaps(&rect)).count(),
                    1,
                    "{id} on {place}"
                );
            }
        }
    }
}
