// Shared by both pipelines: reading the atlas, and the fragment stage.

struct Globals {
    // Multiplying by these turns pixels into clip space, and texels into texture coordinates.
    per_pixel: vec2f,
    per_texel: vec2f,
}

@group(0) @binding(0) var<uniform> globals: Globals;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var atlas_sampler: sampler;

// Leans to the larger mip level, which keeps pen lines crisp.
const SHARPNESS = -0.5;

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) @interpolate(perspective) uv: vec2f,
    @location(1) @interpolate(flat, either) tint: vec4f,
    // The atlas page, and how far to bleach it.
    @location(2) @interpolate(flat, either) page_flash: vec2f,
}

// The four vertices of an instance, as a triangle strip over the unit square.
fn unit_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

fn to_clip(pixel: vec2f) -> vec4f {
    return vec4f(pixel * globals.per_pixel + vec2f(-1.0, 1.0), 0.0, 1.0);
}

// Everything is premultiplied, so edges filter with no halo.
@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let texel = textureSampleBias(atlas, atlas_sampler, in.uv, i32(in.page_flash.x), SHARPNESS);
    return mix(texel, texel.aaaa, in.page_flash.y) * in.tint;
}
