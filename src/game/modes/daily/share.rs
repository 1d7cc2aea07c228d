//! A day's result, in marks that give away neither the seat nor a move.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::ChosenDay;
use crate::game::navigation::Launch;
use crate::game::persistence::{Save, ShareRequest};
use crate::game::ui::Language;
use crate::game::ui::prelude::*;
use crate::model::journey::{Mark, Marks, Place};

const SHARE: Screen = Screen::page("Share");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SHARE, share);
}

/// Shares at once. The page behind has the text to select, should neither a sheet nor the clipboard take it.
pub fn button() -> Button {
    let send = |mut requests: MessageWriter<ShareRequest>, result: DaysResult| {
        requests.write_batch(result.text().map(ShareRequest));
    };
    Button::new(say!("share"), Action::open(SHARE).then(Action::run(send))).icon(icon::SHARE)
}

#[derive(SystemParam)]
struct DaysResult<'w> {
    chosen: Res<'w, ChosenDay>,
    save: Res<'w, Save>,
    launch: Res<'w, Launch>,
    language: Res<'w, Language>,
}

impl DaysResult<'_> {
    /// Of the day's table, and of its riddle.
    fn marks(&self) -> [Option<Marks>; 2] {
        [Place::Day, Place::Riddle].map(|place| self.save.traveller().first_try(place(self.chosen.0)))
    }

    fn text(&self) -> Option<String> {
        let [table, riddle] = self.marks();
        let day = self.chosen.0;
        let riddle_line = riddle.map(|marks| say!("share-riddle", marks = symbols(marks)));
        let lines = table.map(|marks| symbols(marks).into()).into_iter().chain(riddle_line);
        let lines: Vec<String> = lines.map(|line| self.language.word(&line)).collect();
        // Whoever gets the link starts where the sender did.
        let (name, _) = if table.is_some() { Place::Day(day) } else { Place::Riddle(day) }.link();
        let place = match self.launch.address() {
            Some(address) => format!("{address}?{name}={day}"),
            // Enter a code takes this too.
            None => format!("nim-night --{name} {day}"),
        };
        let words = say!("share-text", marks = lines.join("\n"), won = table.or(riddle)?.is_a_win(), place = place);
        Some(self.language.word(&day.named_in(words)))
    }
}

fn symbols(marks: Marks) -> String {
    let symbol = |mark| match mark {
        Mark::Kept => '✅',
        Mark::Dropped => '❌',
        Mark::Gone => '⬜',
    };
    marks.each().map(symbol).collect()
}

/// The marks as tiles, on as many lines as makes them largest.
pub fn tiles(marks: Marks, height: f32) -> Element {
    let draw = move |canvas: &mut Canvas, area: Rect| {
        let count = usize::from(marks.moves);
        let side_on = |lines: usize| (area.width() / count.div_ceil(lines) as f32).min(area.height() / lines as f32);
        let lines = (1..=3).rev().max_by_key(|&lines| side_on(lines).min(44.0) as u32).unwrap_or(1);
        let side = side_on(lines).min(44.0);
        let columns = count.div_ceil(lines);
        let places = area.at_most(side * columns as f32, side * lines as f32).grid(columns, lines, 0.0);
        for (mark, place) in marks.each().zip(places) {
            let tile = place.inflate(-0.06 * side);
            let (fill, symbol, ink) = match mark {
                Mark::Kept => (GOLD, icon::CHECK, INK),
                Mark::Dropped => (PROBLEM, icon::CROSS, RED_INK),
                Mark::Gone => (canvas.deep_felt(), icon::MINUS, MINT),
            };
            canvas.plate(tile, 0.2 * side, fill);
            canvas.tinted(tile.inflate(-0.16 * side), symbol, ink);
        }
    };
    picture(100.0, height, draw).captioned(say!("marks", kept = marks.kept, moves = marks.moves))
}

/// Those of the day's table and of its riddle, where there are any. A sign tells the riddle's apart.
pub fn both_tiles([table, riddle]: [Option<Marks>; 2], height: f32) -> Element {
    let Some(riddle) = riddle else { return stack![table.map(|marks| tiles(marks, height))] };
    let line = |sign, tiles: Element| row![glyph(sign, 20.0), tiles.grow(1.0)].gap(2.0);
    let words = say!("share-riddle", marks = say!("marks", kept = riddle.kept, moves = riddle.moves));
    stack![
        table.map(|marks| line(icon::CALENDAR, tiles(marks, 0.75 * height))),
        line(icon::RIDDLE, tiles(riddle, 0.75 * height).captioned(words).key("riddle-marks"))
    ]
}

fn share(mut ui: Ui, result: DaysResult) {
    // Our font has no such symbols. In a browser the field is the page's own.
    let selectable = result.text().filter(|_| result.launch.page.is_some()).map(|text| text.replace('\n', " "));
    ui.canvas("share").page(say!("share"), &|fit| {
        let [table, riddle] = result.marks();
        let card = table.or(riddle).map(|marks| {
            let day = text(result.chosen.0.named_in(say!("day-in-full")), 22.0).colour(GOLD);
            let outcome = text(say!("share-outcome", won = marks.is_a_win()), 20.0);
            let tiles = both_tiles([table, riddle], fit.pick([56.0, 40.0, 28.0]));
            let card = stack![day, tiles, outcome].gap(fit.pick([GAP, 3.0, 0.0]));
            card.pad(12.0, fit.pick([16.0, 8.0, 4.0])).on_card()
        });
        let field = selectable.clone().map(|text| Element::from(Field::read_only("share-text", say!("share"), text)));
        let body = stack![card, text(say!("share-about"), 17.0).colour(MINT), field].gap(fit.pick([18.0, 8.0, 4.0]));
        Page { body: body.at_most(520.0), action: main_button(button()) }
    });
}
