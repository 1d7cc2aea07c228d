// Coins, matchsticks, pebbles, counters, skittles, biscuits, buttons and shells, their rings and shadows.
// The quad always faces the camera. Its rotation is applied here, so the lamp stays
// put while an object turns, and a flipping coin shows its edge. An object reaches from -1 to 1.

// `Shape` in src/model/objects.rs.
const DISC = 0u;
const STICK = 1u;
const STONE = 2u;
const PIN = 3u;
// A STONE with its own outline.
const SHELL = 4u;
// Discs.
const COIN = 0u;
const COUNTER = 1u;
const BISCUIT = 2u;
const BUTTON = 3u;
const TAU = 6.2831853;
// The sine of `VIEW_TILT` in src/game/table/quads/objects.rs.
const VIEW_LEAN = 0.29;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) at: vec2<f32>,
    @location(1) x_axis: vec3<f32>,
    @location(2) y_axis: vec3<f32>,
    @location(3) tag: vec4<f32>,
}

@vertex
fn vertex(quad: Quad) -> Fragment {
    let scale = length(quad.x_axis);
    // Only a ring or a blurred shadow needs a margin.
    let margin = select(0.11, select(0.24, 0.5, (quad.tag & 4u) != 0u), (quad.tag & 0xFF00u) != 0u);
    let longest = select(1.0, 1.14, (quad.tag & 3u) == STONE);
    let at = corner_of(quad) * longest * (1.0 + margin);
    return Fragment(on_canvas(quad, at * scale), at, quad.x_axis / scale, quad.y_axis / scale, as_bytes(quad.tag));
}

fn is_long(shape: u32) -> bool {
    return shape == STICK || shape == PIN;
}

fn traits(seed: u32, nth: u32) -> vec4<f32> {
    return noise(vec2(f32(seed & 127u), f32((seed >> 7u) * 4u + nth)));
}

// Turns a point into the first of `count` equal slices of the circle, centred on the +y axis.
fn fold(at: vec2<f32>, count: f32) -> vec2<f32> {
    let angle = (fract(atan2(at.x, at.y + 1e-6) / TAU * count + 0.5) - 0.5) * TAU / count;
    return length(at) * vec2(abs(sin(angle)), cos(angle));
}

// Positive inside a five-pointed star, and highest along its ridges.
fn star(at: vec2<f32>, radius: f32) -> f32 {
    return dot(vec2(0.0, radius) - fold(at, 5.0), vec2(0.906, 0.423));
}

fn coin_emblem(at: vec2<f32>, heads: bool) -> f32 {
    if heads {
        return star(at, 0.60);
    }
    let moon = min(0.52 - length(at), length(at - vec2(0.25, 0.13)) - 0.42);
    return max(moon, star(at - vec2(0.24, 0.13), 0.22));
}

fn holes(at: vec2<f32>, count: f32, out: f32) -> f32 {
    return length(fold(at, count) - vec2(0.0, out));
}

// Paw and holes.
fn pressed(at: vec2<f32>) -> f32 {
    let side = vec2(abs(at.x), at.y);
    let toes = min(length(side - vec2(0.16, 0.34)), length(side - vec2(0.41, 0.08))) - 0.13;
    let pad = length(vec2(at.x * 0.85, at.y + 0.19 + 0.25 * side.x)) - 0.24;
    return inside(min(min(toes, pad), holes(at, 10.0, 0.76) - 0.035), 0.04);
}

fn relief(at: vec2<f32>, kind: u32, heads: bool) -> f32 {
    let out = length(at);
    if kind == BISCUIT {
        return 0.008 * noise(at * 11.0).x - 0.05 * pressed(at) - 0.2 * smoothstep(0.76, 1.2, out);
    }
    if kind == BUTTON {
        return 0.1 * inside(abs(out - 0.84) - 0.1, 0.12) - 0.05 * inside(holes(at, 4.0, 0.3) - 0.12, 0.07);
    }
    if kind == COUNTER {
        let groove = inside(abs(out - 0.42) - 0.02, 0.04);
        return 0.075 * smoothstep(0.58, 0.74, out) - 0.11 * smoothstep(0.82, 1.08, out) - 0.018 * groove;
    }
    let rim = 0.050 * smoothstep(0.815, 0.875, out) - 0.06 * smoothstep(0.935, 1.03, out);
    let bead = 0.022 * inside(holes(at, 30.0, 0.725) - 0.026, 0.026);
    let emblem = coin_emblem(at, heads);
    return rim + bead + 0.014 * smoothstep(-0.015, 0.015, emblem) + 0.46 * max(emblem, 0.0);
}

