// One eight-byte instance a bullet, sized and turned here. Follows atlas.wgsl.

struct Look {
    bounds: vec4f,
    texels: vec4f,
    page: vec4f,
}

struct Swarm {
    // The corner and size, in pixels, of the area that places are measured across.
    area: vec4f,
    // The columns of the matrix from field units to pixels.
    axes: vec4f,
    tint: vec4f,
    looks: array<Look, 32>,
}

@group(1) @binding(0) var<uniform> swarm: Swarm;

struct Bullet {
    @location(0) place: vec2f,
    @location(1) heading_kind: u32,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, bullet: Bullet) -> Varyings {
    let look = swarm.looks[bullet.heading_kind >> 16u];
    let steps = vec2f(vec2u(bullet.heading_kind, bullet.heading_kind >> 8u) & vec2u(255u));
    let heading = normalize(steps - 128.0);

    let corner = unit_corner(index);
    let upright = mix(look.bounds.xy, look.bounds.zw, corner);
    let turned = vec2f(-heading.y, heading.x) * upright.x - heading * upright.y;
    let centre = swarm.area.xy + bullet.place * swarm.area.zw;
    return Varyings(
        to_clip(centre + swarm.axes.xy * turned.x + swarm.axes.zw * turned.y),
        mix(look.texels.xy, look.texels.zw, corner) * globals.per_texel,
        swarm.tint,
        vec2f(look.page.x, 0.0),
    );
}
