//! Starting from a link, as the web build does.

use super::{Game, Shot, run};
use crate::platform::{Pace, Platform, Store, link_parameter};
use crate::screens::{Context, Gfx, Surroundings, first_screen, open_target};
use std::error::Error;

/// Plays. `?seed=N` starts that run, `?open=TARGET` plays a target on a save of its own, and
/// `?shot=TARGET&time=S&view=V` holds the frame that `nightglint shot` would save.
pub async fn run_link() -> Result<(), Box<dyn Error>> {
    let staged = |name, shot: &Shot| link_parameter(name).map(|target| shot.stage(|cx| open_target(&target, cx)));
    let surroundings = Surroundings::of_system();
    let shot = Shot {
        time: link_parameter("time").and_then(|time| time.parse().ok()).map_or(Shot::USUAL_TIME, Shot::within_limits),
        layer: link_parameter("view").and_then(|view| Some(Shot::VIEWS.iter().find(|named| named.0 == view)?.1)),
        language: surroundings.language,
        ..Shot::default()
    };
    let bad_link = match (staged("shot", &shot), staged("open", &shot)) {
        (Some(Ok(game)), _) => return hold(game, &shot).await,
        (_, Some(Ok(mut game))) => {
            game.cx.surroundings.reduced_motion = surroundings.reduced_motion;
            return run(game).await;
        }
        (held, opened) => held.or(opened).is_some(),
    };

    let mut cx = Context::new(Store::open(), surroundings);
    let seed = link_parameter("seed").map(|seed| seed.trim().parse());
    if let Some(Err(_)) = seed {
        cx.notify(cx.texts.get("ui.notice.bad-seed"));
    }
    if bad_link {
        cx.notify(cx.texts.get("ui.notice.bad-link"));
    }
    let first = first_screen(&cx, seed.and_then(Result::ok));
    run(Game::new(cx, first)).await
}

async fn hold(mut game: Game, shot: &Shot) -> Result<(), Box<dyn Error>> {
    let (mut platform, mut gfx) = (Platform::new(), Gfx::new()?);
    platform.quality.pin(true);
    shot.advance(&mut game, &platform.viewport);
    loop {
        platform.begin_frame();
        game.draw(&mut gfx);
        platform.report(|report| game.report(report));
        platform.end_frame(Pace::Still).await;
    }
}
