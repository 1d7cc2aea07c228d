// The last picture of a screen, fading over the one that follows it.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) in_picture: vec2<f32>,
    @location(1) opacity: f32,
}

// The length of the quad's x axis magnifies the picture, and its tag is the opacity, out of 255.
@vertex
fn vertex(quad: Quad) -> Fragment {
    let corner = corner_of(quad);
    return Fragment(vec4(corner, 0.0, 1.0), 0.5 + vec2(0.5, -0.5) * corner / quad.x_axis.x, f32(quad.tag) / 255.0);
}

@fragment
fn paint_crossfade(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(textureSampleLevel(source, reader, in.in_picture, 0.0).rgb, in.opacity);
}
