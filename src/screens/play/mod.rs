//! Playing one room.

mod caption;
mod coach;
mod hint;
mod hud;
mod layout;
mod making;
mod pause;
mod sounds;
mod steering;

use super::rewards::RewardScreen;
use super::{Context, Gfx, Layer, MapScreen, Round, Screen};
use crate::art::room::{self, Frame, RoomView};
use crate::platform::Key;
use crate::rules::{Phase, Place, Play, ROOM_COUNT, Reward, Room, generate};
use crate::sound::Cue;
use crate::ui::theme::ROSE;
use crate::ui::{Button, Icon, TextStyle};
use coach::Coach;
use hint::Hinting;
use layout::Layout;
use making::MakingScreen;
use pause::Choice;
pub(super) use pause::doors;
use sounds::Sounds;
use std::rc::Rc;
use steering::Steering;

/// How long the open door is shown before the reward.
const DOOR_SECONDS: f32 = 1.3;

/// Asked each frame. Gives a room file's new content, or its mistake, once each time that it changes.
pub type Reloader = Box<dyn FnMut() -> Option<Result<Room, String>>>;

/// The screen that plays `place`, or first makes its room.
pub fn enter(place: Place) -> Box<dyn Screen> {
    if let Place::House(index) = place
        && let Some(room) = Room::house(index)
    {
        return PlayScreen::new(place, room).into();
    }
    generate(place).map_or_else(|| MapScreen::default().into(), |job| MakingScreen { place, job }.into())
}

/// The alarm of the cat that is nearest to waking.
pub(super) fn alarm(play: &Play) -> f32 {
    play.cats().iter().map(|cat| cat.alarm).fold(0.0, f32::max)
}

pub struct PlayScreen {
    place: Place,
    play: Play,
    /// `None` until the round's first update.
    steering: Option<Steering>,
    sounds: Sounds,
    hinting: Hinting,
    coach: Coach,
    /// Seconds since the game was paused.
    paused: Option<f32>,
    /// Saved already, and waiting for the door to open.
    reward: Option<Reward>,
    rewarded: bool,
    retried: bool,
    reloader: Option<Reloader>,
    mistake: Option<String>,
}

impl PlayScreen {
    pub fn new(place: Place, room: impl Into<Rc<Room>>) -> Self {
        Self {
            place,
            play: Play::new(room),
            steering: None,
            sounds: Sounds::default(),
            hinting: Hinting::new(place),
            coach: Coach::default(),
            paused: None,
            reward: None,
            rewarded: false,
            retried: false,
            reloader: None,
            mistake: None,
        }
    }

    /// Plays a room file, and follows its changes.
    pub fn watching(room: Room, reloader: Reloader) -> Self {
        Self { reloader: Some(reloader), ..Self::new(Place::File, room) }
    }

    pub fn paused(self) -> Self {
        Self { paused: Some(0.0), ..self }
    }

    fn layout(&self, cx: &Context) -> Layout {
        let size = self.play.room().size;
        if cx.bare.is_some() { Layout::bare(&cx.ui.view, size) } else { Layout::new(&cx.ui.view, size) }
    }

    fn retry(&mut self) {
        self.play.retry();
        (self.steering, self.sounds, self.paused) = (None, Sounds::default(), None);
        (self.reward, self.rewarded, self.retried) = (None, false, true);
    }

    fn reload(&mut self) {
        match self.reloader.as_mut().and_then(|reloader| reloader()) {
            Some(Ok(room)) => *self = Self { reloader: self.reloader.take(), ..Self::new(Place::File, room) },
            Some(Err(mistake)) => self.mistake = Some(mistake),
            None => {}
        }
    }

    /// Goes on from a room whose reward has been claimed.
    fn move_on(&mut self, cx: &mut Context) {
        match self.place {
            Place::File => self.retry(),
            Place::Run { seed, depth } => cx.replace(enter(Place::Run { seed, depth: depth.saturating_add(1) })),
            Place::House(index) if cx.progress().next_room() == Some(index + 1) => {
                cx.replace(enter(Place::House(index + 1)));
            }
            Place::House(index) if index + 1 == ROOM_COUNT => {
                cx.notify(cx.texts.get("ui.notice.house-done"));
                cx.replace(MapScreen::default());
            }
            Place::House(_) | Place::Tonight { .. } => cx.replace(MapScreen::default()),
        }
    }

    fn update_paused(&mut self, cx: &mut Context, seconds: f32) {
        self.paused = Some(seconds + cx.dt);
        match pause::menu(cx, self.place, self.play.room(), seconds) {
            Some(Choice::Resume) => {}
            Some(Choice::Retry) => self.retry(),
            Some(Choice::Hint) => self.hinting.ask(&self.play, cx),
            None => return,
        }
        (self.paused, self.steering) = (None, None);
    }

