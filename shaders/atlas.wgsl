// Shared by both pipelines: placing corners, and reading the atlas.

struct Globals {
    // Multiplying by these turns pixels into clip space, and texels into texture coordinates.
    per_pixel: vec2f,
    per_texel: vec2f,
    // A small window does not load the largest mip level.
    finest_level: vec4f,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;

// The four vertices of a quad, on the unit square.
fn unit_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

fn to_clip(pixel: vec2f) -> vec4f {
    return vec4f(pixel * globals.per_pixel + vec2f(-1.0, 1.0), 0.0, 1.0);
}

fn to_uv(texels: vec4f, corner: vec2f) -> vec2f {
    return mix(texels.xy, texels.zw, corner) * globals.per_texel;
}

// One level for a whole quad, whose two `sides` are in pixels, leaning to the larger. That keeps
// pen lines crisper than blending two levels would, and takes a software renderer half the time.
fn mip_level(texels: vec4f, sides: vec4f) -> f32 {
    let shrink = (texels.zw - texels.xy) / vec2f(length(sides.xy), length(sides.zw));
    let level = floor(log2(max(max(shrink.x, shrink.y), 1.0)) + 0.3);
    return max(level - globals.finest_level.x, 0.0);
}

// Premultiplied, so edges filter with no halo.
fn read(uv: vec2f, page_level: vec2f) -> vec4f {
    return textureSampleLevel(atlas, atlas_sampler, uv, i32(page_level.x), page_level.y);
}
