#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;

uniform mat4 Projection;

varying vec3 from_eye;
varying vec2 texel;
varying vec4 tint;
varying vec4 frame;

void main() {
    gl_Position = Projection * vec4(position, 1.0);
    from_eye = position;
    texel = texcoord;
    tint = color0 / 255.0;
    tint.rgb *= tint.a;
    frame = normal;
}
