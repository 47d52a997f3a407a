#version 100
// Makes every texel of a thin wall solid, so that it has an inside for rays to hit. The edges of thick things keep
// their partial cover, which places them within the texel.
// It runs twice. First it finds the texels with nothing solid beside them, and marks them by leaving green short of
// red. Then it fills the texels beside those, which close the joint where a thin wall meets a thick one.
precision highp float;
uniform sampler2D source;
uniform vec4 grid;

void main() {
    float own = texture2D(source, gl_FragCoord.xy * grid.xy).r;
    vec2 most = vec2(0.0);
    for (float y = -1.0; y <= 1.0; y += 1.0) {
        for (float x = -1.0; x <= 1.0; x += 1.0) {
            vec2 other = texture2D(source, (gl_FragCoord.xy + vec2(x, y)) * grid.xy).rg;
            most = max(most, vec2(other.r, other.r - other.g));
        }
    }
    bool isThin = own > 0.01 && (most.x < 0.9 || most.y > 0.05);
    gl_FragColor = vec4(isThin ? 1.0 : own, own, 0.0, 1.0);
}
