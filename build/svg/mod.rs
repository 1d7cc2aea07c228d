//! Turns SVG into an [`Artwork`], so that the game downloads no SVG reader. `docs/art.md` has the subset.

mod check;

use std::collections::BTreeSet;

use usvg::roxmltree::Document;
use usvg::tiny_skia_path::{self as skia, PathVerb, Transform};
use usvg::{FillRule, Group, LineCap, LineJoin, Node, Options, Paint, SpreadMethod, Tree};

use super::artwork::{Artwork, Brush, Cap, Gradient, Join, Operation, Outline, Pen, Spread, Verb};

/// Curves that are worked out here stay smooth when the game magnifies them this much.
const MAGNIFICATION: f32 = 8.0;

/// The bytes that a `Drawing` is made from, or what the game cannot draw.
pub fn compile(svg: &str) -> Result<Vec<u8>, String> {
    let document = Document::parse(svg).map_err(|cause| cause.to_string())?;
    check::check(&document)?;
    let classes: BTreeSet<&str> =
        document.descendants().filter_map(|node| node.attribute("class")).flat_map(str::split_whitespace).collect();

    let mut artwork = Artwork::default();
    for class in [""].into_iter().chain(classes) {
        // usvg keeps no classes and drops what is hidden, so it reads the file once for each.
        let style_sheet = format!("[class] {{ display: none }} [class].{class} {{ display: inline }}");
        let options = Options { style_sheet: (!class.is_empty()).then_some(style_sheet), ..Options::default() };
        let tree =
            Tree::from_xmltree(&document, &options, &usvg::Resolvers::default()).map_err(|cause| cause.to_string())?;
        artwork.size = [tree.size().width(), tree.size().height()];
        let mut compiler = Compiler { artwork: &mut artwork, order: Vec::new() };
        compiler.group(tree.root(), Transform::identity(), "")?;
        let order = compiler.order;
        artwork.classes.push((class.to_owned(), order));
    }
    postcard::to_allocvec(&artwork).map_err(|cause| cause.to_string())
}

struct Compiler<'a> {
    artwork: &'a mut Artwork,
    /// The operations of the class that is being read.
    order: Vec<usize>,
}

impl Compiler<'_> {
    fn group(&mut self, group: &Group, outer: Transform, outer_part: &str) -> Result<(), String> {
        let transform = outer.pre_concat(group.transform());
        let part = if group.id().is_empty() { outer_part } else { group.id() };
        let opacity = group.opacity().get();
        // A layer costs time, and shows only where two paints overlap.
        if let [Node::Path(path)] = group.children()
            && (path.fill().is_none() || path.stroke().is_none())
        {
            return self.path(path, transform, part, opacity);
        }
        if opacity < 1.0 {
            self.add(Operation::BeginLayer { opacity });
        }
        for child in group.children() {
            match child {
                Node::Group(group) => self.group(group, transform, part)?,
                Node::Path(path) => self.path(path, transform, part, 1.0)?,
                Node::Image(_) | Node::Text(_) => return Err("the game draws neither images nor text".to_owned()),
            }
        }
        if opacity < 1.0 {
            self.add(Operation::EndLayer);
        }
        Ok(())
    }

    fn path(&mut self, path: &usvg::Path, transform: Transform, part: &str, opacity: f32) -> Result<(), String> {
        if let Some(fill) = path.fill() {
            let pen = if fill.rule() == FillRule::EvenOdd { Pen::FillEvenOdd } else { Pen::Fill };
            let brush = brush(fill.paint(), transform, opacity * fill.opacity().get())?;
            self.paint(path.data().clone(), transform, part, pen, brush)?;
        }
        if let Some(stroke) = path.stroke() {
            let (outline, pen) = stroked(path.data(), stroke, transform).ok_or("a stroke has no outline")?;
            let brush = brush(stroke.paint(), transform, opacity * stroke.opacity().get())?;
            self.paint(outline, transform, part, pen, brush)?;
        }
        Ok(())
    }

    fn paint(&mut self, path: skia::Path, to_art: Transform, part: &str, pen: Pen, brush: Brush) -> Result<(), String> {
        let path = path.transform(to_art).ok_or("a transform flattens its shape")?;
        let reach = match pen {
            Pen::Stroke { width, join: Join::Miter { limit }, .. } => width * limit / 2.0,
            Pen::Stroke { width, .. } => width,
            Pen::Fill | Pen::FillEvenOdd => 0.0,
        };
        let bounds = path.bounds();
        let part = self.grow_part(
            part,
            [bounds.left() - reach, bounds.top() - reach, bounds.right() + reach, bounds.bottom() + reach],
        );
        let outline = self.outline(&path);
        self.add(Operation::Paint { part, pen, brush, outline });
        Ok(())
    }

    /// Returns the part's number.
    fn grow_part(&mut self, name: &str, [left, top, right, bottom]: [f32; 4]) -> usize {
        let parts = &mut self.artwork.parts;
        let number = parts.iter().position(|(known, _)| known == name).unwrap_or(parts.len());
        match parts.get_mut(number) {
            Some((_, area)) => *area = [area[0].min(left), area[1].min(top), area[2].max(right), area[3].max(bottom)],
            None => parts.push((name.to_owned(), [left, top, right, bottom])),
        }
        number
    }

    fn outline(&self, path: &skia::Path) -> Outline {
        let verbs = path.verbs().iter().map(|verb| match verb {
            PathVerb::Move => Verb::Move,
            PathVerb::Line => Verb::Line,
            PathVerb::Quad => Verb::Quadratic,
            PathVerb::Cubic => Verb::Cubic,
            PathVerb::Close => Verb::Close,
        });
        let mut before = [0, 0];
        let offsets = path.points().iter().map(|point| {
            let on_grid = [point.x, point.y].map(|length| (f64::from(length) / self.artwork.grid()).round() as i32);
            let [x, y] = std::mem::replace(&mut before, on_grid);
            [on_grid[0] - x, on_grid[1] - y]
        });
        Outline { verbs: verbs.collect(), offsets: offsets.collect() }
    }

    /// Classes share what they have in common.
    fn add(&mut self, operation: Operation) {
        let operations = &mut self.artwork.operations;
        let number = operations.iter().position(|known| *known == operation).unwrap_or(operations.len());
        if number == operations.len() {
            operations.push(operation);
        }
        self.order.push(number);
    }
}

