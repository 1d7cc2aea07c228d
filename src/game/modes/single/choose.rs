//! Choosing the table, rule, objects, opponent and who starts, each from pictures.

use bevy::prelude::*;

use super::animals::ANIMALS;
use super::cousins::{COUSINS, sample};
use super::own_table::OWN_TABLE;
use super::{Draft, Setup, places, start};
use crate::game::modes::who_is_playing::WHO_IS_PLAYING;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Player, Seat};
use crate::model::objects::Objects;
use crate::model::options::{Choice, First, Rival};
use crate::model::strategy::Level;
use crate::rules::{NamedTable, Position, Rule};

pub const CHOOSE_A_GAME: Screen = Screen::page("Setup");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(CHOOSE_A_GAME, choose);
}

fn choose(mut ui: Ui, draft: Res<Draft>, save: Res<Save>) {
    let setup = &draft.setup;
    let animals = draft.animals(&save);
    ui.canvas("setup").page(say!("choose-a-game"), &|fit| {
        let mut sections = vec![
            tables(&draft, fit).grow(2.0),
            rules(setup, fit).grow(0.4),
            materials(setup, fit).grow(1.7),
            opponents(&draft, &save, fit).grow(2.4),
            starters(setup, animals, fit).grow(1.0),
        ];
        let gap = fit.pick([9.0, 2.0, 1.0]);
        let body = if fit.is_wide {
            // With the opponents on one line there is room on the right, and the tables can use it on the left.
            let right = sections.split_off(if fit.is_tight() { 2 } else { 3 });
            let left = stack![sections].gap(gap).grow(fit.pick([1.0, 1.0, 0.84]));
            row![left, stack![right].gap(gap).grow(1.0)].gap(fit.pick([20.0, 14.0, 12.0]))
        } else {
            stack![sections].gap(gap)
        };

        let player = setup.player(Seat::Home, animals);
        let face = picture(44.0, 0.0, move |canvas, area| {
            canvas.avatar(area.inflate(-2.0), &player, Mood::Calm, seat_colour(Seat::Home));
            canvas.tinted(Rect { min: area.max - 16.0, max: area.max }, icon::PENCIL, CREAM);
        });
        let animal = Button::new(
            say!("choose-animals"),
            Action::open(if setup.rival == Rival::Human { ANIMALS } else { WHO_IS_PLAYING }),
        )
        .tone(Tone::Quiet)
        .holding(face);
        let go = main_button(Button::new(say!("start"), Action::new(deal_the_draft)).icon(icon::PLAY));
        Page { body: body.grow(1.0), action: row![animal, go.grow(1.0)].gap(GAP) }
    });
}

/// The moves of a typed code are dealt once. After that, set-up offers its table.
fn deal_the_draft(world: &mut World) {
    let setup = world.resource::<Draft>().setup.clone();
    let by_message = places::link_by_message(world.resource(), world.resource());
    by_message.map_or_else(|| start(setup.clone(), None), Action::follow_link).apply(world);
    if !setup.game.moves().is_empty() {
        Draft::edit(move |draft| draft.start_from(&setup)).apply(world);
    }
}

/// With no room for captions, the heading still names what is chosen.
fn picture_card(button: Button, is_chosen: bool, picture: Element, caption: Option<Phrase>) -> Element {
    button.choice(is_chosen, with_caption(picture, caption.map(|words| Label::new(words, CAPTION))))
}

