//! A lesson plan for a teacher.

use super::SheetKind;
use super::html::Html;
use crate::model::coach::ClassLessons;
use crate::model::text::say;

pub fn page(html: Html) -> String {
    let link = say!("sheet-plan-link", lessons = ClassLessons::planned().to_string());
    html.document(SheetKind::Plan, say!("sheet-plan"), &[steps(html), html.tag("p", link)])
}

pub fn steps(html: Html) -> String {
    html.list("ol", vec![say!("sheet-plan-1"), say!("sheet-plan-2"), say!("sheet-plan-3"), say!("sheet-plan-4")])
}
