#version 100
attribute vec4 place; // Clip space, then the offset from the light as a share of the reach.
attribute vec4 light; // The bulb's radius and a texel of the field as shares of the reach; columns; first row.
varying vec2 offset;
varying vec4 rays;

void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    offset = place.zw;
    rays = light;
}
