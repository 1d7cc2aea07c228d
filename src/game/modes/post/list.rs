//! The games by message, with whose turn it is in each.

use bevy::prelude::*;

use super::game;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Player, Seat};
use crate::model::options::{Choice, Options};
use crate::model::post::{NextAction, PostedGame};
use crate::model::sorting::Sort;

pub const GAMES: Screen = Screen::page("Messages");
const LINE_HEIGHT: f32 = 56.0;

#[derive(Resource, Default)]
struct ShownPage(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownPage>()
        .add_systems(OnEnter(GAMES), |mut page: ResMut<ShownPage>| page.0 = 0)
        .add_screen(GAMES, games);
}

/// For the title. It has a description while a game is waiting for this player.
pub fn button(save: &Save) -> Button {
    let waiting = save.post.0.iter().filter(|game| game.next_action() <= NextAction::Send).count();
    let description = (waiting > 0).then(|| say!("games-wait", count = waiting));
    Button { description, ..Button::new(say!("by-message"), Action::open(GAMES)) }
}

pub fn standing(game: &PostedGame) -> Phrase {
    let words = match game.next_action() {
        NextAction::Move => say!("errand-move"),
        NextAction::Send => say!("errand-send"),
        NextAction::Wait => say!("errand-wait"),
        NextAction::Done => say!("errand-done", won = game.winner() == Some(Seat::Home)),
    };
    words.with("name", game.animals[1].name())
}

fn games(mut ui: Ui, save: Res<Save>, shown: Res<ShownPage>) {
    let mut canvas = ui.canvas("messages");
    let mut games: Vec<&PostedGame> = save.post.0.iter().rev().collect();
    games.order_by_key(|game| game.next_action());
    let room = canvas.page_body_height() - 2.0 * (TOUCH_TARGET + GAP);
    let each = ((room / (LINE_HEIGHT + CARD_GAP)) as usize).max(1);
    let pages = games.len().div_ceil(each).max(1);
    let page = shown.0.min(pages - 1);
    canvas.page(say!("by-message"), &|fit| {
        let list = if games.is_empty() {
            let letter = fit.is_roomy().then(|| glyph(icon::LETTER, 72.0));
            stack![letter, text(say!("by-message-about"), 19.0)].gap(GAP).colour(MINT)
        } else {
            stack![games.iter().skip(page * each).take(each).map(|game| entry(game))].gap(CARD_GAP).at_start()
        };
        let arrows = pager(page, pages, |page| Action::edit(move |shown: &mut ShownPage| shown.0 = page));
        let new_game = Button::new(say!("new-game"), Action::follow_link(Options::with("by", "message")));
        let new_game = new_game.icon(icon::STAR).labelled().least_height(fit.pick([50.0, 44.0, 44.0])).at_most(280.0);
        let action = main_button(Button::new(say!("enter-code"), Action::open(Screen::ENTER_CODE)).icon(icon::PENCIL));
        Page { body: stack![list.grow(1.0), arrows, new_game].gap(GAP).grow(1.0).at_most(560.0), action }
    });
}

fn entry(posted: &PostedGame) -> Element {
    let game = posted.code.0.clone();
    let objects = posted.objects;
    let about = say!("posted-game", game = game.start().variant().key(), moves = game.moves().len());
    let ink = if posted.next_action() <= NextAction::Send { GOLD } else { CREAM };
    let words = stack![text(standing(posted), 18.0).colour(ink).left(), text(about.clone(), 16.0).colour(MINT).left()];
    let table = picture(58.0, 0.0, move |canvas, area| {
        let position = if game.position().is_over() { game.start() } else { game.position() };
        canvas.position_picture(area.inflate(-2.0), position, objects);
    });
    let face = avatar(Some(Player::Distant(posted.animals[1])), Mood::Calm, seat_colour(Seat::Guest), 48.0);
    let button = Button::new(standing(posted), game::open(posted.clone())).key(format!("game-{}", posted.id));
    button.description(about).card(row![face, words.grow(1.0), table].gap(GAP)).least_height(LINE_HEIGHT)
}