// Polished metal shows the room: dark where it faces away, nearly white where it faces the lamp.
fn gold(normal: vec3<f32>) -> vec3<f32> {
    let facing = dot(normal, LAMP);
    var colour = mix(vec3(0.52, 0.30, 0.06), vec3(0.80, 0.53, 0.11), smoothstep(-0.35, 0.42, facing));
    colour = mix(colour, vec3(0.97, 0.75, 0.24), smoothstep(0.38, 0.66, facing));
    colour = mix(colour, vec3(1.0, 0.93, 0.60), smoothstep(0.62, 0.92, facing));
    let from_the_room = pow(max(dot(normal, vec3(0.62, -0.62, 0.48)), 0.0), 6.0);
    return colour + vec3(0.26, 0.17, 0.04) * from_the_room + vec3(0.06, 0.10, 0.26) * gleam(normal, 70.0);
}

// A coin is shaded as gold, and then takes its own metal's colours from dark to light. `Metal` in src/model/decor.rs.
fn of_metal(colour: vec3<f32>, metal: u32) -> vec3<f32> {
    var darks = array(vec3(0.36, 0.39, 0.45), vec3(0.46, 0.19, 0.09), vec3(0.05, 0.36, 0.25));
    var mids = array(vec3(0.76, 0.79, 0.84), vec3(0.89, 0.50, 0.31), vec3(0.30, 0.76, 0.55));
    var lights = array(vec3(1.0, 1.0, 1.0), vec3(1.0, 0.85, 0.72), vec3(0.82, 1.0, 0.89));
    let nth = max(metal, 1u) - 1u;
    let shaded = mix(darks[nth], mids[nth], (colour.g - 0.3) / 0.45);
    return select(mix(shaded, lights[nth], smoothstep(0.75, 1.0, colour.g)), colour, metal == 0u);
}

fn plastic(normal: vec3<f32>, kind: u32, seed: u32) -> vec3<f32> {
    var dyes = array(vec3(0.90, 0.22, 0.21), vec3(0.2, 0.6, 0.92), vec3(1.0, 0.78, 0.2), vec3(0.66, 0.44, 0.9), vec3(0.5, 0.8, 0.3));
    let dye = dyes[select(0u, seed % 5u, kind == BUTTON)] * (1.0 + 0.07 * traits(seed, 0u).x);
    return dye * (0.48 + 0.76 * max(dot(normal, LAMP), 0.0)) + 0.55 * gleam(normal, 90.0) + 0.10 * gleam(normal, 9.0);
}

