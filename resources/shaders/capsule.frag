#version 330 core

// Casts a ray at one capsule. The first pass draws what is opaque; the second blends in smooth rims and
// fading edges, which must not hide what lies behind them.

in vec2 pixel;
flat in vec2 direction;
flat in vec3 axis;
flat in float radius;
flat in int marks;
flat in vec4 color;

uniform bool blending;
uniform float opaque_from;
uniform vec2 depth_range; // The z of the scene's middle, and how far the scene reaches from it.
uniform vec3 background;
uniform vec3 ink;
uniform vec3 alarm;

out vec4 fragment;

// As in ui/viewport/scene.h.
const int outlined = 1;
const int striped = 2;
const int dashed = 4;
const int ghostly = 8;
const int pointed = 16;
const int drawn_in_ink = 32;

const float outline_gap = 1.2;

// How much of this fragment lies within a border that is `outside` pixels away. A high-density screen has
// several fragments to a pixel.
float inside(float outside) {
    return clamp(0.5 - outside / length(dFdx(pixel)), 0.0, 1.0);
}

vec3 lit(vec3 base, vec3 normal) {
    const vec3 light = normalize(vec3(-0.45, 0.6, 0.66));
    const vec3 halfway = normalize(light + vec3(0.0, 0.0, 1.0));
    // The light wraps round, so that a tube that points away still shows its label's colour.
    float diffuse = 0.32 + 0.2 * normal.z + 0.56 * (0.5 + 0.5 * dot(normal, light));
    return base * diffuse + 0.22 * pow(max(dot(normal, halfway), 0.0), 40.0);
}

void main() {
    float outside = length(vec2(pixel.x - clamp(pixel.x, 0.0, axis.x), pixel.y)) - radius;
    float body = inside(outside);
    bool has_outline = (marks & (outlined | pointed | ghostly)) != 0;
    float within_outline = inside(outside - outline_gap - ((marks & outlined) != 0 ? 2.2 : 1.2));
    float within_gap = inside(outside - outline_gap);
    float alpha = color.a * (has_outline ? within_outline : body);
    if ((marks & ghostly) != 0) {
        // A see-through body in a broken outline.
        float dash = clamp(0.5 + 9.0 * (abs(fract(pixel.x / 9.0) - 0.5) - 0.17), 0.0, 1.0);
        alpha *= mix(dash, (marks & (outlined | pointed)) != 0 ? 0.75 : 0.45, within_gap);
    }
    if (alpha <= 0.0 || blending == (alpha >= opaque_from)) {
        discard;
    }

    // A capsule is a sphere swept along its axis; t says which of those spheres the ray meets first.
    float half_chord = sqrt(max(radius * radius - pixel.y * pixel.y, 0.0));
    float t = clamp((pixel.x + half_chord * axis.y / length(axis.xy)) / axis.x, 0.0, 1.0);
    vec2 offset = vec2(pixel.x - t * axis.x, pixel.y);
    float height = sqrt(max(radius * radius - dot(offset, offset), 0.0));
    vec3 normal = normalize(vec3(offset.x * direction + offset.y * vec2(-direction.y, direction.x), height));

    float period = max(12.0, 1.3 * radius);
    float phase = abs(fract(t * length(axis.xy) / period) - 0.5);
    vec3 base = color.rgb;
    if ((marks & striped) != 0) {
        // Dark seams keep the stripes apart for those who cannot tell red from the label's colour.
        base = mix(base, alarm, step(0.25, phase)) * clamp(period * abs(phase - 0.25) - 0.2, 0.15, 1.0);
    }
    if ((marks & dashed) != 0) {
        base = mix(vec3(1.0), base, clamp(0.5 + period * (phase - 0.1), 0.0, 1.0));
    }

    float nearness = (axis.z + t * axis.y + height - depth_range.x) / depth_range.y;
    float haze = marks == 0 ? clamp(0.06 - 0.25 * nearness, 0.0, 0.3) : 0.0;
    vec3 shade = mix(lit(base, normal), background, haze);
    if ((marks & pointed) != 0) {
        shade = mix(shade, vec3(1.0), 0.18);
    }
    if (marks == drawn_in_ink) {
        shade = ink;
    }
    if (has_outline) {
        shade = mix(mix(ink, background, within_gap), shade, body);
    }
    fragment = vec4(shade, blending ? alpha : 1.0);
    // A rejected edge is drawn in front, or a thicker one could hide it for all of its short life.
    bool in_front = (marks & (dashed | drawn_in_ink)) != 0;
    gl_FragDepth = (0.5 - 0.5 * nearness / (1.0 + abs(nearness))) * (in_front ? 0.01 : 1.0);
}
