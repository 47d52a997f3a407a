#version 100
attribute vec4 position;
attribute vec4 in_place;
attribute vec4 in_shape;
attribute vec4 in_color;

varying vec3 place;
varying vec4 shape;
varying lowp vec4 color;

void main() {
    gl_Position = position;
    place = in_place.xyz;
    shape = in_shape;
    color = in_color;
}
