#version 100
attribute vec4 place; // Clip space, then the place on the sprite.
attribute vec4 ink;
attribute vec4 edge;  // Texels to the sprite's width and height, then the radius of the blur.
attribute vec4 style; // Whether the sprite's colour counts, then whether it repeats.
varying vec4 spot;
varying vec4 inkUsed;
varying vec4 edgeUsed;

void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    spot = vec4(place.zw, style.xy);
    inkUsed = ink;
    edgeUsed = edge;
}
