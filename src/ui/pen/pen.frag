#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif

// xy: from a box's centre, or in the atlas. z: one over the width of the edge.
varying vec3 place;
// A box: half size, corner radius, line width. A field: -1, growth, the distance that its range spans, 0.
varying vec4 shape;
varying lowp vec4 color;

uniform sampler2D atlas;

void main() {
    vec2 past = abs(place.xy) - shape.xy + shape.z;
    float box = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;
    float field = (0.5 - texture2D(atlas, place.xy).a) * shape.z - shape.y;
    float away = shape.x < 0.0 ? field : box;
    away = shape.w > 0.0 ? max(away, -away - shape.w) : away;
    gl_FragColor = vec4(color.rgb, 1.0) * (color.a * smoothstep(0.0, 1.0, 0.5 - away * place.z));
}
