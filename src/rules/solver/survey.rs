//! Tries the light everywhere, at every instant, with the switches set one way.

use super::board::{Board, Setting};
use super::grid::{Grid, Instants, WOBBLE};
use crate::light::Illumination;
use crate::rules::job::pause;
use crate::rules::play::sense::{self, CAT_NOTICES};
use crate::rules::play::stage::Stage;
use crate::rules::{Cat, Pointer, Room};
use macroquad::prelude::Vec2;

const CELLS_IN_A_SLICE: usize = 300;

/// Coins that fill together: one coin, or twins.
pub type Group = Vec<usize>;

/// One bit for each group.
pub type Groups = u32;

pub fn groups(room: &Room) -> Vec<Group> {
    let group = |coin: usize| Some(room.twins_of(coin).collect::<Group>()).filter(|group| group[0] == coin);
    (0..room.coins.len()).filter_map(group).collect()
}

/// Where to hold the light for one group.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub aim: Vec2,
    /// When to begin, in seconds into the room's period, if it matters.
    pub from: Option<f32>,
}

#[derive(Clone, Default)]
pub struct Survey {
    /// For each group.
    pub spots: Vec<Option<Spot>>,
    /// For each group, the share of all places and instants that light it and no cat.
    pub ease: Vec<f32>,
    /// For each group, whether pointing straight at it fills it when the room's period begins.
    pub obvious: Vec<bool>,
    /// The share of all places and instants that light a cat.
    pub danger: f32,
    /// The scouts from which the light never reaches a cat.
    havens: Vec<Vec2>,
}

impl Survey {
    /// The nearest place to wait that is safe all round, or failing that, safe at all.
    pub fn haven_near(&self, point: Vec2) -> Option<Vec2> {
        // A scout's four nearest fellows are within this of it.
        let is_cramped = |at: Vec2| self.havens.iter().filter(|haven| haven.distance(at) < 2.5 * WOBBLE).count() < 5;
        self.havens.iter().copied().min_by_key(|&haven| (is_cramped(haven), haven.distance_squared(point) as u32))
    }
}

/// What the light does from one place: the groups that it fills, or `None` if it reaches a cat.
type Verdict = Option<Groups>;

/// The points that matter at one instant, with the light that they have before the flashlight's.
struct Targets {
    feelers: Vec<(Vec2, Illumination)>,
    coins: Vec<(Vec2, Illumination)>,
}

impl Targets {
    fn of(stage: &Stage, time: f32) -> Targets {
        let lit = |point: Vec2| (point, stage.own_light(point));
        Targets {
            feelers: stage.room.cats.iter().flat_map(Cat::feelers).map(lit).collect(),
            coins: (0..stage.room.coins.len()).map(|coin| lit(stage.room.coin_position(coin, time))).collect(),
        }
    }

    fn judge(&mut self, stage: &mut Stage, groups: &[Group], aim: Vec2) -> Verdict {
        let flashlight = stage.point(aim, false);
        if stage.room.pointer == Pointer::Sun {
            self.feelers.iter_mut().chain(&mut self.coins).for_each(|(point, own)| *own = stage.own_light(*point));
        }
        let light = |&(point, own): &(Vec2, Illumination)| stage.with_flashlight(own, flashlight.as_ref(), point);
        if self.feelers.iter().any(|feeler| sense::brightness(light(feeler)) >= CAT_NOTICES) {
            return None;
        }
        // Deep inside a solid is no place to send anyone, even if the light that it pushes out would do.
        if flashlight.as_ref().is_some_and(|light| light.position.distance(aim) > 1.5 * WOBBLE) {
            return Some(0);
        }
        let fills =
            |group: &Group| group.iter().all(|&c| sense::pleases(stage.room.coins[c].kind, light(&self.coins[c])));
        Some(groups.iter().enumerate().map(|(index, group)| Groups::from(fills(group)) << index).sum())
    }
}

