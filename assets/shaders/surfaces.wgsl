// The wooden table, the felt mat, its lanes and tracks, and the dishes, under one lamp at the upper left.
// Lengths are layout points. Colours are mixed as sRGB and made linear at the end.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) half_size: vec2<f32>,
    @location(2) tag: vec4<f32>,
    @location(3) in_window: vec2<f32>,
}

@vertex
fn vertex(quad: Quad) -> Fragment {
    let half_size = vec2(quad.x_axis.x, quad.y_axis.y);
    let room_for_shadow = 14.0 + 0.1 * min(half_size.x, 250.0);
    let local = corner_of(quad) * (half_size + room_for_shadow);
    let position = on_canvas(quad, local);
    return Fragment(position, local, half_size, as_bytes(quad.tag), position.xy * vec2(0.5, -0.5) + 0.5);
}

fn over_shadow(colour: vec3<f32>, cover: f32, shadow: f32) -> vec4<f32> {
    let alpha = cover + shadow * (1.0 - cover);
    return vec4(colour * sqrt(cover / max(alpha, 0.001)), alpha);
}

fn wood(at: vec2<f32>) -> vec3<f32> {
    let across = at.y / 148.0 + 0.37;
    let plank = floor(across);
    let along = at.x + plank * 733.0;
    let drift = noise(vec2(along / 330.0, at.y / 64.0 + plank * 9.0));
    let grain_line = at.y + drift.x * 34.0;
    let streaks = noise(vec2(along / 150.0, grain_line / 4.2));
    let pores = noise(vec2(along / 11.0, grain_line * 1.1));
    let ring = fract(grain_line / 15.0 + drift.y * 2.2 + streaks.y * 0.22);
    let late_wood = smoothstep(0.35, 0.9, ring) * (1.0 - smoothstep(0.9, 1.0, ring));
    let tone = 0.60 + drift.z * 0.30 + streaks.x * 0.30 + pores.x * 0.17 - late_wood * 0.24 + sin(plank * 2.4) * 0.07;
    let colour = mix(vec3(0.25, 0.125, 0.06), vec3(0.58, 0.345, 0.17), tone);
    let to_seam = (fract(across + 0.5) - 0.5) * 148.0;
    return colour * (1.0 - 0.55 * inside(abs(to_seam) - 0.7, 0.8) + 0.14 * inside(abs(to_seam + 2.0) - 0.4, 0.9));
}

// The tags are made in src/game/table/quads/furniture.rs.
fn cloth_colour(tag: u32) -> vec3<f32> {
    return vec3<f32>(vec3(tag >> 16u, tag >> 8u, tag) & vec3(255u)) / 255.0;
}

// Small crosses of thread, one in some of the squares of a grid.
fn sewn_stars(at: vec2<f32>, pixel: f32) -> f32 {
    let own = noise(floor(at / 34.0));
    let to_star = abs((fract(at / 34.0) - 0.5 - own.xy * 0.7) * 34.0);
    let thread = min(to_star.x, to_star.y) + 0.3 * max(to_star.x, to_star.y);
    return inside(thread - 0.8 - own.z, pixel * 0.7) * step(-0.1, own.w);
}

fn felt_mat(at: vec2<f32>, half_size: vec2<f32>, tag: u32, pixel: f32) -> vec4<f32> {
    let shortest = min(half_size.x, half_size.y);
    let radius = clamp(shortest * 0.13, 14.0, 26.0);
    let edge = rounded_box(at, half_size, radius);
    let fibres = noise(at * 1.15).x + 0.6 * noise(vec2(at.x + at.y * 0.6, at.y - at.x * 0.6) * 0.42).y;
    var colour = cloth_colour(tag) * (1.0 + fibres * 0.13 + noise(at / 46.0).z * 0.05);
    if (tag >> 24u) == 1u {
        colour = mix(colour, vec3(0.85, 0.85, 1.0), 0.3 * sewn_stars(at, pixel));
    }

    if edge > -14.0 {
        let slope = edge - rounded_box(at - LAMP.xy * 1.5, half_size, radius);
        colour *= 1.0 + smoothstep(-3.5, 0.0, edge) * (slope * 0.32 - 0.12);
        let inset = clamp(shortest * 0.045 - 1.5, 3.5, 8.5);
        let from_corner = abs(at) - half_size;
        let along = select(at.x, at.y, from_corner.x > from_corner.y);
        let stitch = length(vec2(max(abs(fract(along / 11.0) - 0.5) * 11.0 - 2.8, 0.0), edge + inset));
        colour *= 1.0 - 0.22 * inside(abs(edge + inset) - 0.8, 1.4);
        colour = mix(colour, vec3(0.80, 0.76, 0.56), 0.62 * inside(stitch - 0.7, pixel * 0.7));
    }
    let shadow = 0.72 * inside(rounded_box(at - vec2(2.0, -4.0), half_size, radius), 9.0);
    return over_shadow(colour, inside(edge, pixel * 0.7), shadow);
}

