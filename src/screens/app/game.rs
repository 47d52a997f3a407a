//! The whole game as a stack of screens. Only `draw` needs a window.

use crate::platform::{Input, Key, SaveNotice, Viewport};
use crate::screens::context::Move;
use crate::screens::{Context, Gfx, MapScreen, Screen};
use crate::sound::Cue;
use crate::ui::theme::ease_out;
use crate::ui::{Keys, Pointer, Texts, View};
use macroquad::prelude::{ivec2, set_camera};

/// A new screen comes out of the dark for this long.
const FADE_SECONDS: f32 = 0.3;

struct Entry {
    screen: Box<dyn Screen>,
    /// Seconds for which it has been on top.
    time: f64,
}

pub struct Game {
    pub cx: Context,
    top: Entry,
    under: Vec<Entry>,
    since_move: f32,
}

impl Game {
    pub fn new(cx: Context, first: Box<dyn Screen>) -> Self {
        Self { cx, top: Entry { screen: first, time: 0.0 }, under: Vec::new(), since_move: FADE_SECONDS }
    }

    pub fn screen(&self) -> &dyn Screen {
        &*self.top.screen
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        &mut *self.top.screen
    }

    /// The sounds of the latest update.
    pub fn cues(&self) -> &[Cue] {
        &self.cx.cues
    }

    /// How many screens lie under this one.
    pub fn depth(&self) -> usize {
        self.under.len()
    }

    pub fn is_still(&self) -> bool {
        self.screen().is_still() && self.since_move > 1.0 && self.cx.notices.current().is_none()
    }

    /// Moves the screen's clock on, without an update.
    pub(super) fn skip(&mut self, seconds: f64) {
        self.top.time += seconds;
    }

    /// Brings the screen out of the dark, as on arriving from another.
    pub fn fade_in(&mut self) {
        self.since_move = 0.0;
    }

    /// Advances everything by `dt` seconds.
    pub fn update(&mut self, input: &Input, viewport: &Viewport, dt: f32) {
        let view = View::new(viewport.size, viewport.pixel_ratio, viewport.safe);
        self.cx.cues.clear();
        self.follow_the_save();
        self.shortcuts(input);
        self.since_move += dt;
        self.update_screen(input, view, dt);

        // The screen that comes next is laid out at once, without the input that led to it.
        while let Some(next) = self.cx.next.take() {
            self.make(next);
            self.update_screen(&Input { pointer: input.pointer, finger: input.finger, ..Input::default() }, view, 0.0);
        }

        self.cx.is_veiled = self.since_move == 0.0;
        self.cx.ui.opacity = 1.0;
        if self.since_move < FADE_SECONDS {
            self.cx.ui.veil(1.0 - ease_out(self.since_move / FADE_SECONDS));
        }
        self.cx.notices.update(&mut self.cx.ui, dt);
    }

    /// The screen's own picture, and then the interface, which no light or darkness touches.
    pub fn draw(&mut self, gfx: &mut Gfx) {
        set_camera(&self.cx.ui.view.camera());
        self.top.screen.draw(&self.cx, gfx);
        if self.cx.bare.is_none() {
            self.cx.ui.paint(&mut gfx.pen);
        }
    }

    fn follow_the_save(&mut self) {
        let cx = &mut self.cx;
        cx.store.refresh();
        cx.texts = Texts::new(cx.settings().language.unwrap_or(cx.surroundings.language));
        while let Some(notice) = cx.store.take_notice() {
            cx.notify(cx.texts.get(match notice {
                SaveNotice::Damaged => "ui.notice.damaged",
                SaveNotice::Newer => "ui.notice.newer",
                SaveNotice::CannotWrite => "ui.notice.cannot-write",
            }));
        }
    }

    fn shortcuts(&mut self, input: &Input) {
        if input.key_pressed(Key::F3) {
            self.cx.change_settings(|settings| settings.overlay ^= true);
        }
        if input.key_pressed(Key::M) {
            self.cx.change_settings(|settings| settings.muted ^= true);
            self.cx.cue(Cue::Button);
        }
    }

    fn update_screen(&mut self, input: &Input, view: View, dt: f32) {
        self.top.time += f64::from(dt);
        let cx = &mut self.cx;
        (cx.time, cx.dt) = (self.top.time as f32, dt);
        let mut keys = std::mem::take(&mut cx.input.keys);
        keys.clone_from(&input.keys);
        cx.input = Input { keys, ..*input };

        cx.ui.begin(view, pointer_of(input, &view), keys_of(input), dt);
        self.top.screen.update(cx);
        if cx.ui.end() && cx.cues.is_empty() {
            cx.cue(Cue::Button);
        } else if cx.ui.ticked {
            cx.cue(Cue::Tick);
        }
    }

    fn make(&mut self, next: Move) {
        let fresh = |screen| Entry { screen, time: 0.0 };
        match next {
            Move::Open(screen) => self.under.push(std::mem::replace(&mut self.top, fresh(screen))),
            Move::Replace(screen) => self.top = fresh(screen),
            Move::Back => {
                self.top = self.under.pop().unwrap_or_else(|| fresh(MapScreen::default().into()));
            }
        }
        self.fade_in();
        self.cx.ui.forget_controls();
    }
}

fn pointer_of(input: &Input, view: &View) -> Pointer {
    let in_points = |position| position / view.css_per_point;
    Pointer {
        position: input.pointer.map(in_points),
        moved: input.moved,
        down: input.down,
        pressed: input.pressed.map(in_points),
        released: input.released.map(in_points),
        is_finger: input.finger,
    }
}

fn keys_of(input: &Input) -> Keys {
    let axis = |less, more| i32::from(input.key_pressed(more)) - i32::from(input.key_pressed(less));
    Keys {
        step: ivec2(axis(Key::Left, Key::Right), axis(Key::Up, Key::Down)),
        held: input.direction(),
        confirm: input.key_pressed(Key::Enter),
        back: input.key_pressed(Key::Escape),
        tab: axis(Key::BackTab, Key::Tab),
    }
}