// The line of sight is followed through a short cylinder.
fn disc(at: vec2<f32>, turn: mat3x3<f32>, kind: u32, seed: u32, pixel: f32) -> vec4<f32> {
    let half_thickness = select(0.13, 0.10, kind == COIN);
    let origin = vec3(at, 0.0) * turn;
    let sight = vec3(0.0, 0.0, 1.0) * turn;
    let heads = sight.z >= 0.0;
    let side = select(-1.0, 1.0, heads);
    let slant = sight.xy / (side * max(abs(sight.z), 0.03));
    let near = origin.xy + slant * (side * half_thickness - origin.z);
    let depth = slant * (-2.0 * side * half_thickness);
    let nearest = near + depth * clamp(-dot(near, depth) / max(dot(depth, depth), 1e-6), 0.0, 1.0);
    let face_softness = pixel * 0.7 * length(vec2(1.0, dot(normalize(near + 1e-5), slant)));
    let outline_softness = pixel * 0.7 * length(vec2(1.0, dot(normalize(nearest + 1e-5), slant)));

    // The far side is struck so that it reads upright after half a flip.
    let upright = vec2(1.0, side);
    let face = near * upright;
    let step = max(pixel * 0.6, 0.004);
    let slope = vec2(
        relief(face + vec2(step, 0.0), kind, heads) - relief(face - vec2(step, 0.0), kind, heads),
        relief(face + vec2(0.0, step), kind, heads) - relief(face - vec2(0.0, step), kind, heads),
    ) / (2.0 * step);
    let wear = noise(face * vec2(3.0, 5.0) + f32(seed));
    // The viewing tilt is taken out of the light, and a slight dome spreads it across the face.
    let face_normal = normalize(turn * vec3((face * 0.13 - slope + wear.xy * 0.04) * upright, side) - vec3(0.0, VIEW_LEAN, 0.0));
    let edge_normal = turn * vec3(normalize(near + 1e-5), 0.0);

    var face_colour: vec3<f32>;
    var edge_colour: vec3<f32>;
    var cover = inside(length(nearest) - 1.0, outline_softness);
    if kind == COIN {
        let emblem = coin_emblem(face, heads);
        let field = inside(emblem, step) * inside(length(face) - 0.83, step);
        let tarnish = field * (0.07 + 0.17 * smoothstep(-0.09, 0.0, emblem) + 0.15 * smoothstep(0.72, 0.83, length(face)));
        let scratches = noise(vec2(face.x * 3.0 + f32(seed), (face.y + face.x * 0.4) * 46.0)).x * inside(pixel - 0.025, 0.01);
        face_colour = gold(face_normal) * (1.0 - tarnish * vec3(0.6, 1.0, 1.5) + scratches * 0.05 + traits(seed, 0u).x * 0.06);
        let reeding = sin(atan2(near.y, near.x) * 56.0) * inside(pixel - 0.04, 0.02);
        edge_colour = gold(normalize(edge_normal + vec3(0.0, 0.25, 0.45))) * (0.92 + 0.17 * reeding);
    } else if kind == BISCUIT {
        let baked = 0.5 * smoothstep(0.5, 1.0, length(face)) + 0.8 * pressed(face) + 0.2 * (wear.z + noise(face * 23.0).y);
        let dough = mix(vec3(0.95, 0.74, 0.42), vec3(0.68, 0.39, 0.16), baked + 0.3 * traits(seed, 0u).x);
        face_colour = dough * (0.56 + 0.66 * max(dot(face_normal, LAMP), 0.0));
        edge_colour = vec3(0.72, 0.47, 0.22) * (0.9 + 0.3 * dot(edge_normal, LAMP));
    } else {
        face_colour = plastic(face_normal, kind, seed);
        edge_colour = plastic(edge_normal, kind, seed) * 1.1;
    }
    if kind == BUTTON {
        let bore = inside(holes(near, 4.0, 0.3) - 0.12, pixel);
        face_colour *= 1.0 - 0.5 * bore;
        cover *= 1.0 - bore * inside(holes(near + depth, 4.0, 0.3) - 0.12, pixel);
    }
    return vec4(mix(edge_colour, face_colour, inside(length(near) - 0.99, face_softness)), cover);
}

// For matchsticks and pebbles: x across the object, y along it, as it is seen.
fn seen_frame(turn: mat3x3<f32>) -> mat2x2<f32> {
    let across = normalize(turn[0].xy);
    let along = vec2(-across.y, across.x);
    return mat2x2(across, along * select(-1.0, 1.0, dot(along, turn[1].xy) >= 0.0));
}

fn match_shaft(at: vec2<f32>, seen_length: f32) -> f32 {
    return rounded_box(at + vec2(0.0, 0.1 * seen_length), vec2(0.09, 0.046 + 0.85 * seen_length), 0.016);
}

