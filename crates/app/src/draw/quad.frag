#extension GL_OES_standard_derivatives : enable
precision highp float;

varying vec3 from_eye;
varying vec2 texel;
varying vec4 tint;
// The patch's corner and size on its page. Along a negative side it repeats.
varying vec4 frame;

uniform sampler2D Texture;
uniform vec2 Page;
uniform vec4 Haze;

// As in scene/lens.rs, which culls what this hides.
const float REACH = 64.0;
const float DEFAULT_ZOOM = 18.0;

// Never reads a neighbour on the page, which is what makes seams.
vec4 read(vec2 at) {
    vec2 size = abs(frame.zw);
    at = mix(mod(at, size), at, step(0.0, frame.zw));
    return texture2D(Texture, (frame.xy + clamp(at, vec2(0.5), size - 0.5)) / Page);
}

void main() {
    vec2 across = dFdx(texel);
    vec2 down = dFdy(texel);
    vec2 footprint = max(abs(across) + abs(down), 1e-4);
    vec4 color;
    if (max(footprint.x, footprint.y) < 1.3) {
        // Texels stay square and sharp, and blend only in the one pixel where two meet, so that
        // pixel art does not shimmer at any zoom.
        vec2 border = floor(texel + 0.5);
        color = read(border + clamp((texel - border) / min(footprint, 1.0), -0.5, 0.5));
    } else {
        vec2 a = across * 0.125 + down * 0.375;
        vec2 b = across * 0.375 - down * 0.125;
        color = (read(texel + a) + read(texel - a) + read(texel + b) + read(texel - b)) / 4.0;
    }
#ifdef SOLID
    if (color.a < 0.4) discard;
#endif
    color *= tint;
    float far = length(from_eye.xy) / (REACH * max(1.0, abs(from_eye.z) / DEFAULT_ZOOM));
    color.rgb = mix(color.rgb, Haze.rgb * color.a, Haze.a * 0.6 * smoothstep(0.15, 1.0, far));
    gl_FragColor = color * (1.0 - Haze.a * smoothstep(0.7, 1.0, far));
}