/// Surveys every setting, nearest first, and looks for each `wanted` group's spot only until it has one.
pub async fn every_setting(stage: &mut Stage, board: &Board, groups: &[Group], mut wanted: Groups) -> Vec<Survey> {
    let mut surveys = vec![Survey::default(); board.count()];
    for setting in board.nearest_first(0) {
        surveys[setting] = survey(stage, board, setting, groups, wanted).await;
        for (group, spot) in surveys[setting].spots.iter().enumerate() {
            wanted &= !(Groups::from(spot.is_some()) << group);
        }
    }
    surveys
}

/// Measures every group, and looks for a spot for those that are `wanted`.
pub async fn survey(stage: &mut Stage, board: &Board, setting: Setting, groups: &[Group], wanted: Groups) -> Survey {
    let room = stage.room.clone();
    let grid = Grid::of(&room);
    let scouts: Vec<usize> = grid.scouts().collect();
    let mut works: Vec<Vec<Instants>> = vec![vec![0; grid.len()]; groups.len()];
    let mut safe: Vec<Instants> = vec![0; grid.len()];
    for instant in 0..grid.instants {
        board.arrange(stage, &room, setting, grid.time(instant));
        let mut targets = Targets::of(stage, grid.time(instant));
        // Spread out from each scout that fills a wanted ring, and leave the rest of the room alone.
        let mut queue = scouts.clone();
        let mut queued = vec![false; grid.len()];
        queue.iter().for_each(|&cell| queued[cell] = true);
        let mut tried = 0;
        while let Some(cell) = queue.pop() {
            tried += 1;
            if tried % CELLS_IN_A_SLICE == 0 {
                pause().await;
            }
            let Some(filled) = targets.judge(stage, groups, grid.position(cell)) else { continue };
            safe[cell] |= 1 << instant;
            for (group, sets) in works.iter_mut().enumerate() {
                sets[cell] |= Instants::from(filled >> group & 1) << instant;
            }
            if filled & wanted != 0 {
                queue.extend(grid.neighbours(cell).flatten().filter(|&n| !std::mem::replace(&mut queued[n], true)));
            }
        }
    }
    board.arrange(stage, &room, setting, 0.0);
    let mut targets = Targets::of(stage, 0.0);
    let is_obvious = |(index, group): (usize, &Group)| {
        targets.judge(stage, groups, room.coins[group[0]].position).is_some_and(|filled| filled >> index & 1 == 1)
    };
    let obvious = groups.iter().enumerate().map(is_obvious).collect();
    let samples = (scouts.len() as u32 * grid.instants) as f32;
    let share = |sets: &[Instants]| scouts.iter().map(|&cell| sets[cell].count_ones()).sum::<u32>() as f32 / samples;
    let place = |cell: usize| match room.pointer {
        Pointer::Sun => room.sun_position(grid.position(cell).x),
        Pointer::Flashlight { .. } => grid.position(cell),
    };
    let havens = scouts.iter().filter(|&&cell| safe[cell] == grid.always()).map(|&cell| place(cell)).collect();
    let mut survey = Survey {
        spots: vec![None; groups.len()],
        ease: works.iter().map(|sets| share(sets)).collect(),
        obvious,
        danger: 1.0 - share(&safe),
        havens,
    };
    for (group, sets) in works.into_iter().enumerate().filter(|(group, _)| wanted >> group & 1 == 1) {
        pause().await;
        let spot = |(cell, starts)| Spot { aim: place(cell), from: best_start(grid, starts) };
        survey.spots[group] = grid.steadiest(sets).map(spot);
    }
    survey
}

/// The second instant of a run of good starts, or its only one, which leaves room to be early and to be late.
fn best_start(grid: Grid, starts: Instants) -> Option<f32> {
    let has = |instant: u32| starts >> (instant % grid.instants) & 1 == 1;
    let first = (0..grid.instants).find(|&instant| has(instant) && !has(instant + grid.instants - 1))?;
    Some(grid.time((first + u32::from(has(first + 1))) % grid.instants))
}