// The head as a unit circle: an egg, fuller towards the tip.
fn match_head(at: vec2<f32>, seen_length: f32) -> vec2<f32> {
    let along = (at.y - 0.775 * seen_length) / mix(0.15, 0.225, seen_length);
    return vec2(at.x / (0.148 + 0.016 * clamp(along, -1.0, 1.0)), along);
}

fn matchstick(seen: vec2<f32>, turn: mat3x3<f32>, seed: u32, pixel: f32) -> vec4<f32> {
    let frame = seen_frame(turn);
    let at = seen * frame;
    let seen_length = length(turn[1].xy);
    let own = traits(seed, 0u);

    // It is square, so as it rolls an edge crosses it.
    let roll = turn[0].z;
    let next_side = 1.0 - inside(at.x * sign(roll) - 0.105 + 0.148 * abs(roll), 0.012);
    let bevel = smoothstep(0.03, 0.06, at.x) - inside(at.x + 0.062, 0.02) + 1.6 * (sign(roll) * next_side - roll);
    let shaft_normal = normalize(vec3(frame * vec2(bevel * 0.9, -inside(at.y + 0.93 * seen_length, 0.02)), 1.0));
    let grain = noise(vec2(at.x * 52.0 + f32(seed) * 3.0, at.y * 2.2)).x * inside(pixel - 0.05, 0.03);
    var colour = vec3(0.95, 0.80, 0.55) * (1.0 + own.x * 0.08 + grain * vec3(0.12, 0.18, 0.26));
    colour *= 0.62 + 0.62 * max(dot(shaft_normal, LAMP), 0.0);
    // Wax darkens the wood just below the head.
    colour *= 1.0 - vec3(0.14, 0.24, 0.34) * smoothstep(0.36, 0.64, at.y / max(seen_length, 0.2));

    let head = match_head(at, seen_length);
    let grit = noise(at * 48.0 + f32(seed)).xy * 0.22 * inside(pixel - 0.03, 0.015);
    let head_normal = normalize(vec3(frame * (head + grit), sqrt(max(1.0 - dot(head, head), 0.02))));
    let red = vec3(0.88 + own.y * 0.08, 0.17, 0.12) * (0.48 + 0.66 * max(dot(head_normal, LAMP), 0.0));
    let on_head = inside((length(head) - 1.0) * 0.14, pixel * 0.7);
    let cover = on_head + (1.0 - on_head) * inside(match_shaft(at, seen_length), pixel * 0.7);
    return vec4(mix(colour, red + vec3(0.30, 0.46, 0.40) * gleam(head_normal, 22.0), on_head / max(cover, 0.001)), cover);
}

fn lying(seen: vec2<f32>, turn: mat3x3<f32>) -> vec2<f32> {
    return (seen * seen_frame(turn)) / vec2(1.0, mix(0.6, 1.0, length(turn[1].xy)));
}

// The pebble as a unit circle. Its outline is a few waves, chosen by its seed.
fn pebble_shape(seen: vec2<f32>, turn: mat3x3<f32>, seed: u32) -> vec2<f32> {
    let at = lying(seen, turn);
    let angle = atan2(at.y, at.x + 1e-6);
    let size = traits(seed, 0u);
    let phase = traits(seed, 1u) * TAU;
    let waves = (0.075 + size.x * 0.08) * cos(2.0 * angle) + (0.04 + size.y * 0.05) * cos(3.0 * angle + phase.x)
        + 0.016 * cos(4.0 * angle + phase.y) + 0.008 * cos(5.0 * angle + phase.z);
    return at / (0.91 + size.z * 0.06 + waves);
}

