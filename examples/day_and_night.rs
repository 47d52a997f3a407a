//! One angle drives the sun's shadows and the night. A lamp takes over after dusk.

use macroquad::prelude::*;
use nightglint::light::{Caster, Error, Light, Lighting, Scene, Sky, Sprite, Weather, flicker, screen_camera};

#[macroquad::main("Day and night")]
async fn main() -> Result<(), Error> {
    let tree = Sprite::from_fn(96, 128, |place| {
        let is_crown = ((place - vec2(0.5, 0.36)) / vec2(0.48, 0.35)).length() < 1.0;
        let is_trunk = (place.x - 0.5).abs() < 0.07 && place.y > 0.5;
        if is_crown { DARKGREEN } else { BROWN.with_alpha(is_trunk.into()) }
    });
    let texture = Texture2D::from_image(tree.image());

    let mut lighting = Lighting::new()?;
    let casters = [vec2(220.0, 220.0), vec2(580.0, 260.0), vec2(330.0, 430.0)].map(|foot| Caster::new(&tree, foot));
    let mut scene = Scene { ambient: WHITE, casters: casters.into(), ..Scene::default() };
    scene.lights.push(Light { color: ORANGE, ..Light::new(vec2(420.0, 320.0), 320.0) });
    loop {
        let time = get_time() as f32;
        let sun_angle = (time * 20.0).to_radians();
        scene.sky = Some(Sky { sun_angle, time, weather: Weather { cloud: 0.5, ..Weather::default() } });
        scene.lights[0].strength = (-sun_angle.sin() * 4.0).clamp(0.0, 1.0) * (0.9 + 0.1 * flicker(time));
        lighting.render(&scene, &screen_camera())?;

        clear_background(Color::from_hex(0xb5e08a));
        for Caster { foot, size, .. } in &scene.casters {
            draw_texture(&texture, foot.x - size.x / 2.0, foot.y - size.y, WHITE);
        }
        lighting.multiply(&screen_camera());
        next_frame().await;
    }
}
