//! The book that lies in a room.

use bevy::prelude::*;

use super::house::{HOUSE, Wandering};
use crate::game::gameplay::GameRecord;
use crate::game::modes::books;
use crate::game::navigation::{Navigator, OpensLinks, ScreenLink};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::journey::{Chapter, Room};
use crate::model::options::Options;

const BOOK: Screen = Screen::page("Book");

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open_link).add_screen(BOOK, book);
}

pub fn open(room: &Room) -> Action {
    Action::follow_link(Options::with("book", &room.key))
}

fn open_link(
    In(link): In<Options>,
    mut wandering: ResMut<Wandering>,
    mut navigator: ResMut<Navigator>,
    mut screen_link: ResMut<ScreenLink>,
    save: Res<Save>,
) -> bool {
    let Some(room) = link.get("book").and_then(Room::named) else { return false };
    *wandering = Wandering::new(Some(room), &save.traveller());
    *screen_link = ScreenLink(BOOK, vec![("book", room.key.clone())]);
    navigator.show(HOUSE);
    navigator.open(BOOK);
    true
}

fn book(mut ui: Ui, wandering: Res<Wandering>, save: Res<Save>, record: Res<GameRecord>) {
    let room = wandering.room;
    let heading = room.chapter().map_or(room.name(), |chapter| Chapter::all()[chapter].title());
    ui.canvas("book").page(heading, &|fit| {
        let cover =
            picture(70.0, 70.0, |canvas, area| canvas.drawing(area.at_most(220.0, 220.0), art::PROPS.part("book")));
        let pages = books::contents(room, &save, record.seed(), true).into_iter().map(|page| page.up_to(72.0));
        let pages = stack![pages].gap(GAP).grow(1.5);
        let body = if fit.is_wide { row![cover.grow(1.0), pages] } else { stack![cover.grow(1.0), pages] };
        Page { body: body.gap(2.0 * GAP).grow(1.0), action: done_button() }
    });
}
