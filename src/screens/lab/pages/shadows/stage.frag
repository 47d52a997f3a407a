#version 100
precision highp float;
uniform sampler2D Texture;
uniform float stage;
varying vec2 spot;

const vec3 EMPTY = vec3(0.09, 0.09, 0.24);
const vec3 SOLID = vec3(1.0, 0.96, 0.89);

// The hue is the way to the nearest edge.
vec3 flood(vec4 texel) {
    vec2 way = texel.rg * 255.0 - 128.0;
    vec3 hue = 0.6 + 0.4 * cos(atan(way.y, way.x + 1e-3) + vec3(0.0, 2.1, 4.2));
    return mix(mix(EMPTY, SOLID * 0.4, texel.b), hue * (1.0 - length(way) / 200.0), texel.a);
}

// Blue outside and gold inside, with a contour every seventh of the range.
vec3 field(vec4 texel) {
    float away = min(texel.r, texel.g) * 2.0 - 1.0;
    vec3 outside = mix(vec3(0.35, 0.8, 1.0), EMPTY, sqrt(abs(away)));
    vec3 color = mix(outside, vec3(1.0, 0.72 - 0.6 * abs(away), 0.25), step(away, 0.0));
    return mix(SOLID, color * (0.86 + 0.14 * cos(away * 43.98)), smoothstep(0.01, 0.05, abs(away)));
}

void main() {
    vec4 texel = texture2D(Texture, spot);
    gl_FragColor = vec4(stage < 0.5 ? mix(EMPTY, SOLID, texel.r) : stage < 1.5 ? flood(texel) : field(texel), 1.0);
}