fn lane(at: vec2<f32>, half_size: vec2<f32>, tag: u32, pixel: f32) -> vec4<f32> {
    let edge = rounded_box(at, half_size, min(half_size.y * 0.7, 14.0));
    let cover = inside(edge, pixel * 0.7);
    let cloth = cloth_colour(tag);
    let is_chosen = (tag >> 24u) == 1u;
    // No shade would show on the black of high contrast.
    if cloth.g < 0.05 {
        return vec4(vec3(select(0.25, 1.0, is_chosen)), cover * inside(-edge - select(1.2, 3.0, is_chosen), pixel));
    }
    if is_chosen {
        return vec4(mix(cloth / max(cloth.r, max(cloth.g, cloth.b)), vec3(1.0), 0.25), cover * (0.035 + 0.16 * inside(-edge - 1.4, pixel)));
    }
    return vec4(0.0, 0.002, 0.001, cover * (0.44 + 0.14 * smoothstep(-4.0, 0.0, edge)));
}

// A ribbon that winds to and fro under a row of `count` objects, in a grid of cells.
fn track(local: vec2<f32>, half_size: vec2<f32>, cells: vec2<f32>, count: f32, is_long: bool, pixel: f32) -> vec4<f32> {
    let cell = 2.0 * half_size / cells;
    let at = vec2(half_size.x + local.x, half_size.y - local.y) / cell - 0.5;
    let line = clamp(round(at.y), 0.0, floor((count - 0.5) / cells.x));
    let along = select(at.x, cells.x - 1.0 - at.x, fract(line / 2.0) > 0.25);
    let to_come = count - line * cells.x;
    let half_width = select(vec2(min(0.47 * cell.x, 0.425 * cell.y)), vec2(0.47, 0.45) * cell, is_long);
    let radius = min(half_width.x, half_width.y);
    let below = at.y - line;
    var edge = rounded_box(vec2(along - clamp(along, 0.0, min(to_come, cells.x) - 1.0), below) * cell, half_width, radius);
    if select(line > 0.5, to_come > cells.x + 0.5, below > 0.0) {
        // A bend, round the end of the gap between two lines.
        let inwards = select(along, cells.x - 1.0 - along, below > 0.0) * cell.x;
        let gap = 0.5 * cell.y - half_width.y;
        let to_gap = vec2(half_width.x + gap - inwards, (0.5 - abs(below)) * cell.y);
        if to_gap.x > 0.0 {
            edge = max(gap - length(to_gap), -inwards - half_width.x);
        }
    }
    let piping = inside(abs(edge + 1.0) - 0.7, pixel * 0.7);
    return vec4(vec3(0.75, 0.5, 0.12) * piping, inside(edge, pixel * 0.7) * 0.62);
}

