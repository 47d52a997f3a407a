//! A turning sprite casts the shadow of its alpha, gaps and all.

use macroquad::prelude::*;
use nightglint::light::{Error, Light, Lighting, Occluder, Scene, Shape, Sprite, screen_camera};

#[macroquad::main("Sprite shadows")]
async fn main() -> Result<(), Error> {
    // For a picture of your own: `Sprite::new(&load_image("fan.png").await.unwrap())`.
    let sprite = Sprite::from_fn(128, 128, |place| {
        let from_hub = place - 0.5;
        let on_blade = (from_hub.to_angle() * 5.0).cos() * 0.3 + 0.19 - from_hub.length();
        SKYBLUE.with_alpha((on_blade * 64.0).clamp(0.0, 1.0))
    });
    let (texture, size) = (Texture2D::from_image(sprite.image()), vec2(220.0, 220.0));

    let mut lighting = Lighting::new()?;
    let mut scene = Scene::default();
    scene.lights.push(Light { color: GOLD, source_radius: 6.0, ..Light::new(Vec2::ZERO, 700.0) });
    scene
        .occluders
        .push(Occluder { moving: true, ..Occluder::new(Shape::Sprite { sprite, size }, vec2(400.0, 300.0)) });
    loop {
        let rotation = get_time() as f32 * 0.4;
        scene.occluders[0].rotation = rotation;
        scene.lights[0].position = mouse_position().into();
        lighting.render(&scene, &screen_camera())?;

        clear_background(WHITE);
        let corner = scene.occluders[0].position - size / 2.0;
        let params = DrawTextureParams { dest_size: Some(size), rotation, ..Default::default() };
        draw_texture_ex(&texture, corner.x, corner.y, WHITE, params);
        lighting.multiply(&screen_camera());
        next_frame().await;
    }
}
