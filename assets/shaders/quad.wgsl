// Goes in front of each of the other shaders.

// `Quad` in src/game/render/quad.rs. Lengths are layout points, and the axes have y upwards.
struct Quad {
    @builtin(vertex_index) corner: u32,
    @location(0) centre: vec2<f32>,
    @location(1) x_axis: vec3<f32>,
    @location(2) y_axis: vec3<f32>,
    @location(3) tag: u32,
    @location(4) canvas: vec2<f32>,
    @location(5) cell: vec4<f32>,
}

// Tiling noise, 128 texels across. For the shaders that show a texture, that texture.
@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var reader: sampler;

const LAMP = vec3(-0.50, 0.62, 0.60);
// Between the lamp and the eye: a surface that faces this way gleams.
const HALFWAY = vec3(-0.280, 0.347, 0.895);
// `seat_colour` in src/game/ui/theme.rs.
const HOME_COLOUR = vec3(1.0, 0.604, 0.302);
const GUEST_COLOUR = vec3(0.424, 0.765, 0.961);

// An integer could only reach a fragment as a `flat` varying, which is slow on Apple's WebGL and has hung it.
// Bytes survive interpolation, once they are rounded.
fn as_bytes(tag: u32) -> vec4<f32> {
    return vec4<f32>(vec4(tag, tag >> 8u, tag >> 16u, tag >> 24u) & vec4(255u));
}

fn from_bytes(bytes: vec4<f32>) -> u32 {
    let whole = vec4<u32>(bytes + 0.5);
    return whole.x | (whole.y << 8u) | (whole.z << 16u) | (whole.w << 24u);
}

// From sRGB to linear light, both premultiplied. The curve applies to the colour itself, and not to its share.
fn to_light(colour: vec4<f32>) -> vec4<f32> {
    let whole = min(colour.rgb / max(colour.a, 0.0001), vec3(1.0));
    let light = select(pow((whole + 0.055) / 1.055, vec3(2.4)), whole / 12.92, whole < vec3(0.04045));
    return vec4(light * colour.a, colour.a);
}

fn corner_of(quad: Quad) -> vec2<f32> {
    return vec2(f32(quad.corner & 1u), f32(quad.corner >> 1u)) * 2.0 - 1.0;
}

fn on_canvas(quad: Quad, offset: vec2<f32>) -> vec4<f32> {
    let point = vec2(quad.centre.x, quad.canvas.y - quad.centre.y) + offset;
    return vec4(2.0 * point / quad.canvas - 1.0, 0.0, 1.0);
}

// Four independent values from -0.5 to 0.5, changing over one unit.
fn noise(at: vec2<f32>) -> vec4<f32> {
    let within = fract(at);
    let smoothed = floor(at) + within * within * (3.0 - 2.0 * within);
    return textureSampleLevel(source, reader, (smoothed + 0.5) / 128.0, 0.0) - 0.5;
}

fn inside(distance: f32, softness: f32) -> f32 {
    return 1.0 - smoothstep(-softness, softness, distance);
}

fn rounded_box(at: vec2<f32>, half_size: vec2<f32>, radius: f32) -> f32 {
    let corner = abs(at) - half_size + radius;
    return length(max(corner, vec2(0.0))) + min(max(corner.x, corner.y), 0.0) - radius;
}

fn gleam(normal: vec3<f32>, tightness: f32) -> f32 {
    return pow(max(dot(normal, HALFWAY), 0.0), tightness);
}
