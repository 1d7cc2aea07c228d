//! "Against whom?": the five characters, a friend beside you, and someone far away. A tap deals the game.

use bevy::prelude::*;

use super::animals::ANIMALS;
use super::{Draft, seats, shelf, start};
use crate::game::modes::who_is_playing;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Player, Seat};
use crate::model::options::{Choice, Rival};
use crate::model::strategy::Level;
use crate::rules::Position;

pub const AGAINST_WHOM: Screen = Screen::page("AgainstWhom");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(AGAINST_WHOM, against_whom);
}

/// Deals the draft's table. The moves of a typed code are dealt once, and after that it offers their table.
pub(super) fn play(rival: Rival, by_message: bool) -> Action {
    let deal = Action::new(move |world| {
        let (draft, save) = (world.resource::<Draft>(), world.resource::<Save>());
        let setup = draft.to_deal(save);
        let deal =
            if by_message { seats::invite(setup.clone(), draft.message_animals(save)) } else { start(setup.clone()) };
        deal.then(Draft::edit(move |draft| draft.start_from(&setup))).apply(world);
    });
    Draft::edit(move |draft| draft.choose_rival(rival, by_message)).then(deal)
}

fn against_whom(mut ui: Ui, draft: Res<Draft>, save: Res<Save>) {
    let table = draft.setup.game.start();
    let stars = save.family.stars_on(save.settings.player, table);
    let first_gap = Level::ALL.into_iter().zip(stars).find(|(_, has_star)| !has_star);
    let suggested =
        draft.usual_rival().unwrap_or((Rival::Computer(first_gap.map_or(Level::Perfect, |gap| gap.0)), false));
    let mut canvas = ui.canvas("against whom");
    canvas.aloud(say!("against-whom"));
    canvas.page(say!("against-whom"), &|fit| {
        let card = |name: Phrase, key: &str, about: Phrase, choice: (Rival, bool), picture: Element| {
            let face = with_caption(picture, Some(Label::new(name.clone(), fit.pick([18.0, CAPTION, CAPTION]))));
            let button = Button::new(name, play(choice.0, choice.1)).key(key).description(about);
            if choice == suggested { button.tone(Tone::Main).holding(face) } else { button.card(face) }
        };
        let least = fit.pick([64.0, 48.0, 36.0]);
        let mut characters = Level::ALL.into_iter().zip(stars).map(|(level, has_star)| {
            let name = say!("level-name", level = level.key());
            let about = weakness(level, table);
            let about = if has_star { say!("level-beaten", description = about) } else { about };
            let face = picture(0.0, least, move |canvas, area| {
                let face = area.inflate(-3.0).square();
                canvas.avatar(face, &Player::Computer(level), Mood::Calm, CREAM);
                if has_star {
                    shelf::cup(canvas, Rect { min: face.max - 0.48 * face.size(), max: face.max + 3.0 }, true);
                }
            });
            card(name, &format!("level-{}", level.key()), about, (Rival::Computer(level), false), face)
        });
        let characters = if fit.is_wide {
            line(characters).grow(1.0)
        } else {
            let easier = line(characters.by_ref().take(3).collect::<Vec<_>>()).grow(1.0);
            stack![easier, line(characters).grow(1.0)].gap(CARD_GAP).grow(2.0)
        };

        let people =
            [(say!("level-name", level = "human"), "level-human", false), (say!("far-away"), "by-message", true)];
        let people = people.map(|(name, key, is_far)| {
            let animals = if is_far { draft.message_animals(&save) } else { save.settings.animals };
            let pair = picture(0.0, least, move |canvas, area| {
                let side = (area.height() - 6.0).min(area.width() / if is_far { 2.9 } else { 2.1 });
                for (seat, way) in Seat::BOTH.into_iter().zip([-1.0, 1.0]) {
                    let centre = area.center() + Vec2::X * way * side * if is_far { 0.9 } else { 0.46 };
                    let face = Rect::from_center_size(centre, Vec2::splat(side));
                    canvas.avatar(face, &Player::person(animals[seat.index()]), Mood::Happy, seat_colour(seat));
                }
                if is_far {
                    canvas.tinted(area.at_most(0.7 * side, side), icon::LETTER, canvas.ink);
                }
            });
            let about = if is_far { say!("far-away-about") } else { say!("two-people") };
            card(name, key, about, (Rival::Human, is_far), pair)
        });
        let animals = Button::new(say!("choose-animals"), Action::open(ANIMALS)).icon(icon::FRIENDS).tone(Tone::Quiet);
        let about = if let Rival::Computer(level) = suggested.0 { Some(weakness(level, table)) } else { None };
        let about = about.filter(|_| !fit.is_tight()).map(|about| text(about, 16.0).colour(MINT).pad(0.0, 2.0));
        let body = stack![characters, about, line(people).in_one_piece().grow(1.0)].gap(CARD_GAP).grow(1.0);
        Page {
            body,
            action: row![who_is_playing::named_button(&save).grow(1.0), animals.icon_only().least_width(56.0)].gap(GAP),
        }
    });
}

/// What its level does not know, on a table like this one.
fn weakness(level: Level, table: &Position) -> Phrase {
    match level {
        Level::Casual | Level::Clever | Level::Expert if table.variant().is_cousin() => {
            say!("weakness-in-a-cousin", level = level.key(), game = table.variant().key(), most = level.horizon(table))
        }
        Level::Casual | Level::Clever | Level::Expert if table.take_limit().is_some() => {
            say!("weakness-under-limit", level = level.key(), most = level.horizon(table))
        }
        _ => say!("weakness", level = level.key()),
    }
}
