//! Playing one room.

mod hint;
mod hud;
mod layout;
mod making;
mod pause;
mod sounds;
mod steering;

use super::rewards::RewardScreen;
use super::{Context, Gfx, Layer, MapScreen, Screen, names};
use crate::art::room::{self, Frame, RoomView};
use crate::platform::{Key, Report};
use crate::rules::{HINT_PRICE, Phase, Place, Play, ROOM_COUNT, Reward, Room, generate};
use crate::sound::Cue;
use crate::ui::theme::{ROSE, ease_out, ease_pop};
use crate::ui::{Button, Icon, TextStyle, Tone, around};
use hint::Hinting;
use layout::Layout;
use macroquad::prelude::{Vec2, vec2};
use making::MakingScreen;
use pause::Choice;
pub(super) use pause::doors;
use sounds::Sounds;
use std::rc::Rc;
use steering::Steering;

/// How long the open door is shown before the reward.
const DOOR_SECONDS: f32 = 1.3;
/// A caption that lies over the room leaves after this much play.
const CAPTION_SECONDS: f32 = 3.5;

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

pub struct PlayScreen {
    place: Place,
    play: Play,
    /// `None` until the round's first update.
    steering: Option<Steering>,
    sounds: Sounds,
    hinting: Hinting,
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
            hinting: Hinting::default(),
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
        let hint = Button::glyph(Icon::Bulb).price(HINT_PRICE).dimmed(cx.progress().coins() < HINT_PRICE);
        if (cx.ui.button("hint", layout.hint, hint) || cx.input.key_pressed(Key::H)) && going_on {
            if self.play.phase() == Phase::Woke {
                self.retry();
            }
            self.hinting.ask(&self.play, cx);
        }
    }

    fn caption(&mut self, cx: &mut Context, layout: &Layout) {
        let tip = names::tip(cx.texts, self.place);
        let hidden = layout.crowded && (cx.notices.current().is_some() || self.mistake.is_some());
        if let Some(seconds) = self.play.ended().filter(|_| self.play.phase() == Phase::Woke) {
            cx.ui.opacity = if hidden { 0.0 } else { ease_out(seconds / 0.25) };
            hud::caption(&mut cx.ui, layout.caption, cx.texts.get("ui.play.woke"), tip);
            cx.ui.opacity = ease_out(seconds / 0.25);
            let size = vec2(200.0, 56.0) * if cx.reduced_motion() { 1.0 } else { 0.8 + 0.2 * ease_pop(seconds / 0.35) };
            let button = Button::new(cx.texts.get("ui.play.retry")).icon(Icon::Retry).tone(Tone::Go);
            if cx.ui.button("retry", around(layout.again, size), button) {
                self.retry();
            }
        } else if !(hidden || layout.crowded && self.retried) {
            let leaving = if layout.crowded { (self.play.elapsed() - CAPTION_SECONDS) / 0.5 } else { 0.0 };
            cx.ui.opacity = 1.0 - ease_out(leaving);
            hud::caption(&mut cx.ui, layout.caption, names::Title(cx.texts, self.place, self.play.room()), tip);
        }
        cx.ui.opacity = 1.0;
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
        };
        gfx.with(|view: &mut RoomView, gfx| view.draw(&mut gfx.lighting, &self.play, &frame));
    }

    fn is_still(&self) -> bool {
        self.paused > Some(1.0)
    }

    fn play(&self) -> Option<&Play> {
        Some(&self.play)
    }

    fn has_light_map(&self) -> bool {
        true
    }

    fn report(&self, cx: &Context, report: &mut Report) {
        let (play, layout, css) = (&self.play, self.layout(cx), cx.ui.view.css_per_point);
        match self.place {
            Place::House(index) => report.field("room", index + 1),
            Place::Tonight { .. } => report.field("room", "tonight"),
            Place::Run { seed, depth } => report.field("room", format_args!("run/{seed}/{}", depth.saturating_add(1))),
            Place::File => report.field("room", "file"),
        }
        let phase = match play.phase() {
            Phase::Waiting => "waiting",
            Phase::Playing => "playing",
            Phase::Woke => "woke",
            Phase::Won => "won",
        };
        report.field("phase", phase);
        report.field("taken", play.taken());
        for (index, coin) in play.coins().iter().enumerate() {
            report.field(format_args!("coin.{index}"), if coin.taken.is_some() { "taken" } else { "waiting" });
        }
        report.field("alarm", hud::alarm(play));
        report.field("clock", play.elapsed());
        report.field("time", play.time());
        report.field("mistake", self.mistake.is_some());
        report.point("light", layout.to_screen(play.light()) * css);
        report.point("origin", layout.to_screen(Vec2::ZERO) * css);
        report.field("scale", layout.scale() * css);
        report.field("lift", steering::LIFT * css);
    }
}
