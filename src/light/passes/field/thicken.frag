#version 100
// Makes every texel of a thin wall solid, so that it has an inside for rays to hit. The edges of thick things keep
// their partial cover, which places them within the texel.
precision highp float;
uniform sampler2D source;
uniform vec4 grid;

float cover(float x, float y) {
    return texture2D(source, (gl_FragCoord.xy + vec2(x, y)) * grid.xy).r;
}

void main() {
    float own = cover(0.0, 0.0);
    vec4 sides = vec4(cover(-1.0, 0.0), cover(0.0, -1.0), cover(1.0, 0.0), cover(0.0, 1.0));
    vec4 most = max(sides, vec4(cover(-1.0, -1.0), cover(1.0, -1.0), cover(-1.0, 1.0), cover(1.0, 1.0)));
    bool isLone = max(max(most.x, most.y), max(most.z, most.w)) < 0.9;
    // Where a thin wall meets a thick one it is not alone, but it still stands above the texels beside it.
    vec2 ridges = step(max(sides.xy, sides.zw), vec2(own + 0.07)) * step(min(sides.xy, sides.zw), vec2(own - 0.2));
    gl_FragColor = vec4(own > 0.01 && (isLone || ridges.x + ridges.y > 0.0) ? 1.0 : own);
}