fn pebble(seen: vec2<f32>, turn: mat3x3<f32>, seed: u32, pixel: f32) -> vec4<f32> {
    let at = pebble_shape(seen, turn, seed);
    let out = length(at);
    let own = traits(seed, 2u);
    let spot = at + own.xy * 90.0;
    let mottle = noise(spot * 2.3);
    let speckle = noise(spot * 17.0) * inside(pixel - 0.07, 0.04);

    var stones = array(
        vec3(0.62, 0.65, 0.69), vec3(0.84, 0.74, 0.60), vec3(0.76, 0.50, 0.41), vec3(0.48, 0.55, 0.64),
        vec3(0.89, 0.87, 0.82), vec3(0.66, 0.57, 0.49), vec3(0.72, 0.63, 0.68),
    );
    var colour = stones[seed % 7u] * (1.0 + own.z * 0.12 + mottle.x * 0.15 + mottle.yzw * 0.03 + speckle.x * 0.13);
    colour *= 1.0 - 0.35 * smoothstep(0.26, 0.40, speckle.y) * smoothstep(-0.1, 0.3, own.x);
    let vein = abs(dot(at, normalize(own.xy + 0.01)) + own.z + mottle.y * 0.13 + out * out * 0.22);
    colour = mix(colour, vec3(0.97, 0.95, 0.90), 0.8 * inside(vein - 0.035, 0.02 + pixel) * step(0.05, own.w));

    let dome = seen_frame(turn) * (at * (0.35 + 0.65 * out * out) + mottle.zw * 0.10 + speckle.zw * 0.05);
    let normal = normalize(vec3(dome, sqrt(max(1.0 - pow(out, 3.0), 0.02))));
    colour = colour * (0.44 + 0.70 * max(dot(normal, LAMP), 0.0)) + 0.13 * gleam(normal, 26.0);
    return vec4(colour, inside(out - 1.0, pixel * 0.8));
}

// A fan and its ears.
fn shell_outline(at: vec2<f32>) -> f32 {
    let fan = max(length(at - vec2(0.0, 0.02)) - 0.96, abs(at.x) * 0.6 - at.y * 0.8 - 0.71);
    return min(fan, rounded_box(at + vec2(0.0, 0.7), vec2(0.44, 0.22), 0.07));
}

fn shell(seen: vec2<f32>, turn: mat3x3<f32>, seed: u32, pixel: f32) -> vec4<f32> {
    let at = lying(seen, turn);
    let own = traits(seed, 0u);
    let ray = at + vec2(0.0, 1.0);
    let out = length(ray);
    let angle = atan2(ray.x, max(ray.y, 0.01));
    let rib = cos(angle * 40.0);
    let ear = smoothstep(0.86, 0.94, abs(angle));
    let growth = noise(vec2(length(ray - vec2(0.0, 0.4 * out)) * 9.0, f32(seed)));
    let pink = mix(vec3(0.95, 0.46, 0.54), vec3(1.0, 0.64, 0.48), own.x + 0.5);
    let colour = mix(vec3(1.0, 0.95, 0.85), pink, saturate(0.8 - 0.2 * out + own.y + 0.7 * growth.x));
    let ribs = vec2(ray.y, -ray.x) * sin(angle * 40.0) * 0.3 * inside(pixel - 0.08, 0.05);
    let normal = normalize(vec3(seen_frame(turn) * (at * 0.55 * (1.0 - ear) + ribs), 1.0));
    let light = 0.62 + 0.54 * max(dot(normal, LAMP), 0.0) + 0.05 * rib - 0.8 * ear * (1.1 - ear);
    return vec4(colour * light + 0.12 * gleam(normal, 30.0), inside(shell_outline(at) - 0.009 * rib * out, pixel * 0.7));
}

// A skittle's half width, from its foot at -1, over its belly and neck, to the middle of its head.
fn skittle_girth(along: f32) -> f32 {
    let belly = mix(0.2, 0.355, sin(clamp((along + 1.0) / 0.62, 0.0, 1.0) * TAU / 4.0));
    return mix(mix(belly, 0.125, smoothstep(-0.4, 0.46, along)), 0.215, smoothstep(0.44, 0.79, along));
}

// x across it, y along it, as it is seen.
fn skittle_frame(turn: mat3x3<f32>) -> mat2x2<f32> {
    let along = normalize(turn[1].xy);
    return mat2x2(vec2(along.y, -along.x), along);
}

fn skittle_outline(at: vec2<f32>) -> f32 {
    let side = length(vec2(at.x, max(at.y - 0.78, 0.0))) - skittle_girth(at.y);
    return max(side, -0.99 + 1.1 * min(at.x * at.x, 0.06) - at.y);
}

