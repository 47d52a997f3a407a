#version 100
attribute vec4 place; // Clip space, then the ray's angle and the angle between rays.
attribute vec4 light; // In texels of the field: the light, how far to the side this row's rays start, and the reach.
attribute vec4 bulb;  // Its radius in texels of the field.
varying vec3 ray;
varying vec4 start;

void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    ray = vec3(place.zw, bulb.x);
    start = light;
}
