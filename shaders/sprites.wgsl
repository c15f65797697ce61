// One instance a sprite. Follows atlas.wgsl.

struct Quad {
    @location(0) corner: vec2f,
    @location(1) sides: vec4f,
    @location(2) texels: vec4f,
    @location(3) tint: vec4f,
    @location(4) page_flash: vec2u,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, quad: Quad) -> Varyings {
    let corner = unit_corner(index);
    return Varyings(
        to_clip(quad.corner + quad.sides.xy * corner.x + quad.sides.zw * corner.y),
        mix(quad.texels.xy, quad.texels.zw, corner) * globals.per_texel,
        quad.tint,
        vec2f(quad.page_flash) / vec2f(1.0, 65535.0),
    );
}
