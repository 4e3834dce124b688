#version 330 core

// Lays one row of the tags' texture over whole pixels of the screen, so that its text stays sharp.

in vec2 corner;
in vec4 place_and_row; // The top left corner in the window, the row, and 1 unless there is no tag.

uniform vec2 half_size;
uniform vec2 tag_size;
uniform float density;

out vec2 texel;

void main() {
    vec2 size = floor(tag_size * density + 0.5);
    vec2 within = (0.5 + 0.5 * corner) * size * place_and_row.w;
    texel = within + vec2(0.0, place_and_row.z * size.y);
    vec2 position = (floor(place_and_row.xy * density) + within) / floor(2.0 * half_size * density + 0.5);
    gl_Position = vec4(2.0 * position.x - 1.0, 1.0 - 2.0 * position.y, -1.0, 1.0);
}
