#version 100
precision highp float;
uniform sampler2D picture;
varying vec4 spot;
varying vec4 bandUsed;
varying vec4 finishUsed;

float whiteness(vec2 pixel, float centre, float halfWidth) {
    float fromMain = abs((2.0 * (pixel.x - centre + halfWidth) + 0.9 * pixel.y) / (4.81 * halfWidth) - 0.5);
    float wide = max(max(0.95 - fromMain * 0.7 / 0.08, (0.5 - fromMain) * 0.25 / 0.42), 0.0);
    float thin = max(0.5 - abs((pixel.x - centre + 1.9 * halfWidth + pixel.y) / (0.8 * halfWidth) - 0.5), 0.0);
    return wide + thin * (1.0 - wide);
}

// A four-pointed star with a faint halo.
float glint(vec2 offset, float radius) {
    vec2 away = abs(offset) / max(radius, 1e-3);
    float star = 1.0 - smoothstep(0.86, 1.0, pow(away.x + 1e-6, 0.55) + pow(away.y + 1e-6, 0.55));
    float halo = max(1.0 - length(away), 0.0);
    return max(star, halo * halo * 0.6) * step(1e-2, radius);
}

#ifdef FOILS
vec3 rainbow(float place) {
    return 0.5 + 0.5 * cos(6.2831853 * (place + vec3(0.0, 0.33, 0.67)));
}

float scatter(vec2 cell) {
    vec2 mixed = fract(cell * vec2(0.3183, 0.3679) + vec2(0.71, 0.113)) * 17.0;
    return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}

// Tiny stars, each of which catches the light at a tilt of its own.
vec3 flakes(vec2 place, vec2 tilt) {
    vec2 cell = floor(place);
    vec2 offset = abs(fract(place) - 0.3 - 0.4 * vec2(scatter(cell), scatter(cell + 31.0)));
    float turn = scatter(cell + 57.0) * 6.2831853;
    float caught = max(sin(turn * 5.0 + 4.0 * dot(tilt, vec2(cos(turn), sin(turn)))), 0.0);
    float star = 1.0 - smoothstep(0.25, 0.58, sqrt(offset.x) + sqrt(offset.y) + 0.3 * (1.0 - caught));
    return mix(rainbow(turn * 3.0), vec3(1.0), 0.45) * star * caught;
}

float streak(float slide, float width) {
    return 1.0 - smoothstep(0.0, width, abs(slide));
}

// The light that a foil adds. It favours the middle tones, so that ink stays dark and whites keep their shading,
// and at rest its brightest part lies off the middle, where a face would be.
vec3 foil(float kind, vec2 place, vec2 tilt, vec3 color) {
    float tone = dot(color, vec3(0.3, 0.5, 0.2));
    float weight = 4.0 * tone * (1.0 - tone) + 0.15;
    float slide = dot(place, vec2(0.8, 0.6)) + dot(tilt, vec2(0.42, 0.3)) - 0.27;
    // The glare goes with the tilt and the pattern against it, so the pattern seems to lie deeper.
    float glare = streak(distance(place, tilt * 0.36 - vec2(0.1, 0.2)), 0.6);
    if (kind < 1.5) {
        return vec3(0.9, 0.95, 1.0) * (glare * 0.07 + streak(slide, 0.13) * 0.26 + streak(slide + 0.17, 0.04) * 0.16) * weight;
    }
    vec3 pastel = mix(rainbow(slide * 2.6), vec3(1.0), 0.3);
    if (kind < 2.5) {
        return (pastel * (streak(slide, 0.34) * 0.46 + streak(slide + 0.75, 0.25) * 0.3) + glare * 0.07) * weight;
    }
    vec3 sparkle = (flakes(place * 13.0, tilt) + 0.7 * flakes(place * 24.0 + 5.5, -tilt.yx)) * (0.9 + glare);
    if (kind < 3.5) {
        return pastel * (0.05 + streak(slide, 0.4) * 0.2) * weight + sparkle;
    }
    vec2 fromHub = place + tilt * 0.16 + vec2(0.0, 0.1);
    float rays = smoothstep(0.45, 0.95, sin(atan(fromHub.y, fromHub.x + 1e-6) * 14.0 - tilt.x * 5.0));
    float warmth = clamp((color.r - color.b) * 2.5, 0.0, 1.0);
    float flash = rays * smoothstep(0.1, 0.45, length(fromHub)) * (0.2 + 0.6 * warmth) + streak(slide, 0.2) * (0.15 + 0.5 * warmth);
    return vec3(1.0, 0.72, 0.2 + 0.4 * warmth) * flash * weight + vec3(1.3, 1.1, 0.6) * sparkle.g;
}
#endif

void main() {
    vec4 texel = texture2D(picture, spot.xy);
    vec3 color = texel.rgb / mix(1.0, max(texel.a, 1e-3), finishUsed.w);
#ifdef FOILS
    vec2 place = (spot.xy - 0.5) * spot.zw / max(spot.z, spot.w);
    vec3 added = foil(finishUsed.z, place, finishUsed.xy, color) * step(0.5, finishUsed.z);
    color += (1.0 - color) * min(added, 1.0);
#endif
    vec2 pixel = spot.xy * spot.zw;
    color = mix(min(color, 1.0), vec3(1.0), whiteness(pixel, bandUsed.x, bandUsed.y) * step(1e-3, texel.a));
#ifdef STRAIGHT
    gl_FragColor = vec4(color, texel.a);
#else
    float star = glint(pixel - vec2(0.82, 0.22) * spot.zw, bandUsed.z);
    gl_FragColor = mix(vec4(color, 1.0) * texel.a, vec4(1.0), star) * bandUsed.w;
#endif
}
