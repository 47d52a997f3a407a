//! A scrolling tile map with a stealth check: the rules ask how much light reaches the player.

use macroquad::prelude::*;
use nightglint::light::{Cone, Error, Light, Lighting, Occluder, Scene, Shape, screen_camera};

const TILE: f32 = 48.0;
const PLAYER_RADIUS: f32 = 12.0;
/// `#` is a wall and `L` a searchlight.
const MAP: [&str; 9] = [
    "################################",
    "#      #         ##            #",
    "#      #   #            #   #  #",
    "#   #      #   L     #         #",
    "#      L           ###    L    #",
    "#  ##        ##                #",
    "#       #     #   #     ##   # #",
    "#       #         #            #",
    "################################",
];

fn places_of(symbol: char) -> impl Iterator<Item = Vec2> {
    let in_row = move |(y, row): (usize, &'static str)| row.match_indices(symbol).map(move |(x, _)| (x, y));
    MAP.into_iter().enumerate().flat_map(in_row).map(|(x, y)| vec2(x as f32, y as f32) * TILE)
}

#[macroquad::main("Stealth")]
async fn main() -> Result<(), Error> {
    let mut lighting = Lighting::new()?;
    let mut scene = Scene::default();
    scene.occluders.extend(places_of('#').map(|at| Occluder::new(Shape::Rect { size: Vec2::splat(TILE) }, at)));
    let searchlight =
        Light { color: GOLD, strength: 1.0, cone: Some(Cone::default()), ..Light::new(Vec2::ZERO, 480.0) };
    scene.lights.extend(places_of('L').map(|position| Light { position, ..searchlight.clone() }));
    let mut player = vec2(9.0, 2.0) * TILE;
    loop {
        let axis = |less, more| f32::from(is_key_down(more)) - f32::from(is_key_down(less));
        let heading = vec2(axis(KeyCode::Left, KeyCode::Right), axis(KeyCode::Up, KeyCode::Down));
        let step = heading.normalize_or_zero() * 200.0 * get_frame_time().min(0.05);
        player = lighting.probe().nearest_free(player + step, PLAYER_RADIUS);
        for (index, light) in scene.lights.iter_mut().enumerate() {
            light.rotation = get_time() as f32 * 0.6 + index as f32 * 2.0;
        }

        let camera = Camera2D { target: player, ..screen_camera() };
        lighting.render(&scene, &camera)?;
        let is_seen = lighting.probe().at(player).direct.max_element() > 0.15;

        set_camera(&camera);
        clear_background(LIGHTGRAY);
        for wall in places_of('#') {
            draw_rectangle(wall.x - TILE / 2.0, wall.y - TILE / 2.0, TILE, TILE, BROWN);
        }
        lighting.multiply(&camera);
        draw_circle(player.x, player.y, PLAYER_RADIUS, SKYBLUE);

        set_default_camera();
        let (text, color) = if is_seen { ("Seen!", RED) } else { ("Hidden. Arrow keys move.", WHITE) };
        draw_text(text, 20.0, 40.0, 32.0, color);
        next_frame().await;
    }
}
