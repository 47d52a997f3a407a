#version 100
// One jump of the flood: each texel takes the nearest edge known to any of nine texels a jump apart.
precision highp float;
uniform sampler2D source;
uniform vec4 grid; // One texel in texture coordinates, then the jump.

void main() {
    vec2 best = vec2(0.0);
    float bestSquared = 127.0 * 127.0;
    float known = 0.0;
    for (float y = -1.0; y <= 1.0; y += 1.0) {
        for (float x = -1.0; x <= 1.0; x += 1.0) {
            vec2 jump = vec2(x, y) * grid.z;
            vec4 other = texture2D(source, (gl_FragCoord.xy + jump) * grid.xy);
            vec2 way = floor(other.rg * 255.0 + 0.5) - 128.0 + jump * 8.0;
            if (other.a > 0.5 && dot(way, way) < bestSquared) {
                best = way;
                bestSquared = dot(way, way);
                known = 1.0;
            }
        }
    }
    gl_FragColor = vec4((best + 128.0) / 255.0, texture2D(source, gl_FragCoord.xy * grid.xy).b, known);
}
