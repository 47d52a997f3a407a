#version 100
precision highp float;
uniform sampler2D lightMap;
varying vec2 spot;

void main() {
    gl_FragColor = texture2D(lightMap, spot);
}
