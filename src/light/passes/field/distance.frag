#version 100
// The signed distance, from 0 deep inside to 1 far outside. It is linear, so the texture's own filtering is right.
precision highp float;
uniform sampler2D source;
uniform vec4 grid; // One texel in texture coordinates, then the field's range in texels.

void main() {
    vec4 flooded = texture2D(source, gl_FragCoord.xy * grid.xy);
    float away = flooded.a > 0.5 ? length(floor(flooded.rg * 255.0 + 0.5) - 128.0) / 8.0 : grid.z;
    gl_FragColor = vec4(0.5 + max(away, 0.03) * (0.5 - flooded.b) / grid.z);
}
