// egui's triangles. Their corners arrive in clip space, with colours in sRGB and premultiplied.

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) in_picture: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn vertex(@location(0) at: vec2<f32>, @location(1) in_picture: vec2<f32>, @location(2) tint: vec4<f32>) -> Fragment {
    return Fragment(vec4(at, 0.0, 1.0), in_picture, tint);
}

@fragment
fn paint_interface(in: Fragment) -> @location(0) vec4<f32> {
    return to_light(textureSampleLevel(source, reader, in.in_picture, 0.0) * in.tint);
}

// The atlas was painted by our shaders, so it holds light already.
@fragment
fn paint_atlas(in: Fragment) -> @location(0) vec4<f32> {
    return textureSampleLevel(source, reader, in.in_picture, 0.0) * to_light(in.tint);
}