/// The game strokes plain lines with a round pen. Dashes are cut here, and a stretched pen's mark becomes a fill.
fn stroked(path: &skia::Path, stroke: &usvg::Stroke, transform: Transform) -> Option<(skia::Path, Pen)> {
    let style = stroke.to_tiny_skia();
    let Transform { sx, ky, kx, sy, .. } = transform;
    let scale = sx.hypot(ky);
    let path = match &style.dash {
        Some(dash) => path.dash(dash, scale * MAGNIFICATION)?,
        None => path.clone(),
    };
    let is_stretched = (kx.hypot(sy) / scale - 1.0).abs() > 0.001 || (sx * kx + ky * sy).abs() > 0.001 * scale * scale;
    if is_stretched {
        return Some((path.stroke(&style, scale * MAGNIFICATION)?, Pen::Fill));
    }
    let cap = match stroke.linecap() {
        LineCap::Butt => Cap::Butt,
        LineCap::Round => Cap::Round,
        LineCap::Square => Cap::Square,
    };
    let join = match stroke.linejoin() {
        LineJoin::Miter | LineJoin::MiterClip => Join::Miter { limit: style.miter_limit },
        LineJoin::Round => Join::Round,
        LineJoin::Bevel => Join::Bevel,
    };
    Some((path, Pen::Stroke { width: style.width * scale, cap, join }))
}

fn brush(paint: &Paint, transform: Transform, opacity: f32) -> Result<Brush, String> {
    let rgba = |colour: usvg::Color, alpha: f32| [colour.red, colour.green, colour.blue, (255.0 * alpha).round() as u8];
    let gradient = |gradient: &usvg::BaseGradient| {
        let Transform { sx, ky, kx, sy, tx, ty } = transform.pre_concat(gradient.transform());
        let stops = gradient.stops().iter();
        Gradient {
            transform: [sx, ky, kx, sy, tx, ty],
            spread: match gradient.spread_method() {
                SpreadMethod::Pad => Spread::Pad,
                SpreadMethod::Reflect => Spread::Reflect,
                SpreadMethod::Repeat => Spread::Repeat,
            },
            stops: stops
                .map(|stop| (stop.offset().get(), rgba(stop.color(), opacity * stop.opacity().get())))
                .collect(),
        }
    };
    Ok(match paint {
        Paint::Color(colour) => Brush::Solid(rgba(*colour, opacity)),
        Paint::LinearGradient(line) => {
            Brush::Linear { from: [line.x1(), line.y1()], to: [line.x2(), line.y2()], gradient: gradient(line) }
        }
        Paint::RadialGradient(circle) => Brush::Radial {
            focus: [circle.fx(), circle.fy()],
            centre: [circle.cx(), circle.cy()],
            radius: circle.r().get(),
            gradient: gradient(circle),
        },
        Paint::Pattern(_) => return Err("the game draws no patterns".to_owned()),
    })
}
