#version 100
// The twin of `Stamp::at`.
precision highp float;
uniform sampler2D sprite;
varying vec4 spot;
varying vec4 inkUsed;
varying vec4 edgeUsed;

// The sprite, with its border smoothed over one texel of the target.
vec4 pixelAt(vec2 place) {
    vec2 inside = clamp(place * edgeUsed.xy + 0.5, 0.0, 1.0) - clamp((place - 1.0) * edgeUsed.xy + 0.5, 0.0, 1.0);
    vec4 pixel = texture2D(sprite, place);
    return vec4(pixel.rgb, pixel.a * max(inside.x * inside.y, spot.w));
}

#define TAP(x, y) pixelAt(spot.xy + vec2(x, y) * edgeUsed.zw)

void main() {
#ifdef BLURRED
    vec4 pixel = BLURRED;
#else
    vec4 pixel = pixelAt(spot.xy);
#endif
#ifdef NORMALS
    // The ink holds the sprite's axes in the world. Green points up the sprite, against its y.
    vec3 normal = (pixel.rgb * 255.0 - 128.0) / 127.0;
    normal.xy = normal.x * inkUsed.xy - normal.y * inkUsed.zw;
    gl_FragColor = vec4((normal * 127.0 + 128.0) / 255.0, 1.0) * pixel.a;
#else
    gl_FragColor = vec4(inkUsed.w + inkUsed.rgb * mix(vec3(1.0), pixel.rgb, spot.z) * pixel.a, 1.0);
#endif
}
