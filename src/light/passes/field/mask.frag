#version 100
// The share of a texel that a sprite covers. No two of the taps share a row or a column, so an upright wall
// a sixteenth of a texel thick is still found.
precision highp float;
uniform sampler2D sprite;
varying vec2 spot;
varying vec4 texelSteps;

void main() {
    float covered = 0.0;
    for (float tap = 0.0; tap < 16.0; tap += 1.0) {
        vec2 within = (vec2(tap, mod(tap * 5.0 + 2.0, 16.0)) - 7.5) / 16.0;
        vec2 place = spot + within.x * texelSteps.xy + within.y * texelSteps.zw;
        vec2 inside = step(abs(place - 0.5), vec2(0.5));
        covered += step(0.5, texture2D(sprite, place).a) * inside.x * inside.y;
    }
    gl_FragColor = vec4(covered / 16.0);
}
