#version 100
attribute vec4 place; // Clip space, then the offset from the light in radii.
attribute vec4 shine; // Colour, then the power of the falloff.
attribute vec4 tiles; // The places in the two atlases.
attribute vec4 extra; // The dither, before it wraps, and the radius over the height.
attribute vec4 cone;  // Axis, then the cosines at which the rim ends and begins.
varying vec2 offset;
varying vec4 spots;
varying vec4 shineUsed;
varying vec4 extras;
varying vec4 coneUsed;

void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    offset = place.zw;
    spots = tiles;
    shineUsed = shine;
    extras = vec4(place.xy * 0.5 + 0.5, extra.xy);
    coneUsed = cone;
}
