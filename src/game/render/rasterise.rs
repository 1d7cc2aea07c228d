//! Turns vector art into pixels, with the rasteriser that egui already brings for its glyphs.

use bevy::prelude::{Rect, UVec2};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{self, Affine, BezPath, Point};
use vello_cpu::peniko::{self, ColorStop, Extend, Fill};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::Drawing;
use super::artwork::{Brush, Cap, Gradient, Join, Operation, Outline, Pen, Spread, Verb};

/// `area` is in the drawing's units, and fills the bitmap.
pub fn rasterise(drawing: Drawing, area: Rect, pixels: UVec2) -> Pixmap {
    let artwork = drawing.artwork();
    let (_, order) = artwork.classes.iter().find(|(class, _)| class == drawing.class).unwrap_or(&artwork.classes[0]);
    let mut picture = Pixmap::new(pixels.x as u16, pixels.y as u16);
    let mut context = RenderContext::new(picture.width(), picture.height());
    let scale = (pixels.as_vec2() / area.size()).as_dvec2();
    context
        .set_transform(Affine::translate(-point(area.min.into()).to_vec2()).then_scale_non_uniform(scale.x, scale.y));
    for &number in order {
        match &artwork.operations[number] {
            Operation::Paint { part, .. } if drawing.part.is_some_and(|id| id != artwork.parts[*part].0) => {}
            Operation::Paint { pen, brush, outline, .. } => {
                set_brush(&mut context, brush);
                paint(&mut context, *pen, &path(outline, artwork.grid()));
            }
            Operation::BeginLayer { opacity } => context.push_opacity_layer(*opacity),
            Operation::EndLayer => context.pop_layer(),
        }
    }
    context.render_to_pixmap(&mut Resources::new(), &mut picture);
    picture
}

fn point([x, y]: [f32; 2]) -> Point {
    Point::new(x.into(), y.into())
}

fn path(outline: &Outline, grid: f64) -> BezPath {
    let mut offsets = outline.offsets.iter();
    let mut at = Point::ZERO;
    let mut next = || {
        let &[x, y] = offsets.next().expect("each verb has its points");
        at += grid * kurbo::Vec2::new(x.into(), y.into());
        at
    };
    let mut path = BezPath::new();
    for verb in &outline.verbs {
        match verb {
            Verb::Move => path.move_to(next()),
            Verb::Line => path.line_to(next()),
            Verb::Quadratic => path.quad_to(next(), next()),
            Verb::Cubic => path.curve_to(next(), next(), next()),
            Verb::Close => path.close_path(),
        }
    }
    path
}

fn set_brush(context: &mut RenderContext, brush: &Brush) {
    let colour = |[red, green, blue, alpha]: [u8; 4]| AlphaColor::from_rgba8(red, green, blue, alpha);
    let (mut paint, Gradient { transform, spread, stops }) = match brush {
        Brush::Solid(rgba) => return context.set_paint(colour(*rgba)),
        Brush::Linear { from, to, gradient } => (peniko::Gradient::new_linear(point(*from), point(*to)), gradient),
        Brush::Radial { focus, centre, radius, gradient } => {
            (peniko::Gradient::new_two_point_radial(point(*focus), 0.0, point(*centre), *radius), gradient)
        }
    };
    paint.extend = match spread {
        Spread::Pad => Extend::Pad,
        Spread::Reflect => Extend::Reflect,
        Spread::Repeat => Extend::Repeat,
    };
    // As SVG does.
    paint.interpolation_alpha_space = peniko::InterpolationAlphaSpace::Unpremultiplied;
    paint.stops.extend(stops.iter().map(|&(offset, rgba)| ColorStop::from((offset, colour(rgba)))));
    context.set_paint(paint);
    context.set_paint_transform(Affine::new(transform.map(f64::from)));
}

fn paint(context: &mut RenderContext, pen: Pen, path: &BezPath) {
    let Pen::Stroke { width, cap, join } = pen else {
        context.set_fill_rule(if pen == Pen::FillEvenOdd { Fill::EvenOdd } else { Fill::NonZero });
        return context.fill_path(path);
    };
    let stroke = kurbo::Stroke::new(width.into()).with_caps(match cap {
        Cap::Butt => kurbo::Cap::Butt,
        Cap::Round => kurbo::Cap::Round,
        Cap::Square => kurbo::Cap::Square,
    });
    context.set_stroke(match join {
        Join::Miter { limit } => stroke.with_join(kurbo::Join::Miter).with_miter_limit(limit.into()),
        Join::Round => stroke.with_join(kurbo::Join::Round),
        Join::Bevel => stroke.with_join(kurbo::Join::Bevel),
    });
    context.stroke_path(path);
}
