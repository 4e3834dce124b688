#version 330 core

// Stretches a square over the outline of one capsule. The projection is parallel, so everything from here on
// is in pixels, with z towards the viewer.

in vec2 corner;
in vec4 start_and_radius;
in vec4 end_and_marks;
in vec4 color_and_opacity;

uniform mat4 to_pixels;
uniform vec2 half_size;

out vec2 pixel; // Along and across the axis, from its start.
flat out vec2 direction;
flat out vec3 axis; // Its length on the screen, its rise towards the viewer, and the z of its start.
flat out float radius;
flat out int marks;
flat out vec4 color;

const int drawn_in_ink = 32;

const float thinnest = 0.9;
const float thinnest_marked = 2.5;
const float room_for_outline = 4.5;

void main() {
    vec3 start = (to_pixels * vec4(start_and_radius.xyz, 1.0)).xyz;
    vec3 span = (to_pixels * vec4(end_and_marks.xyz, 1.0)).xyz - start;
    float extent = length(span.xy);

    marks = int(end_and_marks.w);
    float least = marks == 0 || marks == drawn_in_ink ? thinnest : thinnest_marked;
    radius = max(start_and_radius.w * length(to_pixels[0].xyz), least);
    color = color_and_opacity;
    direction = extent > 1e-3 ? span.xy / extent : vec2(1.0, 0.0);
    axis = vec3(max(extent, 1e-3), span.z, start.z);

    float reach = radius + (marks == 0 ? 1.0 : room_for_outline);
    pixel = vec2(corner.x < 0.0 ? -reach : extent + reach, corner.y * reach);
    vec2 position = start.xy + pixel.x * direction + pixel.y * vec2(-direction.y, direction.x);
    gl_Position = vec4(position / half_size, 0.0, 1.0);
}
