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

// egui expects a picture to be tinted in sRGB, while textures and the window deal in linear light.
@fragment
fn paint_interface(in: Fragment) -> @location(0) vec4<f32> {
    let texel = textureSampleLevel(source, reader, in.in_picture, 0.0);
    let encoded = select(1.055 * pow(texel.rgb, vec3(1.0 / 2.4)) - 0.055, 12.92 * texel.rgb, texel.rgb < vec3(0.0031308));
    let tinted = encoded * in.tint.rgb;
    let light = select(pow((tinted + 0.055) / 1.055, vec3(2.4)), tinted / 12.92, tinted < vec3(0.04045));
    return vec4(light, texel.a * in.tint.a);
}
