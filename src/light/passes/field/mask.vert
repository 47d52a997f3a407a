#version 100
attribute vec4 place; // Clip space, then the place on the sprite.
attribute vec4 steps; // How far across the sprite one texel of the field goes, in x and then in y.
varying vec2 spot;
varying vec4 texelSteps;

void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    spot = place.zw;
    texelSteps = steps;
}
