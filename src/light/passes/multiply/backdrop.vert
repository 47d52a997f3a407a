#version 100
attribute vec4 position;
attribute vec4 places; // On the picture, then on the light map.
varying vec4 spots;

void main() {
    gl_Position = position;
    spots = places;
}