// Turned wood under cream lacquer, with a red collar and a star on two sides, which show it rolling.
fn skittle(seen: vec2<f32>, turn: mat3x3<f32>, seed: u32, pixel: f32) -> vec4<f32> {
    let frame = skittle_frame(turn);
    let at = seen * frame;
    let girth = skittle_girth(at.y);
    let across = clamp(at.x / girth, -1.0, 1.0);
    let crown = max(at.y - 0.78, 0.0) / 0.215;
    let towards = sqrt(max(1.0 - across * across - crown * crown, 0.02));
    let taper = (skittle_girth(at.y - 0.02) - skittle_girth(at.y + 0.02)) / 0.04;
    let normal = normalize(vec3(frame * vec2(across, taper + crown + 0.15), towards));

    // It is seen from a little above, so a ring round it sags.
    let height = at.y + 0.2 * girth * towards;
    let bearing = asin(across) - atan2(-turn[0].z, dot(turn[0].xy, frame[0]));
    let grain = noise(vec2(sin(bearing) * 5.0 + f32(seed), height * 1.6)).x;
    var colour = vec3(0.99, 0.93, 0.80) * (1.0 + traits(seed, 0u).x * 0.05 + grain * vec3(0.04, 0.07, 0.12));
    let collar = inside(abs(abs(height - 0.43) - 0.075) - 0.042, pixel * 0.7);
    let on_belly = vec2((fract(bearing / TAU * 2.0 + 0.5) - 0.5) * TAU / 2.0 * 0.34, height + 0.3);
    colour = mix(colour, vec3(0.86, 0.16, 0.14), collar);
    colour = mix(colour, vec3(0.16, 0.38, 0.70), inside(-star(on_belly, 0.2), pixel * 0.7));
    colour = mix(colour, vec3(0.62, 0.38, 0.18), inside(height + 0.86, pixel * 0.7));
    let from_the_felt = 0.1 * pow(max(dot(normal, vec3(0.8, -0.3, 0.3)), 0.0), 3.0);
    colour = colour * (0.50 + 0.58 * max(dot(normal, LAMP), 0.0) + from_the_felt) + 0.5 * gleam(normal, 60.0);
    return vec4(colour, inside(skittle_outline(at), pixel * 0.7));
}

// Roughly the distance outside an object's outline, for its ring and its shadow.
fn outline(seen: vec2<f32>, turn: mat3x3<f32>, shape: u32, seed: u32) -> f32 {
    if shape == STICK {
        let at = seen * seen_frame(turn);
        let seen_length = length(turn[1].xy);
        let head = length(vec2(at.x, max(abs(at.y - 0.78 * seen_length) - 0.07, 0.0))) - 0.15;
        return min(match_shaft(at, seen_length), head);
    }
    if shape == PIN {
        return skittle_outline(seen * skittle_frame(turn));
    }
    if shape == SHELL {
        return shell_outline(lying(seen, turn));
    }
    if shape == STONE {
        return (length(pebble_shape(seen, turn, seed)) - 1.0) * 0.9;
    }
    let lean = normalize(turn[2].xy + 1e-5);
    let narrow = abs(turn[2].z) + 0.12 * length(turn[2].xy);
    let stretched = vec2(dot(seen, lean) / narrow, dot(seen, vec2(-lean.y, lean.x)));
    let out = max(length(stretched), 0.001);
    return (out - 1.0) * out / max(length(stretched / vec2(narrow, 1.0)), 0.001);
}

// What the fragment shaders share. The tag's layout is `Shading` in src/game/table/quads/objects.rs.
struct Seen {
    turn: mat3x3<f32>,
    seed: u32,
    pixel: f32,
    amount: f32,
    tag: u32,
    is_shadow: bool,
}

