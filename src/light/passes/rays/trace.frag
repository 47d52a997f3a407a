#version 100
// Sphere-traces one ray through the field. Red and green: where it leaves the first solid that it enters, as a share
// of the reach. Blue and alpha: where it came nearest to a solid before that, and how near.
precision highp float;
uniform sampler2D field;
uniform vec4 grid;  // One texel in texture coordinates, then the texels in use.
uniform vec4 range;
varying vec3 ray;
varying vec4 start;

// Shorter than the inside of the thinnest wall that the field can hold.
const float LEAST_STEP = 0.4;
// Filtering wears about this much off a corner, and it is corners that cast the edges of shadows.
const float ROUNDING = 0.25;

void main() {
    vec2 direction = vec2(cos(ray.x), sin(ray.x));
    vec2 origin = start.xy + vec2(-direction.y, direction.x) * start.z;
    vec2 toBorder = abs((step(0.0, direction) * grid.zw - origin)) / max(abs(direction), 1e-6);
    float end = min(start.w, min(toBorder.x, toBorder.y));

    float travelled = 0.0;
    vec2 before = vec2(0.0, range.x); // The step before: how far along, and how far from a solid.
    vec3 miss = vec3(0.0, range.x, 0.0); // The near miss that shades the most, and how much.
    bool closing = true;
    // A ray that runs out of steps stops where it is, and so is dark from there on.
    for (int count = 0; count < 400; count++) {
        vec2 layers = texture2D(field, (origin + direction * travelled) * grid.xy).rg;
        float away = (min(layers.r, layers.g) * 2.0 - 1.0) * range.x - ROUNDING;
        if (before.y < 0.0 && away >= 0.0) {
            travelled = mix(before.x, travelled, before.y / (before.y - away));
            break;
        }
        if (travelled >= end) {
            travelled = start.w;
            break;
        }
        float shade = (1.0 - before.y / (ray.z * 0.5 + before.x * ray.y + 0.5)) * (start.w - before.x);
        if (closing && away > before.y && before.y >= 0.0 && shade > miss.z) {
            miss = vec3(before, shade);
        }
        closing = away <= before.y;
        before = vec2(travelled, away);
        travelled += max(abs(away) * 0.95, LEAST_STEP);
    }
    float depth = floor(min(travelled / start.w, 1.0) * 65535.0);
    gl_FragColor = vec4(floor(depth / 256.0) / 255.0, mod(depth, 256.0) / 255.0, miss.x / start.w, miss.y / range.x);
}
