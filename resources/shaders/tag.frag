#version 330 core

in vec2 texel;

uniform sampler2D tags;

out vec4 fragment;

void main() {
    fragment = texelFetch(tags, ivec2(texel), 0);
}
