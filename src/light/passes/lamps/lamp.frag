#version 100
// The twin of `Source::unshadowed` and `Probe::add`. Each feature is compiled in only when a light uses it.
precision highp float;
uniform sampler2D covered;
uniform sampler2D tints;
uniform sampler2D normals;
varying vec2 offset;
varying vec4 spots;
varying vec4 shineUsed;
varying vec4 extras;
varying vec4 coneUsed;

void main() {
    float away = length(offset);
    float amount = away < 1.0 ? pow(1.0 - away, shineUsed.w) : 0.0;
#ifdef SHADOWS
    amount *= 1.0 - dot(texture2D(covered, spots.xy), vec4(0.25));
#endif
#ifdef CONES
    amount *= smoothstep(coneUsed.z, coneUsed.w, dot(offset, coneUsed.xy) / max(away, 1e-6));
#endif
#ifdef NORMALS
    // Relative to a flat surface, so that a normal map adds relief without changing the light around it.
    vec3 normal = (texture2D(normals, extras.xy).rgb * 255.0 - 128.0) / 127.0;
    amount *= clamp(normal.z - dot(normal.xy, offset) * extras.w, 0.0, 3.0);
#endif
    vec3 light = shineUsed.rgb * amount;
#ifdef TINTS
    light *= texture2D(tints, spots.zw).rgb;
#endif
    // Rounding to bytes would show as bands in the dark.
    float dither = fract(extras.z) - 0.5;
    gl_FragColor = vec4(light + dither * (0.98 / 255.0), 0.0);
}
