// A `Picture`: one cell of a texture over the whole quad. The tag is its tint, in sRGB and premultiplied.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) in_texture: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn vertex(quad: Quad) -> Fragment {
    let corner = corner_of(quad);
    let offset = corner.x * quad.x_axis.xy + corner.y * quad.y_axis.xy;
    let in_texture = mix(quad.cell.xy, quad.cell.zw, 0.5 + vec2(0.5, -0.5) * corner);
    return Fragment(on_canvas(quad, offset), in_texture, as_bytes(quad.tag) / 255.0);
}

@fragment
fn paint_picture(in: Fragment) -> @location(0) vec4<f32> {
    return to_light(textureSampleLevel(source, reader, in.in_texture, 0.0) * in.tint);
}