fn tables(draft: &Draft, fit: Fit) -> Element {
    let current = draft.named_table();
    let name_of = |table: Option<&NamedTable>| table.map_or(say!("table-own"), table_name);
    let height = fit.pick([40.0, 30.0, 26.0]);
    let named = NamedTable::all_of(draft.setup.game.start().variant()).map(|table| {
        let choose = Draft::edit(|draft| draft.choose_table(table));
        let button = Button::new(table_name(table), choose).key(format!("table-{}", table.key()));
        let rows = picture(0.0, height, |canvas, area| {
            canvas.table_picture(area.inflate(-2.0), table.rows, Objects::usual_for(table.game().start()));
        });
        picture_card(button, current == Some(table), rows, Some(table.rows_text().into()))
    });
    let (own_table, objects) = match current {
        Some(_) => (draft.own_table(), Objects::Coins),
        None => (Some(&draft.setup.game), draft.setup.objects.material()),
    };
    let rows = own_table.map(|game| game.position().rows().to_vec());
    let face = picture(0.0, height, move |canvas, area| match &rows {
        Some(rows) => {
            canvas.table_picture(area.inflate(-2.0), rows, objects);
            canvas.tinted(Rect::from_corners(area.min, area.min + 13.0), icon::PENCIL, CREAM);
        }
        None => canvas.tinted(area.at_most(36.0, 36.0).square(), icon::PENCIL, CREAM),
    });
    let own = Button::new(say!("table-own"), Draft::edit(Draft::choose_own_table).then(Action::open(OWN_TABLE)));
    let own = Button { description: own_table.map(|game| game.to_string().into()), ..own };
    let own = picture_card(own, current.is_none(), face, Some(say!("table-own-short")));
    section(say!("setup-table", choice = name_of(current)), line(named.chain([own])))
}

fn table_name(table: &NamedTable) -> Phrase {
    say!("table-name", table = table.key(), rows = table.rows_text())
}

fn rules(setup: &Setup, fit: Fit) -> Element {
    let current = setup.game.start().rule();
    let objects = setup.objects;
    let variant = setup.game.start().variant();
    let cousins = Button::new(say!("cousins"), Action::open(COUSINS));
    if variant.is_cousin() {
        let rule = say!("variant-rule", game = variant.key());
        let face = row![sample(variant, 0.0), text(rule.clone(), 16.0).grow(1.0), glyph(icon::NEXT, 18.0)].gap(4.0);
        let heading = say!("setup-game", choice = say!("variant-name", game = variant.key()));
        return section(heading, cousins.description(rule).card(face));
    }
    let cards = [Rule::Misere, Rule::Normal].map(|rule| {
        let name = say!("rule-short", rule = rule.to_string());
        let last_one =
            picture(fit.pick([36.0, 30.0, 24.0]), 0.0, move |canvas, area| canvas.last_object(area, objects, rule));
        let face = row![last_one, text(name.clone(), 17.0).grow(1.0)]
            .gap(fit.pick([GAP, GAP, 0.0]))
            .pad(fit.pick([5.0, 5.0, 1.0]), 0.0);
        let choose = Draft::edit(move |draft| draft.choose_rule(rule));
        Button::new(name, choose).key(format!("rule-{rule}")).choice(rule == current, face)
    });
    let cousins = cousins.card(stack![glyph(icon::QUEEN, 20.0), text(say!("cousins"), CAPTION)]);
    let cards = row![cards.map(|card| card.grow(1.0)), cousins.grow(0.55)].wraps().gap(CARD_GAP);
    section(say!("setup-rule", choice = say!("rule-name", rule = current.to_string())), cards)
}

fn materials(setup: &Setup, fit: Fit) -> Element {
    let name_of = |objects: Objects| say!("objects-name", objects = objects.key());
    // Counting up is for a single row, but a choice already made stays in view.
    let can_count = setup.game.start().rows().len() == 1 || setup.objects == Objects::Numbers;
    let can_count = can_count && Objects::Numbers.suits(setup.game.start());
    let offered = if can_count { Objects::all() } else { Objects::MATERIALS.to_vec() };
    let cards = offered.into_iter().map(|objects| {
        let sample = picture(0.0, fit.pick([36.0, 26.0, 26.0]), move |canvas, area| match objects {
            Objects::Numbers => {
                canvas.write(area.inflate(3.0), &Label::new(say!("counting-picture"), 20.0).colour(GOLD))
            }
            _ => canvas.table_picture(area.inflate(-2.0), &[2 + u32::from(objects.shape().is_long())], objects),
        });
        let choose = Draft::edit(move |draft| draft.choose_objects(objects));
        let button = Button::new(name_of(objects), choose).key(format!("objects-{}", objects.key()));
        picture_card(button, objects == setup.objects, sample, (!fit.is_tight()).then(|| name_of(objects)))
    });
    section(say!("setup-objects", choice = name_of(setup.objects)), line(cards))
}

