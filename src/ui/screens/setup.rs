//! Choosing the table, rule, objects, opponent and who starts, each from pictures.

use bevy::prelude::*;

use super::Draft;
use crate::art::{Mood, icon};
use crate::family::Family;
use crate::objects::{Objects, Shape};
use crate::options::{Choice, First, Rival};
use crate::play::{GameIntent, Household, Intents, Player, Screen, Screens, Seat, Setup};
use crate::rules::{NamedTable, Rule};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, CARD_GAP, Easel, HEADING, Kit, Tone, Words};
use crate::ui::theme::{CREAM, GOLD, MINT, seat_colour};

const DESCRIPTION: f32 = 40.0;

pub fn setup(
    mut easel: Easel,
    (layout, household): (Res<Layout>, Res<Household>),
    (mut draft, mut intents, mut screens): (ResMut<Draft>, ResMut<Intents>, ResMut<Screens>),
) {
    let mut kit = easel.kit("setup");
    let mut page = kit.page(layout.page, &say!("choose-a-game"), &mut screens);
    let [table, rule, objects, opponent, first] = sections(page.body, kit.viewport.is_wide());

    if tables(&mut kit, table, &mut draft) {
        screens.open(Screen::OwnTable);
    }
    rules(&mut kit, rule, &mut draft);
    materials(&mut kit, objects, &mut draft);
    opponents(&mut kit, opponent, &mut draft.setup, &household.family);
    starters(&mut kit, first, &mut draft.setup);

    let animal = page.action.cut_left(page.action.height() + 4.0, GAP);
    let blank = kit.blank_button(animal, Button::new(&say!("choose-animals")).tone(Tone::Quiet));
    kit.avatar(blank.face.inflate(-4.0), draft.setup.player(Seat::Home), Mood::Calm, seat_colour(Seat::Home));
    kit.tinted(Rect { min: blank.face.max - 18.0, max: blank.face.max - 2.0 }, icon::PENCIL, CREAM);
    if blank.pressed {
        screens.open(Screen::Animals);
    }
    if kit.button(page.action, Button::new(&say!("start")).icon(icon::PLAY).tone(Tone::Main)) {
        intents.push(GameIntent::Start(draft.setup.clone()));
    }
}

/// Each section gets the least it needs, and a share of what is left.
fn sections(mut body: Rect, wide: bool) -> [Rect; 5] {
    let least = [HEADING + 52.0, HEADING + 46.0, HEADING + 44.0, HEADING + 44.0 + DESCRIPTION, HEADING + 46.0];
    let shares = [2.0, 0.4, 1.7, if wide { 3.0 } else { 1.2 }, 0.8];
    let stack = |mut column: Rect, range: std::ops::Range<usize>| {
        let spare = column.height() - least[range.clone()].iter().sum::<f32>();
        let gap = (spare * 0.06).clamp(0.0, 12.0);
        let share = (spare - gap * (range.len() - 1) as f32) / shares[range.clone()].iter().sum::<f32>();
        range.map(|nth| column.cut_top(least[nth] + share * shares[nth], gap)).collect::<Vec<_>>()
    };
    let areas = if wide {
        let gutter = body.width() * 0.025;
        let right = body.cut_right(((body.width() - gutter) / 2.0).max(290.0), gutter);
        [stack(body, 0..3), stack(right, 3..5)].concat()
    } else {
        stack(body, 0..5)
    };
    std::array::from_fn(|nth| areas[nth])
}

/// Returns whether the player asked to make their own.
fn tables(kit: &mut Kit, area: Rect, draft: &mut Draft) -> bool {
    let current = NamedTable::of(draft.setup.game.start()).filter(|_| draft.setup.game.moves().is_empty());
    let name_of = |table: Option<&NamedTable>| match table {
        Some(table) => {
            say!("table-name", table = format!("table-{}", table.name.replace(' ', "-")), rows = table.rows_text())
        }
        None => say!("table-own"),
    };
    let options: Vec<Option<&NamedTable>> = NamedTable::ALL.iter().map(Some).chain([None]).collect();
    let short_names: Vec<String> =
        options.iter().map(|table| table.map_or(say!("table-own-short"), NamedTable::rows_text)).collect();
    let places = kit.cards(area, &say!("setup-table"), &name_of(current), &short_names);
    let fits = kit.all_fit(&short_names, &places);

    let mut wants_own = false;
    for ((table, place), short_name) in options.into_iter().zip(places).zip(&short_names) {
        let name = name_of(table);
        let pressed = kit.choice(place, Button::new(&name), table == current, |kit, face| {
            let picture = kit.captioned(face, short_name, fits);
            match table {
                Some(table) => drop(kit.table_picture(picture, table.rows, Objects::usual_for(table.game().start()))),
                None => kit.tinted(picture.at_most(40.0, 40.0).square(), icon::PENCIL, CREAM),
            }
        });
        match table.filter(|_| pressed) {
            Some(table) => draft.choose_table(table),
            None => wants_own |= pressed,
        }
    }
    wants_own
}

