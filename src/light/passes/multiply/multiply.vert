#version 100
attribute vec4 place; // Clip space, then the place on the light map.
varying vec2 spot;

void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    spot = place.zw;
}
