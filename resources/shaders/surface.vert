#version 330 core

in vec3 point;
in vec3 normal;

uniform mat4 to_pixels;
uniform vec2 half_size;
uniform vec2 depth_range;

out float facing; // 1 where the surface faces the viewer, and 0 where it is seen edge on.

void main() {
    vec3 pixel = (to_pixels * vec4(point, 1.0)).xyz;
    facing = (mat3(to_pixels) * normal).z / length(to_pixels[0].xyz);
    // The same depth as capsule.frag gives.
    float nearness = (pixel.z - depth_range.x) / depth_range.y;
    gl_Position = vec4(pixel.xy / half_size, -nearness / (1.0 + abs(nearness)), 1.0);
}