fn opponents(draft: &Draft, save: &Save, fit: Fit) -> Element {
    let setup = &draft.setup;
    let family = &save.family;
    let name_of = |rival: Rival| say!("level-name", level = rival.key());
    let about = |rival: Rival| weakness(rival, setup.game.start());
    let card = |rival: Rival| {
        let starred = matches!(rival, Rival::Computer(level) if family.has_star(setup.game.start(), level));
        let face = picture(0.0, fit.pick([40.0, 28.0, 36.0]), move |canvas, area| match rival {
            Rival::Computer(level) => {
                canvas.avatar(area, &Player::Computer(level), Mood::Calm, CREAM);
                canvas.star(Rect::from_corners(area.min - 2.0, area.min + 17.0), starred);
            }
            Rival::Human => canvas.tinted(area.square(), icon::FRIENDS, CREAM),
        });
        let button = Button::new(name_of(rival), Draft::edit(move |draft| draft.setup.rival = rival))
            .key(format!("level-{}", rival.key()))
            .description(if starred { say!("level-beaten", description = about(rival)) } else { about(rival) });
        picture_card(button, rival == setup.rival, face, (!fit.is_tight()).then(|| name_of(rival)))
    };
    let cards = grid(if fit.is_tight() { 6 } else { 3 }, CARD_GAP, Rival::all().into_iter().map(card).collect());
    let description = match setup.rival {
        Rival::Computer(_) => text(about(setup.rival), 16.0).colour(MINT).left().pad(3.0, 0.0).least_height(40.0),
        Rival::Human => places::cards(draft, save),
    };
    let chosen = match setup.rival {
        Rival::Computer(level) => Player::Computer(level).full_name(),
        Rival::Human => name_of(Rival::Human),
    };
    section(say!("setup-opponent", choice = chosen), stack![cards.grow(1.0), description].gap(1.0))
}

/// What its level does not know, on a table like this one.
fn weakness(rival: Rival, table: &Position) -> Phrase {
    let Rival::Computer(level) = rival else { return say!("two-people") };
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

fn starters(setup: &Setup, animals: [Animal; 2], fit: Fit) -> Element {
    let cards = First::all().into_iter().map(|first| {
        let seat = Seat::BOTH.into_iter().find(|seat| seat.as_first() == first);
        let player = seat.map(|seat| setup.player(seat, animals));
        let name = player.as_ref().map_or(say!("coin-flip"), |player| player.named_in(say!("starts")));
        // Scripts know a character's card by its level.
        let level = player.as_ref().and_then(Player::character).map(|level| say!("level-name", level = level.key()));
        let name = level.map_or(name, |level| say!("starts", name = level));
        let caption = player.as_ref().map_or(say!("coin-flip"), Player::name);
        let face = picture(fit.pick([0.0, 26.0, 0.0]), fit.pick([36.0, 26.0, 0.0]), move |canvas, area| {
            match seat.zip(player.as_ref()) {
                Some((seat, player)) => canvas.avatar(area, player, Mood::Calm, seat_colour(seat)),
                None => canvas.object(area.inflate(-1.0), Objects::Coins, 0),
            }
        });
        let button = Button::new(name, Draft::edit(move |draft| draft.setup.first = first));
        let face = match () {
            () if fit.is_roomy() => with_caption(face, Some(Label::new(caption, CAPTION))),
            () if fit.is_tight() => text(caption, 17.0),
            () => row![face, text(caption, CAPTION)].gap(2.0),
        };
        button.key(format!("first-{}", first.key())).choice(first == setup.first, face)
    });
    section(say!("who-starts"), line(cards))
}