// A bowl of pale wood, china or slate, with a band of its owner's colour let into the rim.
fn dish(at: vec2<f32>, radius: f32, tag: u32, pixel: f32) -> vec4<f32> {
    let owner = tag & 3u;
    let ware = tag >> 2u;
    let point = at / radius;
    let out = length(point);
    let soft = pixel * 0.7 / radius;
    let on_rim = 1.0 - inside(out - 0.865, soft * 1.5);
    let rim_curve = (out - 0.932) / 0.068;
    let slope = mix(-1.25 * pow(smoothstep(0.48, 0.90, out), 1.6), 0.9 * rim_curve * abs(rim_curve), on_rim);
    let normal = normalize(vec3(point / max(out, 0.001) * slope, 1.0));

    let bend = noise(point * vec2(1.1, 1.9) + f32(owner) * 17.0).x;
    let grain = noise(vec2(point.x * 1.5, (point.y + point.x * 0.3 + bend * 0.22) * 26.0)).x;
    let turning = noise(vec2(out * 60.0, 3.0)).y;
    var colour = mix(vec3(0.50, 0.30, 0.155), vec3(0.80, 0.58, 0.35), on_rim) * (1.0 + grain * 0.17 + turning * 0.06);
    if ware == 1u {
        let petals = 0.66 + 0.05 * abs(sin(6.0 * atan2(point.y, point.x + 1e-6)));
        let painted = inside(min(abs(out - petals) - 0.014, abs(out - 0.79) - 0.008), soft * 1.5);
        colour = mix(mix(vec3(0.78, 0.83, 0.90), vec3(0.97, 0.96, 0.93), on_rim), vec3(0.16, 0.30, 0.66), painted);
    } else if ware == 2u {
        colour = mix(vec3(0.21, 0.23, 0.27), vec3(0.38, 0.41, 0.46), on_rim) * (1.0 + bend * 0.3 + grain * 0.12);
    }
    var bands = array(HOME_COLOUR, GUEST_COLOUR, vec3(1.0, 0.79, 0.29));
    colour = mix(colour, bands[owner], inside(abs(out - 0.932) - max(0.017, 1.5 / radius), soft));

    let in_rim_shadow = (1.0 - on_rim) * smoothstep(0.72, 1.02, length(point + LAMP.xy * 0.26));
    colour *= (0.52 + 0.72 * max(dot(normal, LAMP), 0.0)) * (1.0 - 0.40 * in_rim_shadow);
    colour += 0.20 * gleam(normal, 34.0) * (1.0 - in_rim_shadow);
    let shadow = 0.78 * inside(length(point - vec2(0.045, -0.075)) - 0.99, 0.09);
    return over_shadow(colour, inside(out - 1.0, soft), shadow);
}

fn under_lamp(colour: vec4<f32>, in: Fragment) -> vec4<f32> {
    let from_lamp = length(in.in_window - vec2(0.34, 0.24));
    let lamplight = mix(vec3(1.17, 1.13, 1.02), vec3(0.62, 0.62, 0.68), smoothstep(0.0, 1.05, from_lamp));
    let lit = colour.rgb * lamplight;
    // Close to raising it to 2.2, and much cheaper.
    return vec4(lit * lit * (0.72 + 0.28 * lit), colour.a);
}

fn pixel_size(in: Fragment) -> f32 {
    return abs(dpdx(in.local.x));
}

@fragment
fn paint_wood(in: Fragment) -> @location(0) vec4<f32> {
    // The far edge is rounded, and catches the light.
    let from_edge = in.half_size.y - in.local.y;
    let rounding = 1.0 + 0.5 * inside(abs(from_edge - 3.0) - 0.5, 2.5) - 0.6 * inside(from_edge - 0.8, 0.6);
    return under_lamp(vec4(wood(in.local) * rounding, inside(-from_edge, pixel_size(in))), in);
}

@fragment
fn paint_mat(in: Fragment) -> @location(0) vec4<f32> {
    return under_lamp(felt_mat(in.local, in.half_size, from_bytes(in.tag), pixel_size(in)), in);
}

@fragment
fn paint_lane(in: Fragment) -> @location(0) vec4<f32> {
    return lane(in.local, in.half_size, from_bytes(in.tag), pixel_size(in));
}

@fragment
fn paint_track(in: Fragment) -> @location(0) vec4<f32> {
    let tag = round(in.tag);
    return track(in.local, in.half_size, tag.xy, tag.z, tag.w > 0.5, pixel_size(in));
}

@fragment
fn paint_dish(in: Fragment) -> @location(0) vec4<f32> {
    return under_lamp(dish(in.local, in.half_size.x, from_bytes(in.tag), pixel_size(in)), in);
}
