#version 100
// A material of macroquad's, which names these attributes and the first two uniforms.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Model;
uniform mat4 Projection;
uniform mat4 clipToMap;
varying vec4 spots;
varying vec4 color;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    spots = vec4(texcoord, (clipToMap * gl_Position).xy);
    color = color0 / 255.0;
}
