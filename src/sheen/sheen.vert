#version 100
attribute vec4 position;
attribute vec4 place;  // On the texture, then the texture's size in pixels.
attribute vec4 band;   // In pixels: the band's centre and half-width, and the glint's radius. Then the opacity.
attribute vec4 finish; // The tilt, the foil, and whether the texture is premultiplied.
varying vec4 spot;
varying vec4 bandUsed;
varying vec4 finishUsed;

void main() {
    gl_Position = position;
    spot = place;
    bandUsed = band;
    finishUsed = finish;
}
