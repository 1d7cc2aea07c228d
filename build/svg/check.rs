//! Refuses by name whatever the game cannot draw. usvg alone would skip it, as a browser does.

use svgtypes::{Color, Length, LengthListParser, Paint, PathParser, Transform, ViewBox};
use usvg::roxmltree::{Attribute, Document, Node};

const ELEMENTS: [&str; 16] = [
    "svg",
    "g",
    "defs",
    "use",
    "title",
    "desc",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
    "linearGradient",
    "radialGradient",
    "stop",
];
const GRADIENTS: [&str; 2] = ["linearGradient", "radialGradient"];

pub fn check(document: &Document) -> Result<(), String> {
    if !document.root_element().has_attribute("viewBox") {
        return Err("<svg> needs a viewBox".to_owned());
    }
    for element in document.descendants().filter(Node::is_element) {
        let line = document.text_pos_at(element.range().start).row;
        let tag = element.tag_name().name();
        if !ELEMENTS.contains(&tag) || tag == "svg" && element != document.root_element() {
            return Err(format!("line {line}: the game cannot draw <{tag}>"));
        }
        if let Some(attribute) = element.attributes().find(|attribute| !is_understood(document, attribute)) {
            return Err(format!("line {line}: the game cannot draw {}={:?}", attribute.name(), attribute.value()));
        }
        let needed: &[&str] = match tag {
            "path" => &["d"],
            "rect" => &["width", "height"],
            "circle" => &["r"],
            "ellipse" => &["rx", "ry"],
            "polyline" | "polygon" => &["points"],
            _ => &[],
        };
        if let Some(missing) = needed.iter().find(|&&name| !element.has_attribute(name)) {
            return Err(format!("line {line}: <{tag}> needs {missing}"));
        }
    }
    Ok(())
}

fn is_understood(document: &Document, attribute: &Attribute) -> bool {
    let value = attribute.value();
    let element = |id| document.descendants().find(|node| node.attribute("id") == Some(id));
    let is_one_of = |choices: &[&str]| choices.contains(&value);
    match attribute.name() {
        "id" | "class" | "version" => true,
        "viewBox" => value.parse::<ViewBox>().is_ok(),
        "d" => PathParser::from(value).all(|segment| segment.is_ok()),
        "transform" | "gradientTransform" => value.parse::<Transform>().is_ok(),
        "href" => value.strip_prefix('#').and_then(element).is_some(),
        "fill" | "stroke" => match Paint::from_str(value) {
            Ok(Paint::None | Paint::Color(_)) => true,
            Ok(Paint::FuncIRI(id, _)) => element(id).is_some_and(|node| GRADIENTS.contains(&node.tag_name().name())),
            _ => false,
        },
        "stop-color" => value.parse::<Color>().is_ok(),
        "x" | "y" | "x1" | "y1" | "x2" | "y2" | "cx" | "cy" | "fx" | "fy" | "offset" | "stroke-dashoffset" => {
            value.parse::<Length>().is_ok()
        }
        "width" | "height" | "r" | "rx" | "ry" | "stroke-width" | "stroke-miterlimit" | "opacity" | "fill-opacity"
        | "stroke-opacity" | "stop-opacity" => value.parse::<Length>().is_ok_and(|length| length.number >= 0.0),
        "points" | "stroke-dasharray" => value == "none" || LengthListParser::from(value).all(|length| length.is_ok()),
        "display" => is_one_of(&["none", "inline"]),
        "fill-rule" => is_one_of(&["nonzero", "evenodd"]),
        "stroke-linecap" => is_one_of(&["butt", "round", "square"]),
        "stroke-linejoin" => is_one_of(&["miter", "round", "bevel"]),
        "gradientUnits" => is_one_of(&["userSpaceOnUse", "objectBoundingBox"]),
        "spreadMethod" => is_one_of(&["pad", "reflect", "repeat"]),
        _ => false,
    }
}
