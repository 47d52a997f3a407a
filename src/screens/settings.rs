//! The settings.

use super::{Context, Gfx, Screen, night};
use crate::rules::{Card, Language, Look};
use crate::ui::theme::MIST;
use crate::ui::{Button, Cut, GAP, Icon, TextStyle, Texts, Tone, Ui};
use macroquad::prelude::vec2;

const LANGUAGES: [Language; 2] = [Language::English, Language::Korean];
const ROWS: usize = 6;
const ROW_HEIGHT: f32 = 54.0;
const MARGIN: f32 = 12.0;

pub struct SettingsScreen;

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn update(&mut self, cx: &mut Context) {
        let texts = cx.texts;
        let area = cx.header(texts.get("ui.menu.settings"), 0.0);
        let (columns, width) = if cx.ui.view.is_wide() { (2, 680.0) } else { (1, 400.0) };
        let (rows, width) = (ROWS / columns, area.w.min(width));
        let keys = if cx.ui.pointer.is_finger { "" } else { texts.get("ui.settings.keys") };
        let keys_height = Ui::paragraph_height(keys, 14.0, width - 2.0 * MARGIN);
        let wanted = rows as f32 * (ROW_HEIGHT + GAP) + 2.0 * MARGIN - GAP;
        let with_keys = !keys.is_empty() && area.h >= wanted + keys_height + GAP;
        let panel = area.at_most(vec2(width, wanted + if with_keys { keys_height + GAP } else { 0.0 }));
        cx.ui.panel(panel);
        let mut inside = panel.inset(MARGIN);
        if with_keys {
            cx.ui.paragraph(keys, inside.cut_bottom(keys_height), TextStyle::new(14.0).color(MIST));
        }
        let row = |index| inside.cell(columns, rows, index);

        let mut chosen = LANGUAGES.iter().position(|&language| language == texts.language).unwrap_or(0);
        let names = ["ui.settings.english", "ui.settings.korean"].map(|key| texts.get(key));
        if cx.ui.choice("language", row(0), texts.get("ui.settings.language"), &names, &mut chosen) {
            cx.change_settings(|settings| settings.language = Some(LANGUAGES[chosen]));
        }
        let (mut now, mut calm) = (cx.settings(), cx.reduced_motion());
        let mut sound = !now.muted;
        if cx.ui.toggle("sound", row(1), texts.get("ui.settings.sound"), &mut sound) {
            cx.change_settings(|settings| settings.muted = !sound);
        }
        if cx.ui.toggle("reduced-motion", row(2), texts.get("ui.settings.reduced-motion"), &mut calm) {
            cx.change_settings(|settings| settings.reduced_motion = Some(calm));
        }
        if cx.ui.toggle("full-quality", row(3), texts.get("ui.settings.full-quality"), &mut now.full_quality) {
            cx.change_settings(|settings| settings.full_quality = now.full_quality);
        }
        if cx.ui.toggle("overlay", row(4), texts.get("ui.settings.overlay"), &mut now.overlay) {
            cx.change_settings(|settings| settings.overlay = now.overlay);
        }

        let unlocked = cx.progress().cards().filter_map(Card::look);
        let next = unlocked.filter(|&look| look as u8 > now.look as u8).min_by_key(|&look| look as u8);
        let only_one = next.is_none() && now.look == Look::default();
        let name = [("look", &look_name(texts, now.look) as _)];
        let button = Button::new(texts.fill("ui.settings.look", &name)).icon(Icon::Sparkle).tone(Tone::Plain);
        if cx.ui.button("look", row(5), button.dimmed(only_one)) {
            if only_one {
                cx.notify(texts.get("ui.notice.no-looks"));
            }
            cx.change_settings(|settings| settings.look = next.unwrap_or_default());
        }
    }

    fn draw(&mut self, cx: &Context, _: &mut Gfx) {
        night::sky(cx);
    }

    fn is_still(&self) -> bool {
        true
    }
}

fn look_name(texts: Texts, look: Look) -> &'static str {
    texts.get(match look {
        Look::Torch => "ui.look.torch",
        Look::Candle => "ui.look.candle",
        Look::Fireflies => "ui.look.fireflies",
        Look::Lantern => "ui.look.lantern",
        Look::Bubbles => "ui.look.bubbles",
        Look::Moon => "ui.look.moon",
        Look::Stars => "ui.look.stars",
    })
}
