//! What a test that plays the real game from outside is told each frame.

use super::Game;
use crate::platform::Report;
use crate::rules::{Phase, Place};
use crate::screens::{Round, play::alarm};
use macroquad::prelude::Rect;

impl Game {
    pub fn report(&self, report: &mut Report) {
        let cx = &self.cx;
        report.field("screen", self.screen().name());
        report.field("coins", cx.progress().coins());
        report.field("cards", cx.progress().cards().len());
        report.field("stars", cx.house_stars());
        report.field("muted", cx.settings().muted);
        report.field("language", cx.texts.get("ui.language"));
        let notice = cx.notices.current().map(|text| {
            let fits = |template: &str| text.starts_with(template.split('{').next().unwrap_or(template));
            let mut notices = cx.texts.entries().filter(|entry| entry.0.starts_with("ui.notice."));
            notices.find(|entry| fits(entry.1)).map_or("other", |entry| entry.0)
        });
        report.field("notice", notice.unwrap_or(""));
        for control in cx.ui.controls() {
            let (corner, size) = (control.rect.point(), control.rect.size());
            let scale = cx.ui.view.css_per_point;
            let rect = Rect::new(corner.x * scale, corner.y * scale, size.x * scale, size.y * scale);
            report.rect(format_args!("button.{}", control.id), rect);
        }
        if let Some(round) = self.screen().round(cx) {
            describe(&round, report);
        }
    }
}

fn describe(round: &Round, report: &mut Report) {
    let play = round.play;
    match round.place {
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
    report.field("alarm", alarm(play));
    report.field("clock", play.elapsed());
    report.field("time", play.time());
    report.field("mistake", round.has_mistake);
    report.point("light", round.origin + play.light() * round.scale);
    report.point("origin", round.origin);
    report.field("scale", round.scale);
    report.field("lift", round.lift);
}
