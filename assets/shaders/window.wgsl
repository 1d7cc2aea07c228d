// Copies the finished picture to the window.

@vertex
fn vertex(quad: Quad) -> @builtin(position) vec4<f32> {
    return vec4(corner_of(quad), 0.0, 1.0);
}

@fragment
fn paint_window(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    return textureLoad(source, vec2<i32>(position.xy), 0);
}
