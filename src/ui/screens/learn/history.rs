//! Four cards of history, two of which lead to an exhibit.

use bevy::prelude::*;

use super::begin;
use crate::art::{self, icon};
use crate::coach::{Machine, Study, Visit};
use crate::objects::Objects;
use crate::options::Choice;
use crate::play::{Household, Intents, Screens, Session};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Tone, Words};
use crate::ui::theme::{DEEP_FELT, GOLD};

pub fn history(
    mut easel: Easel,
    (layout, household, session): (Res<Layout>, Res<Household>, Res<Session>),
    (mut intents, mut screens): (ResMut<Intents>, ResMut<Screens>),
    mut showing: Local<usize>,
) {
    let mut kit = easel.kit("history");
    let page = kit.page(layout.page, &say!("history"), &mut screens);
    let cards: [(String, String, &[u32], Objects, Option<Machine>); 4] = [
        (say!("history-bouton-title"), say!("history-bouton"), &[3, 4, 5], Objects::Coins, None),
        (
            say!("history-nimatron-title"),
            say!("history-nimatron"),
            &[7, 4, 6, 2],
            Objects::Lamps,
            Some(Machine::Nimatron),
        ),
        (say!("history-nimrod-title"), say!("history-nimrod"), &[3, 7, 5, 6], Objects::Lamps, Some(Machine::Nimrod)),
        (say!("history-marienbad-title"), say!("history-marienbad"), &[1, 3, 5, 7], Objects::Matchsticks, None),
    ];
    let height = page.body.height() - TOUCH_TARGET - GAP - 0.5;
    let Some(&(nth, card)) = kit.paged(page.body, cards.len(), height, &mut showing).first() else { return };
    let (title, text, rows, objects, machine) = &cards[nth];
    kit.plate(card, 14.0, DEEP_FELT);
    let mut inside = card.inflate(-10.0 - card.height() * 0.01);
    let mut picture = if kit.viewport.is_wide() {
        inside.cut_left(inside.width() * 0.3, 2.0 * GAP)
    } else {
        inside.cut_top(inside.height() * 0.55 - 80.0, GAP)
    };
    if *machine == Some(Machine::Nimatron) && household.learning.current().nimatron_token {
        let token = picture.cut_right(44.0, GAP).square();
        kit.drawing(token, art::MEDAL);
        kit.caption(token, &say!("nimatron-token"));
    }
    kit.table_picture(picture.inflate(-4.0), rows, *objects);
    kit.label(inside.cut_top(32.0, 2.0), Words::new(title, 24.0).colour(GOLD).left());
    kit.label(inside, Words::new(text, 21.0).left());
    kit.status(&format!("{title}. {text}"));

    match *machine {
        Some(machine) => {
            let name = say!("play-machine", machine = machine.key());
            if kit.button(page.action, Button::new(&name).icon(icon::PLAY).tone(Tone::Main)) {
                begin(Study::Exhibit(Visit::new(machine, session.seed())), &mut intents);
            }
        }
        None if nth + 1 < cards.len() => {
            let next = say!("next");
            *showing += usize::from(kit.button(page.action, Button::new(&next).icon(icon::NEXT).tone(Tone::Main)));
        }
        None => kit.done_button(page.action, &mut screens),
    }
}
