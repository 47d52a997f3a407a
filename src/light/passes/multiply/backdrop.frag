#version 100
precision highp float;
uniform sampler2D picture;
uniform sampler2D lightMap;
varying vec4 spots;

void main() {
    gl_FragColor = texture2D(picture, spots.xy) * texture2D(lightMap, spots.zw);
}
