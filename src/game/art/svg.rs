//! Draws the part of SVG that our art uses; `docs/art-and-sound.md` lists it.
//!
//! A full SVG library would outweigh all the art. This adds only an XML reader, since egui
//! already brings the rasteriser.

use roxmltree::{Document, Node};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, Ellipse, Shape, Stroke};
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::Drawing;

const VIEW_BOX: f64 = 100.0;

/// A square picture, `side` pixels across.
pub fn rasterise(drawing: Drawing, side: u16) -> Pixmap {
    let document = Document::parse(drawing.source).expect("our art is well-formed");
    let is_shown = |node: &Node| {
        node.ancestors()
            .filter_map(|group| group.attribute("class"))
            .all(|classes| classes.split(' ').any(|one| one == drawing.class))
    };

    let mut context = RenderContext::new(side, side);
    context.set_transform(Affine::scale(f64::from(side) / VIEW_BOX));
    for node in document.descendants().filter(is_shown) {
        let Some(path) = outline(node) else { continue };
        if let Some(fill) = colour(node, "fill") {
            context.set_paint(fill);
            context.fill_path(&path);
        }
        if let Some(stroke) = colour(node, "stroke") {
            context.set_paint(stroke);
            context.set_stroke(Stroke::new(number(node, "stroke-width").unwrap_or(1.0)));
            context.stroke_path(&path);
        }
    }
    let mut picture = Pixmap::new(side, side);
    context.render_to_pixmap(&mut Resources::new(), &mut picture);
    picture
}

fn outline(node: Node) -> Option<BezPath> {
    let radii = match node.tag_name().name() {
        "path" => return Some(BezPath::from_svg(node.attribute("d")?).expect("our paths are valid")),
        "circle" => (number(node, "r")?, number(node, "r")?),
        "ellipse" => (number(node, "rx")?, number(node, "ry")?),
        _ => return None,
    };
    Some(Ellipse::new((number(node, "cx")?, number(node, "cy")?), radii, 0.0).to_path(0.01))
}

fn number(node: Node, attribute: &str) -> Option<f64> {
    node.attribute(attribute)?.parse().ok()
}

fn colour(node: Node, attribute: &str) -> Option<AlphaColor<Srgb>> {
    let [_, red, green, blue] =
        u32::from_str_radix(node.attribute(attribute)?.strip_prefix('#')?, 16).ok()?.to_be_bytes();
    Some(AlphaColor::from_rgb8(red, green, blue).with_alpha(number(node, "opacity").unwrap_or(1.0) as f32))
}
