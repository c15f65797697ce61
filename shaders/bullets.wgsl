// Eight bytes a bullet, sized and turned here. Follows atlas.wgsl.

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
    opacity: vec4f,
    looks: array<Look, 256>,
}

@group(1) @binding(0) var<uniform> swarm: Swarm;

// Eight bullets make one instance, because four vertices would leave most of a GPU's lanes idle.
struct Bullets {
    @location(0) first: vec4u,
    @location(1) second: vec4u,
    @location(2) third: vec4u,
    @location(3) fourth: vec4u,
}

struct Varyings {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) page_level_opacity: vec3f,
}

fn pick(bullets: Bullets, index: u32) -> vec2u {
    let early = select(bullets.first, bullets.second, (index & 2u) != 0u);
    let late = select(bullets.third, bullets.fourth, (index & 2u) != 0u);
    let pair = select(early, late, (index & 4u) != 0u);
    return select(pair.xy, pair.zw, (index & 1u) != 0u);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, bullets: Bullets) -> Varyings {
    let packed = pick(bullets, index / 4u);
    let place = vec2f(vec2u(packed.x & 0xffffu, packed.x >> 16u)) / 65535.0;
    let heading = normalize(vec2f(vec2u(packed.y, packed.y >> 8u) & vec2u(0xffu)) - 128.0);
    let look = swarm.looks[packed.y >> 16u];

    let corner = unit_corner(index % 4u);
    let upright = mix(look.bounds.xy, look.bounds.zw, corner);
    let turned = vec2f(-heading.y, heading.x) * upright.x - heading * upright.y;
    let centre = swarm.area.xy + place * swarm.area.zw;
    let sides = swarm.axes * (look.bounds.zzww - look.bounds.xxyy);
    return Varyings(
        to_clip(centre + swarm.axes.xy * turned.x + swarm.axes.zw * turned.y),
        to_uv(look.texels, corner),
        vec3f(look.page.x, mip_level(look.texels, sides), swarm.opacity.x),
    );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    return read(in.uv, in.page_level_opacity.xy) * in.page_level_opacity.z;
}
