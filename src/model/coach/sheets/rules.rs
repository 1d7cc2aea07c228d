//! The rules on one page, with the secret on a part that can be cut or left off.

use super::SheetKind;
use super::html::{Html, answer, group, terms};
use crate::model::coach::XRay;
use crate::model::text::{Phrase, letter, say};
use crate::rules::{Limits, NamedTable, Position};

pub fn page(html: Html, hides_secret: bool) -> String {
    let named = NamedTable::NIM.iter().map(|named| {
        let start = named.game().start().clone();
        html.figure(named.rows_text().into(), &start, None, terms(&start))
    });
    let section =
        |heading: Phrase, parts: &[String]| group("section", "part", &[&[html.tag("h2", heading)], parts].concat());
    let mut body = vec![
        html.tag("p", say!("sheet-rules-intro")),
        section(
            say!("how-to-play"),
            &[html.list("ol", vec![say!("sheet-rules-1"), say!("sheet-rules-2"), say!("sheet-rules-3")])],
        ),
        group("div", "figures four small", &named.collect::<Vec<_>>()),
        group(
            "div",
            "columns",
            &[
                section(
                    say!("sheet-endings"),
                    &[html.tag("p", say!("sheet-normal")), html.tag("p", say!("sheet-misere"))],
                ),
                section(say!("sheet-21"), &[html.tag("p", say!("sheet-21-rules"))]),
            ],
        ),
    ];
    if !hides_secret {
        let trick = say!("sheet-21-tip", trick = twenty_one_trick());
        let tips = vec![say!("sheet-tip-1"), say!("sheet-tip-2"), say!("sheet-tip-3"), say!("sheet-tip-4"), trick];
        let parts = [
            section(say!("sheet-tips"), &[html.list("ul", tips)]),
            section(say!("sheet-example"), &[worked_example(html)]),
        ];
        body.push(group("div", "secret", &parts));
    }
    html.document(SheetKind::Rules, say!("sheet-rules-title"), &body)
}

fn twenty_one_trick() -> Phrase {
    let game = NamedTable::named("21 game").game();
    let is_lost = |&size: &u32| {
        Position::new(vec![size], game.start().take_limit(), game.start().rule(), Limits::TABLE)
            .is_ok_and(|left| left.is_lost())
    };
    say!("sheet-21-trick", sizes = Phrase::list((1..game.start().rows()[0]).rev().filter(is_lost)))
}

fn worked_example(html: Html) -> String {
    let start = NamedTable::named("classic").game().start().clone();
    let x_ray = XRay::of(&start);
    let sizes = XRay::sizes_up_to(start.rows().iter().copied().max().unwrap_or(0));
    let line = |heading: Phrase, cell: &dyn Fn(u32) -> Phrase| {
        [heading].into_iter().chain(sizes.iter().map(|&size| cell(size))).collect()
    };
    let mut lines: Vec<Vec<Phrase>> = vec![line(say!("sheet-bundles"), &|size| say!("x-ray-column", size = size))];
    for (row, split) in x_ray.rows.iter().enumerate() {
        let heading = say!("sheet-row", row = letter(row), size = split.value);
        lines.push(line(heading, &|size| "●".repeat((split.value & size) as usize).into()));
    }
    lines.push(line("".into(), &|size| say!("x-ray-column-verdict", odd = u32::from(x_ray.nim_sum() & size != 0))));
    let parts = [
        html.table("bundles", lines),
        html.figure("".into(), &start, start.advised_win(), "".into()),
        html.tag("p", say!("sheet-example-text", answer = answer(&start))),
    ];
    group("div", "example", &parts)
}
