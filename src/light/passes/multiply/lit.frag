#version 100
precision highp float;
uniform sampler2D Texture;
uniform sampler2D lightMap;
varying vec4 spots;
varying vec4 color;

void main() {
    gl_FragColor = texture2D(Texture, spots.xy) * color * texture2D(lightMap, spots.zw);
}
