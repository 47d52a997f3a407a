//! How hard each coin is. A room's difficulty is the sum over its coins.

use super::board::Board;
use super::survey::{self, Group, Survey};
use crate::rules::play::stage::Stage;
use crate::rules::{CoinKind, Room};

/// Puts the bedroom near 1.
const SCALE: f32 = 0.25;
/// What is left of a coin's difficulty if pointing straight at it will do.
const OBVIOUS: f32 = 0.3;

#[derive(Clone)]
pub struct Appraisal {
    pub group: Group,
    /// The share of all places, settings and instants that take it.
    pub ease: f32,
    /// Whether pointing straight at it takes it, in the room as it opens.
    pub obvious: bool,
    /// How many times that search must be halved to find an answer, plus a half for each tap and one for a twin, for
    /// a coin that is not gold and for timing, all weighted by how much of the search disturbs a cat.
    pub difficulty: f32,
}

pub fn rate(room: &Room, board: &Board, groups: Vec<Group>, surveys: &[Survey]) -> Vec<Appraisal> {
    let count = surveys.len() as f32;
    let danger = surveys.iter().map(|survey| survey.danger).sum::<f32>() / count;
    let appraisal = |(index, group): (usize, Group)| {
        let ease = surveys.iter().map(|survey| survey.ease[index]).sum::<f32>() / count;
        let settings = (0..surveys.len()).filter(|&setting| surveys[setting].ease[index] > 0.0);
        let taps = settings.map(|setting| board.distance(0, setting)).min().unwrap_or(0);
        let fussy = group.iter().filter(|&&coin| room.coins[coin].kind != CoinKind::Gold).count();
        let (twins, timing) = (group.len() - 1, usize::from(room.has_motion()));
        let thought = -libm::log2f(ease) + taps as f32 / 2.0 + (fussy + twins + timing) as f32;
        let obvious = surveys[0].obvious[index];
        let difficulty = thought * (0.5 + danger) * SCALE * if obvious { OBVIOUS } else { 1.0 };
        Appraisal { group, ease, obvious, difficulty }
    };
    groups.into_iter().enumerate().map(appraisal).collect()
}

/// Rates every coin as the solver would, in a fraction of the time, and proves nothing.
pub async fn appraise(stage: &mut Stage) -> Vec<Appraisal> {
    let board = Board::of(stage).await;
    let groups = survey::groups(&stage.room);
    let surveys = survey::every_setting(stage, &board, &groups, 0).await;
    rate(&stage.room, &board, groups, &surveys)
}
