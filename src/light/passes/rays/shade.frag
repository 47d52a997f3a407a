#version 100
// Five rays reach each point, from five places across the bulb. The quarter between two of them is open as far as
// the free space around them spans the gap. That is exact beside one edge, and zero behind any wall, however thin.
precision highp float;
uniform sampler2D table;
uniform vec4 grid; // One texel of the table in texture coordinates, then the field's range in its own texels.
varying vec2 offset;
varying vec4 rays;

const float TURN = 6.2831853;

// The free space beside one traced ray, in gaps between neighbouring rays, as seen from `along` it.
float room(vec4 ray, float along) {
    float depth = dot(ray.rg, vec2(65280.0, 255.0) / 65535.0);
    float gap = rays.x * 0.5 * (1.0 - ray.b / along) + ray.b * (0.5 * TURN / rays.z);
    float free = ray.b < along && ray.a < 0.99 ? min(ray.a * grid.z * rays.y / max(gap, 1e-6), 1.0) : 1.0;
    // The shadow comes in over the last texel of the solid, which smooths its outline.
    return free * clamp((depth - along) / rays.y - 0.25, 0.0, 1.0);
}

// Between the two columns nearest the ray that starts `side` bulb radii from the light's centre.
float roomOfRow(float side, float angle, float away) {
    float sine = clamp(side * rays.x / away, -1.0, 1.0);
    float along = min(away * sqrt(1.0 - sine * sine) + 1e-5, 1.0 - 1.25 * rays.y);
    float column = fract((angle - sine * (1.0 + sine * sine * (0.13 + 0.3 * sine * sine))) / TURN) * rays.z;
    vec2 place = vec2(floor(column) + 0.5, rays.w + side * 2.0 + 2.5) * grid.xy;
    float first = room(texture2D(table, place), along);
    return mix(first, room(texture2D(table, place + vec2(grid.x, 0.0)), along), fract(column));
}

void main() {
    float away = max(length(offset), 1e-6);
    float angle = atan(offset.y, offset.x + 1e-9);
    vec4 rooms = vec4(
        roomOfRow(-1.0, angle, away), roomOfRow(-0.5, angle, away), roomOfRow(0.0, angle, away), roomOfRow(0.5, angle, away));
    gl_FragColor = 1.0 - min(rooms + vec4(rooms.yzw, roomOfRow(1.0, angle, away)), 1.0);
}
