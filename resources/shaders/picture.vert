#version 330 core

// Covers the window, behind everything else.

in vec2 corner;

void main() {
    gl_Position = vec4(corner, 0.99999, 1.0);
}
