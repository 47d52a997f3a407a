use macroquad::prelude::*;
use nightglint::light::{Error, Light, Lighting, Occluder, Scene, Shape, screen_camera};

#[macroquad::main("Flashlight")]
async fn main() -> Result<(), Error> {
    let mut lighting = Lighting::new()?;
    let mut scene = Scene::default();
    scene.lights.push(Light { strength: 0.7, ..Light::new(Vec2::ZERO, 500.0) });
    scene.occluders.push(Occluder::new(Shape::Circle { radius: 50.0 }, vec2(400.0, 300.0)));
    loop {
        scene.lights[0].position = mouse_position().into();
        lighting.render(&scene, &screen_camera())?;

        clear_background(BEIGE); // Draw the world bright,
        draw_poly(400.0, 300.0, 48, 50.0, 0.0, ORANGE);
        lighting.multiply(&screen_camera()); // light it,
        draw_text("Move the pointer", 20.0, 40.0, 32.0, WHITE); // and put the interface on top.
        next_frame().await;
    }
}
