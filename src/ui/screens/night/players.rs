//! Who is playing tonight. During a night, this is where people join and leave.

use bevy::prelude::*;
use rand::Rng;

use super::{NightDraft, face, length_text};
use crate::art::{Mood, icon};
use crate::dice::dice;
use crate::family::{Animal, Family, Night, Who};
use crate::play::{GameIntent, Household, Intents, Screen, Screens, Session};
use crate::strategy::Level;
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, CARD_GAP, Easel, HEADING, Kit, Tone, Words};
use crate::ui::theme::MINT;

pub fn players(
    mut easel: Easel,
    (layout, session): (Res<Layout>, Res<Session>),
    (mut household, mut draft): (ResMut<Household>, ResMut<NightDraft>),
    (mut intents, mut screens): (ResMut<Intents>, ResMut<Screens>),
) {
    let mut kit = easel.kit("night players");
    let page = kit.page(layout.page, &say!("who-is-playing"), &mut screens);
    let (mut body, wide) = (page.body, kit.viewport.is_wide());
    let night = draft.night(&household.family).clone();
    let present = night.present();

    let tools = kit.viewport.clear_of_corner(body.cut_bottom(TOUCH_TARGET + 2.0, 2.0));
    let summary = body.cut_bottom(if wide { 24.0 } else { 44.0 }, 2.0);
    let computers = body.cut_bottom(HEADING + (body.height() * 0.22).max(46.0), 4.0);
    let animal_places =
        if wide && body.height() < 170.0 { body.columns(8, CARD_GAP) } else { body.grid(4, 2, CARD_GAP) };
    let mut tapped =
        seats(&mut kit, &household.family, &present, Animal::ALL.map(Who::Person).into_iter().zip(animal_places));
    let computer = present.iter().find(|who| who.animal().is_none()).map(|&who| household.family.name_of(who));
    let computer_places = kit.cards(
        computers,
        &say!("computer-seat"),
        &computer.unwrap_or_default(),
        &vec![String::new(); Level::ALL.len()],
    );
    tapped =
        seats(&mut kit, &household.family, &present, Level::ALL.map(Who::Computer).into_iter().zip(computer_places))
            .or(tapped);
    if let Some(who) = tapped {
        toggle(draft.night_mut(&mut household.family), who);
    }

    let words = match present.len() {
        ..2 => say!("tap-two-players"),
        _ => [say!("start-rule", rule = format!("{:?}", night.rules.start)), length_text(&night)].join(if wide {
            "  ·  "
        } else {
            "\n"
        }),
    };
    kit.label(summary, Words::new(&words, 16.0).colour(MINT));
    kit.status(&words);
    let pages =
        [(say!("names"), Screen::Names), (say!("options"), Screen::NightOptions), (say!("record"), Screen::Record)];
    for ((name, screen), place) in pages.into_iter().zip(tools.columns(3, GAP)) {
        if kit.button(
            place,
            Button::new(&name).enabled(screen != Screen::Names || present.iter().any(|who| who.animal().is_some())),
        ) {
            screens.open(screen);
        }
    }

    let may_start = present.len() >= 2;
    if household.family.night_in_progress().is_some() {
        if kit.button(page.action, Button::new(&say!("done")).icon(icon::CHECK).tone(Tone::Main)) {
            screens.show(Screen::Standings);
        }
    } else if kit.button(page.action, Button::new(&say!("start")).icon(icon::PLAY).tone(Tone::Main).enabled(may_start))
    {
        let mut ids = dice(session.seed());
        let id = std::iter::repeat_with(|| ids.next_u32()).find(|&id| household.family.night(id).is_none());
        let date = (household.today)();
        household.family.begin_night(id.unwrap_or_default(), date, &present, night.rules);
        intents.push(GameIntent::ContinueNight);
    }
}

/// Draws a card for each, and returns the one that was tapped.
fn seats(kit: &mut Kit, family: &Family, present: &[Who], places: impl Iterator<Item = (Who, Rect)>) -> Option<Who> {
    let mut tapped = None;
    for (who, place) in places {
        let (name, is_in) = (family.name_of(who), present.contains(&who));
        // A computer takes another's seat, so it needs no free one.
        let has_room = is_in
            || present.len() < Night::MOST_PLAYERS
            || (who.animal().is_none() && present.iter().any(|who| who.animal().is_none()));
        let pressed =
            kit.choice(place, Button::new(&name).key(&format!("{who:?}")).enabled(has_room), is_in, |kit, area| {
                let area = area.at_most(f32::MAX, area.width() + 22.0);
                let is_named = who
                    .animal()
                    .and_then(|animal| family.person(animal))
                    .is_some_and(|person| !person.name.as_str().is_empty());
                let picture = kit.captioned(area, &name, is_named || place.width() >= 78.0);
                face(kit, picture, family, who, if is_in { Mood::Happy } else { Mood::Calm });
            });
        tapped = tapped.or((pressed && has_room).then_some(who));
    }
    tapped
}

/// Only one computer can play, since two would have to play each other.
fn toggle(night: &mut Night, who: Who) {
    let present = night.present();
    for &computer in present.iter().filter(|other| other.animal().is_none() && who.animal().is_none()) {
        night.set_present(computer, false);
    }
    night.set_present(who, !present.contains(&who));
}
