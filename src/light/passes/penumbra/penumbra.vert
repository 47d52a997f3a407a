#version 100
attribute vec4 place; // Clip space, then the offset from the light in bulb radii.
attribute vec4 ends;  // The two ends of the run of edges, also from the light in bulb radii.
attribute vec4 pane;  // The tint of glass, then a ramp that passes 1 at the edge.
varying vec2 offset;
varying vec4 endsSeen;
varying vec4 look;

void main() {
    gl_Position = vec4(place.xy, 0.0, 1.0);
    offset = place.zw;
    // Across and along the line to the light. Both are linear, so they can be worked out here.
    endsSeen = vec4(offset.x * ends.yw - offset.y * ends.xz, offset.x * ends.xz + offset.y * ends.yw);
    look = pane;
}
