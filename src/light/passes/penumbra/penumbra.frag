#version 100
// How much of each quarter of the bulb's width a run of edges hides. The twin of `covered_slices` in probe.rs.
// Quarters add up exactly for solids that touch, and keep overlapping penumbrae from darkening twice.
precision highp float;
varying vec2 offset;
varying vec4 endsSeen;
varying vec4 look;

vec4 slicesBelow(float place) {
    return clamp(place * 2.0 + vec4(2.0, 1.0, 0.0, -1.0), 0.0, 1.0);
}

void main() {
    float squared = dot(offset, offset);
    vec2 depths = squared - endsSeen.zw;
    vec2 places = endsSeen.xy * sqrt(max(squared - 1.0, 1e-4)) / depths;
    vec4 covered = slicesBelow(depths.y > 0.0 ? places.y : 1.0) - slicesBelow(depths.x > 0.0 ? places.x : -1.0);
    covered *= clamp(look.w, 0.0, 1.0);
#ifdef GLASS
    gl_FragColor = vec4(mix(vec3(1.0), look.rgb, dot(max(covered, 0.0), vec4(0.25))), 1.0);
#else
    gl_FragColor = covered;
#endif
}
