//! Signs for the player: what can be tapped, and the hint.

use super::Frame;
use crate::art::paint::{Painter, ease, lighter, rgb, rgba};
use crate::art::style::{INK, gleam};
use crate::rules::{Play, Prop, Stop};
use macroquad::prelude::*;
use std::f32::consts::TAU;

const SWITCH: u32 = 0x9ff5e4;

pub fn switches(p: &mut Painter, play: &Play, frame: &Frame) {
    p.faded(1. - ease(0., 0.4, play.ended().unwrap_or(0.)), |p| {
        for index in play.room().switches() {
            let (prop, state, area) = (&play.room().props[index], play.switch(index), play.switch_area(index));
            let next = &prop.stops[(state.stop + 1) % prop.stops.len()];
            other_stops(p, prop, state.stop);
            // One that has never been tapped beckons.
            let beat = (frame.idle_time() * 0.7).fract();
            let ripple = if state.tapped.is_finite() { state.tapped / 0.45 } else { beat };
            let (centre, half) = (area.center(), area.size() / 2.);
            let grown = half + 2. + 12. * ripple.min(1.);
            let slides = prop.stops.iter().any(|stop| stop.pose.position != prop.pose().position);
            let (corner, inset) = if slides { (14., 0.95) } else { (half.max_element() + 14., 0.76) };
            p.at(centre.x, centre.y, |p| {
                if !slides {
                    p.rrect(-half.x - 2., -half.y - 2., area.w + 4., area.h + 4., corner)
                        .stroke(1.4, rgba(SWITCH, 0.4));
                }
                if ripple < 1. {
                    p.rrect(-grown.x, -grown.y, grown.x * 2., grown.y * 2., corner + 6.)
                        .stroke(2., rgba(SWITCH, 0.6 * (1. - ripple)));
                }

                p.at(half.x * inset, -half.y * inset, |p| badge(p, &prop.stops[state.stop], next));
            });
        }
    });
}

/// Where else a switch can stand or point.
fn other_stops(p: &mut Painter, prop: &Prop, current: usize) {
    let here = prop.stops[current].pose;
    for pose in prop.stops.iter().map(|stop| stop.pose).filter(|pose| *pose != here) {
        let half = prop.size / 2.;
        p.placed(pose.position.x, pose.position.y, 1., pose.angle, |p| {
            if pose.position == here.position {
                p.around(2, |p| _ = p.circle(half.max_element() + 2., 0., 2.4).fill(rgba(SWITCH, 0.8)));
                return;
            }
            for (x, y) in [(1., 1.), (1., -1.), (-1., 1.), (-1., -1.)] {
                p.stretched(0., 0., x, y, |p| {
                    p.line(&[half.x - 14., half.y - 2., half.x - 2., half.y - 2., half.x - 2., half.y - 14.])
                        .rounded(7.)
                        .stroke(2., rgba(SWITCH, 0.45));
                });
            }
        });
    }
}

/// Shows what the next tap does: slide, turn, or change colour.
fn badge(p: &mut Painter, now: &Stop, next: &Stop) {
    p.circle(0., 0., 10.).stroke(2.6, SWITCH).fill(INK);
    let slide = next.pose.position - now.pose.position;
    if slide != Vec2::ZERO {
        p.placed(0., 0., 1., slide.to_angle(), |p| {
            _ = p.line(&[-5., 0., 2., 0.]).stroke(2.4, WHITE).poly(&[0., -5., 7., 0., 0., 5.]).fill(WHITE)
        });
    } else if next.pose.angle != now.pose.angle {
        p.arc(0., 0., 5., 0.5, 5.).stroke(2., WHITE).poly(&[1.5, -8.4, 7., -2., -0.5, -1.4]).fill(WHITE);
    } else {
        let color = next.shine.map_or(rgb(0x9a94b8), |color| lighter(color, 0.3));
        p.arc(0., 0.4, 5., -0.8, 3.94).stroke(2.2, color).line(&[0., -6., 0., -0.5]).stroke(2.2, color);
    }
}

pub fn hint(p: &mut Painter, play: &Play, frame: &Frame) {
    let Some(spot) = frame.hint else { return };
    let time = frame.idle_time();
    p.placed(spot.x, spot.y, 1. + 0.08 * (time * 4.).sin(), 0., |p| {
        p.glow(0., 0., 44., rgba(0xffe9a0, 0.3));
        p.placed(0., 0., 1., time * 0.6, |p| {
            p.around(8, |p| _ = p.arc(0., 0., 21., 0., TAU / 18.).stroke(5., rgba(INK, 0.35)).stroke(2.8, gleam(0.9)));
        });
        if play.switch_at(spot).is_none() {
            p.sparkle(0., 0., 9.).fill(gleam(0.85));
        }
        p.poly(&[-8., -42., 8., -42., 0., -29.]).rounded(2.).stroke(2.4, rgba(INK, 0.5)).fill(0xffe9a0);
    });
}
