// One instance a sprite. Follows atlas.wgsl.

struct Quad {
    @location(0) corner: vec2f,
    @location(1) sides: vec4f,
    @location(2) texels: vec4f,
    @location(3) tint: vec4f,
    @location(4) page_flash: vec2u,
}

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) tint: vec4f,
    @location(2) @interpolate(flat, either) page_level_flash: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Varyings {
    let corner = unit_corner(index);
    return Varyings(
        to_clip(quad.corner + quad.sides.xy * corner.x + quad.sides.zw * corner.y),
        to_uv(quad.texels, corner),
        quad.tint,
        vec3f(f32(quad.page_flash.x), mip_level(quad.texels, quad.sides), f32(quad.page_flash.y) / 65535.0),
    );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let texel = read(in.uv, in.page_level_flash.xy);
    // A flash multiplies, so paint goes white while the dark ink still holds the shape.
    return min(texel * (1.0 + 3.0 * in.page_level_flash.z), texel.aaaa) * in.tint;
}
