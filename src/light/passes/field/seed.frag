#version 100
// A texel beside an edge learns where the edge is. Red and green hold the way there in eighths of a texel,
// blue whether the texel is inside, and alpha whether it knows of an edge at all.
precision highp float;
uniform sampler2D source;
uniform vec4 grid;

float cover(float x, float y) {
    return texture2D(source, (gl_FragCoord.xy + vec2(x, y)) * grid.xy).r;
}

void main() {
    float own = cover(0.0, 0.0);
    float inside = step(0.5, own);
    vec4 sides = vec4(cover(-1.0, 0.0), cover(0.0, -1.0), cover(1.0, 0.0), cover(0.0, 1.0));
    vec4 crosses = abs(step(0.5, sides) - inside);
    // The cover of two texels adds up to how far the edge is from the far side of the inner one.
    vec4 fromInner = own + sides - 0.5;
    vec4 nearness = crosses / clamp(mix(1.0 - fromInner, fromInner, inside), 0.02, 1.0);
    vec2 toward = max(nearness.xy, nearness.zw) * (step(nearness.xy, nearness.zw) * 2.0 - 1.0);
    float squared = dot(toward, toward);
    vec2 way = toward / max(squared, 1e-6);
    gl_FragColor = vec4((floor(way * 8.0 + 0.5) + 128.0) / 255.0, inside, step(1e-6, squared));
}