fn unpack(in: Fragment) -> Seen {
    let turn = mat3x3(in.x_axis, in.y_axis, cross(in.x_axis, in.y_axis));
    let tag = from_bytes(in.tag);
    return Seen(turn, (tag >> 16u) & 0x3FFFu, abs(dpdx(in.at.x)), f32((tag >> 8u) & 255u) / 255.0, tag, (tag & 4u) != 0u);
}

// Darkens a buried object, and lays it over its selection ring.
fn finish(object: vec4<f32>, in: Fragment, seen: Seen, shape: u32) -> vec4<f32> {
    let buried = 1.0 - 0.055 * f32((seen.tag >> 4u) & 7u);
    let colour = pow(max(object.rgb * buried, vec3(0.0)), vec3(2.2));
    let seat_colour = select(pow(HOME_COLOUR, vec3(2.2)), pow(GUEST_COLOUR, vec3(2.2)), (seen.tag & 8u) != 0u);
    let to_ring = outline(in.at, seen.turn, shape, seen.seed) - select(0.15, 0.10, is_long(shape));
    let ring_width = max(select(0.042, 0.024, is_long(shape)), seen.pixel * 0.8);
    let ring = seen.amount * max(inside(abs(to_ring) - ring_width, seen.pixel * 0.7), 0.16 * inside(to_ring, seen.pixel));
    let alpha = object.a + ring * (1.0 - object.a);
    return vec4(mix(seat_colour, colour, object.a / max(alpha, 0.001)), alpha);
}

// Each kind of object paints its own shadows, so that a whole heap is one draw call.
fn shadow(in: Fragment, seen: Seen, shape: u32) -> vec4<f32> {
    let height = sqrt(seen.amount);
    let blur = (0.11 + 0.36 * height) * select(1.0, 0.52, is_long(shape));
    return vec4(0.004, 0.003, 0.002, (0.80 - 0.42 * height) * inside(outline(in.at, seen.turn, shape, seen.seed), blur));
}

fn any_disc(in: Fragment, kind: u32) -> vec4<f32> {
    let seen = unpack(in);
    if seen.is_shadow {
        return shadow(in, seen, DISC);
    }
    let body = disc(in.at, seen.turn, kind, seen.seed, seen.pixel);
    return finish(vec4(of_metal(body.rgb, select(0u, seen.tag >> 30u, kind == COIN)), body.a), in, seen, DISC);
}

@fragment
fn paint_coins(in: Fragment) -> @location(0) vec4<f32> {
    return any_disc(in, COIN);
}

@fragment
fn paint_counters(in: Fragment) -> @location(0) vec4<f32> {
    return any_disc(in, COUNTER);
}

@fragment
fn paint_biscuits(in: Fragment) -> @location(0) vec4<f32> {
    return any_disc(in, BISCUIT);
}

@fragment
fn paint_buttons(in: Fragment) -> @location(0) vec4<f32> {
    return any_disc(in, BUTTON);
}

@fragment
fn paint_matchsticks(in: Fragment) -> @location(0) vec4<f32> {
    let seen = unpack(in);
    if seen.is_shadow {
        return shadow(in, seen, STICK);
    }
    return finish(matchstick(in.at, seen.turn, seen.seed, seen.pixel), in, seen, STICK);
}

@fragment
fn paint_pebbles(in: Fragment) -> @location(0) vec4<f32> {
    let seen = unpack(in);
    if seen.is_shadow {
        return shadow(in, seen, STONE);
    }
    return finish(pebble(in.at, seen.turn, seen.seed, seen.pixel), in, seen, STONE);
}

@fragment
fn paint_skittles(in: Fragment) -> @location(0) vec4<f32> {
    let seen = unpack(in);
    if seen.is_shadow {
        return shadow(in, seen, PIN);
    }
    return finish(skittle(in.at, seen.turn, seen.seed, seen.pixel), in, seen, PIN);
}

@fragment
fn paint_shells(in: Fragment) -> @location(0) vec4<f32> {
    let seen = unpack(in);
    if seen.is_shadow {
        return shadow(in, seen, SHELL);
    }
    return finish(shell(in.at, seen.turn, seen.seed, seen.pixel), in, seen, SHELL);
}
