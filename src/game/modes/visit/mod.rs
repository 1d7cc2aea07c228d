//! Sage drops in on a newcomer, wins at 3-4-5, and says that there is a secret. Nothing is at stake.

use bevy::prelude::*;

use super::guide::go_to;
use super::seat_choice::seat_buttons;
use crate::game::gameplay::{Deal, GameRecord, History, ModeId, Referee, Starter, Terms, in_mode};
use crate::game::narration::Commentary;
use crate::game::navigation::OpensLinks;
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer, WayOut, answers, messages, tool};
use crate::model::family::{Player, Seat};
use crate::model::journey::{Room, Stage, Tool};
use crate::model::objects::Objects;
use crate::model::options::Options;
use crate::model::strategy::Level;
use crate::rules::{Game, Limits};

const MODE: ModeId = ModeId("visit");
/// Under the rule of the first chapter.
const TABLE: &str = "3-4-5 normal";

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open)
        .add_to_table(TableLayer::Mode, choose_or_skip.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)));
}

fn open(In(link): In<Options>, mut referee: Referee, mut save: ResMut<Save>, mut way_out: ResMut<WayOut>) -> bool {
    if link.get("visit").is_none() {
        return false;
    }
    let animal = save.settings.player;
    save.change(|save| save.travels.of_mut(animal).has_met_sage = true);
    let table = Game::parse(TABLE, Limits::TABLE).expect("a legal table");
    // A reload brings back the moves.
    let begun = link.game.clone().filter(|game| game.start() == table.start() && !game.moves().is_empty());
    let first_chapter = Stage::default().chapter();
    let terms = Terms {
        history: History::LastMove { may_undo: false },
        aids: false,
        // Skip lies in its place.
        tools: vec![Tool::Redo],
        x_ray: Some(false),
        may_restart: false,
        decor: Some(first_chapter.decor),
        room: Some(&Room::of(Stage::default()).key),
        greeting: Some(say!("visit-hello")),
        farewells: Some([say!("visit-beaten"), say!("visit-secret")]),
        link: vec![("visit", "sage".to_owned())],
        ..Terms::free(MODE)
    };
    referee.deal(Deal {
        starter: if begun.is_some() { Starter::Is(Seat::linked(&link)) } else { Starter::ChosenBy(Seat::Home) },
        game: begun.unwrap_or(table),
        objects: Objects::Coins,
        players: [Player::You(animal), Player::Computer(Level::Perfect)],
        toss: None,
        seed: link.seed.unwrap_or(referee.record().next_seed()),
        terms,
    });
    way_out.0 = vec![Button::new(say!("back-to-journey"), onward()).icon(icon::MAP)];
    true
}

fn onward() -> Action {
    Action::new(|world| go_to(world.resource::<Save>().traveller().next_place()).apply(world))
}

fn choose_or_skip(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, commentary: Res<Commentary>) {
    let mut canvas = ui.canvas("visit");
    let skip = Button::new(say!("skip"), onward()).tone(Tone::Quiet);
    if record.chooser().is_some() {
        messages(&mut canvas, layout.table.messages, None, commentary.notice.clone());
        let [first, second] = seat_buttons();
        answers(&mut canvas, &layout.table, &[first, second, skip]);
    } else if let Some(place) = layout.table.tool(Tool::Redo).filter(|_| record.winner().is_none()) {
        tool(&mut canvas, place, skip, icon::NEXT);
    }
}

fn result(mut card: ResultCard, save: Res<Save>) {
    // What she says is the point of her visit, so it is written even where the characters keep quiet.
    card.show(&|record| {
        let farewell = record.terms().farewells.as_ref().zip(record.winner());
        let footnote =
            farewell.filter(|_| save.settings.quiet_opponents).map(|(words, winner)| words[winner.index()].clone());
        ResultOffers { buttons: vec![Button::new(say!("next-table"), onward())], footnote, ..default() }
    });
}
