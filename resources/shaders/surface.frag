#version 330 core

// Glass: nearly clear face on and denser at the outline. With one colour, the order of triangles is no matter.

in float facing;

uniform vec3 background;
uniform vec3 ink;

out vec4 fragment;

void main() {
    float grazing = 1.0 - min(abs(facing), 1.0);
    fragment = vec4(mix(ink, background, 0.25), 0.06 + 0.3 * grazing * grazing);
}