    fn update_round(&mut self, cx: &mut Context, layout: &Layout) {
        cx.ui.take_keys();
        let tapped = cx.ui.free_pointer().is_some_and(|pointer| pointer.pressed.is_some());
        let steering = self.steering.get_or_insert_with(|| Steering::after(cx.ui.pointer));
        match self.play.phase() {
            Phase::Waiting | Phase::Playing => steering.steer(&mut self.play, &cx.ui, layout, cx.dt),
            Phase::Woke if tapped || cx.ui.keys.confirm => {
                self.retry();
                cx.cue(Cue::Enter);
            }
            Phase::Woke | Phase::Won => {}
        }

        self.play.set_reduced_motion(cx.reduced_motion());
        self.play.advance(cx.dt);
        self.sounds.update(&mut self.play, cx);
        self.hinting.update(&self.play, cx);
        self.hinting.count_down(&self.play, &mut cx.ui, layout);
        self.coach.update(&self.play, cx.dt);

        if let Some(outcome) = self.play.take_outcome() {
            self.reward = Some(cx.store.update(|progress| progress.reward(self.place, outcome)));
        }
        if let Some(reward) = self.reward.take_if(|_| self.play.ended() >= Some(DOOR_SECONDS)) {
            self.rewarded = true;
            cx.open(RewardScreen::new(reward));
        }
    }

    fn controls(&mut self, cx: &mut Context, layout: &Layout) {
        let muted = cx.settings().muted;
        if cx.ui.button("mute", layout.mute, Button::glyph(if muted { Icon::Muted } else { Icon::Sound })) {
            cx.change_settings(|settings| settings.muted = !muted);
        }
        let going_on = self.play.phase() != Phase::Won;
        let away = cx.input.interrupted && self.play.phase() == Phase::Playing;
        let pause = cx.ui.button("pause", layout.pause, Button::glyph(Icon::Pause));
        if (pause || away || cx.ui.keys.back || cx.input.key_pressed(Key::P)) && going_on {
            self.paused = Some(0.0);
        }
        let restart = cx.ui.button("restart", layout.retry, Button::glyph(Icon::Retry));
        if (restart || cx.input.key_pressed(Key::R)) && going_on {
            self.retry();
        }
        let (bulb, coins) = (Button::glyph(Icon::Bulb), cx.progress().coins());
        let hint = hint::price(self.place).map_or(bulb, |price| bulb.price(price).dimmed(coins < price));
        if (cx.ui.button("hint", layout.hint, hint) || cx.input.key_pressed(Key::H)) && going_on {
            if self.play.phase() == Phase::Woke {
                self.retry();
            }
            self.hinting.ask(&self.play, cx);
        }
    }
}

impl Screen for PlayScreen {
    fn name(&self) -> &'static str {
        if self.paused.is_some() { "pause" } else { "play" }
    }

    fn update(&mut self, cx: &mut Context) {
        if self.rewarded {
            self.move_on(cx);
        }
        self.reload();
        let layout = self.layout(cx);
        if let Some(seconds) = self.paused {
            self.update_paused(cx, seconds);
        } else {
            self.update_round(cx, &layout);
            self.caption(cx, &layout);
            hud::goals(&mut cx.ui, &self.play, layout.goals);
            self.controls(cx, &layout);
            let calm = cx.reduced_motion();
            hud::counter(&mut cx.ui, &self.play, &layout, calm);
        }
        if let Some(mistake) = &self.mistake {
            cx.ui.banner(mistake, TextStyle::new(15.0).color(ROSE));
        }
    }

    fn draw(&mut self, cx: &Context, gfx: &mut Gfx) {
        let frame = Frame {
            camera: &room::camera(self.play.room().size, self.layout(cx).room, cx.ui.view.size),
            layer: cx.bare.unwrap_or(Layer::Result),
            time: self.play.time(),
            look: cx.settings().look,
            hint: self.hinting.marker(&self.play),
            reduced_motion: cx.reduced_motion(),
            is_veiled: cx.is_veiled,
        };
        gfx.with(|view: &mut RoomView, gfx| view.draw(&mut gfx.lighting, &self.play, &frame));
    }

    fn is_still(&self) -> bool {
        self.paused > Some(1.0) || self.play.ended() > Some(6.0)
    }

    fn round(&self, cx: &Context) -> Option<Round<'_>> {
        let (layout, css) = (self.layout(cx), cx.ui.view.css_per_point);
        let (origin, scale, lift) = (layout.room.point() * css, layout.scale() * css, steering::LIFT * css);
        Some(Round { place: self.place, play: &self.play, origin, scale, lift, has_mistake: self.mistake.is_some() })
    }

    fn has_light_map(&self) -> bool {
        true
    }
}
