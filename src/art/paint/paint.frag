#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

uniform sampler2D Texture;

varying vec2 uv;
varying mediump vec4 color;

void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}