fn rules(kit: &mut Kit, area: Rect, draft: &mut Draft) {
    let (current, objects) = (draft.setup.game.start().rule(), draft.setup.objects);
    let places = kit.cards(
        area,
        &say!("setup-rule"),
        &say!("rule-name", rule = current.to_string()),
        &[String::new(), String::new()],
    );
    for (rule, place) in [Rule::Misere, Rule::Normal].into_iter().zip(places) {
        let name = say!("rule-short", rule = rule.to_string());
        let pressed = kit.choice(place, Button::new(&name), rule == current, |kit, mut face| {
            face = face.at_most(face.width() - 4.0, 48.0);
            kit.last_object(face.cut_left(face.height().min(face.width() * 0.3), 2.0), objects, rule);
            kit.write(face, Words::new(&name, 17.0));
        });
        if pressed {
            draft.choose_rule(rule);
        }
    }
}

fn materials(kit: &mut Kit, area: Rect, draft: &mut Draft) {
    let name_of = |objects: Objects| say!("objects-name", objects = objects.key());
    // Counting up is for a single row, but a choice already made stays in view.
    let can_count = draft.setup.game.start().rows().len() == 1 || draft.setup.objects == Objects::Numbers;
    let offered = if can_count { Objects::all() } else { Objects::MATERIALS.to_vec() };
    let names: Vec<String> = offered.iter().copied().map(name_of).collect();
    let places = kit.cards(area, &say!("setup-objects"), &name_of(draft.setup.objects), &names);
    let fits = kit.all_fit(&names, &places);
    for ((objects, place), name) in offered.into_iter().zip(places).zip(&names) {
        let pressed = kit.choice(place, Button::new(name), objects == draft.setup.objects, |kit, face| {
            let picture = kit.captioned(face, name, fits);
            if objects == Objects::Numbers {
                return kit.write(picture.inflate(4.0), Words::new(&say!("counting-picture"), 20.0).colour(GOLD));
            }
            kit.table_picture(picture, &[if objects.shape() == Shape::Stick { 3 } else { 2 }], objects);
        });
        if pressed {
            draft.choose_objects(objects);
        }
    }
}

fn opponents(kit: &mut Kit, mut area: Rect, setup: &mut Setup, family: &Family) {
    let name_of = |rival: Rival| say!("level-name", level = rival.key());
    let description_of = |rival: Rival| say!("level-description", level = rival.key());
    let description = area.cut_bottom(DESCRIPTION, 0.0);
    let names: Vec<String> = Rival::all().into_iter().map(name_of).collect();
    let mut places = kit.cards(area, &say!("setup-opponent"), &name_of(setup.rival), &names);
    let whole = places[0].union(places[names.len() - 1]);
    if whole.height() >= 93.0 {
        places = whole.grid(3, 2, CARD_GAP);
    }
    let fits = kit.all_fit(&names, &places);
    kit.label(description.moved(Vec2::X * 3.0), Words::new(&description_of(setup.rival), 16.0).colour(MINT).left());

    for ((rival, place), name) in Rival::all().into_iter().zip(places).zip(&names) {
        let starred = matches!(rival, Rival::Computer(level) if family.has_star(setup.game.start(), level));
        let description =
            if starred { say!("level-beaten", description = description_of(rival)) } else { description_of(rival) };
        let pressed =
            kit.choice(place, Button::new(name).description(&description), rival == setup.rival, |kit, face| {
                let picture = kit.captioned(face, name, fits).inflate(2.0);
                match rival {
                    Rival::Computer(level) => {
                        kit.avatar(picture, Player::Computer(level), Mood::Calm, CREAM);
                        kit.star(Rect::from_corners(face.min - 3.0, face.min + 16.0), starred);
                    }
                    Rival::Human => kit.tinted(picture.square(), icon::FRIENDS, CREAM),
                }
            });
        if pressed {
            setup.rival = rival;
        }
    }
}

fn starters(kit: &mut Kit, area: Rect, setup: &mut Setup) {
    let places = kit.cards(area, &say!("who-starts"), "", &vec![String::new(); First::all().len()]);
    for (first, place) in First::all().into_iter().zip(places) {
        let seat = Seat::BOTH.into_iter().find(|seat| seat.as_first() == first);
        let player = seat.map(|seat| setup.player(seat));
        let (name, short_name) = player
            .as_ref()
            .map_or((say!("coin-flip"), say!("coin-flip")), |player| (player.starts_text(), player.name()));
        let pressed = kit.choice(place, Button::new(&name).key(first.key()), first == setup.first, |kit, face| {
            if face.height() < 48.0 {
                return kit.write(face.inflate(2.0), Words::new(&short_name, 17.0));
            }
            let picture = kit.captioned(face, &short_name, true);
            match seat.zip(player) {
                Some((seat, player)) => kit.avatar(picture, player, Mood::Calm, seat_colour(seat)),
                None => kit.object(picture, Objects::Coins, 0),
            }
        });
        if pressed {
            setup.first = first;
        }
    }
}
