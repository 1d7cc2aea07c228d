//! A link or a pasted message: a new game, the next move, or something that is neither.

use bevy::prelude::*;

use super::game;
use super::list::{GAMES, standing};
use super::which_one::Sides;
use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Launch, OpensLinks};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Code, Player, Seat};
use crate::model::objects::Objects;
use crate::model::options::{First, Options};
use crate::model::post::{Arrival, GameId, KEPT, Letter, PostedGame};

const NO_NEWS: Screen = Screen::page("NoNews");

/// A letter that changed nothing, and the game that it is about.
#[derive(Resource)]
struct NoNews(Arrival, PostedGame);

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open).add_screen(NO_NEWS, no_news);
}

fn open(In(options): In<Options>, world: &mut World) -> bool {
    let Ok(Some(letter)) = Letter::read(&options) else {
        return new_game(&options, world).map(|new| game::open(new).apply(world)).is_some();
    };
    let mut save = world.resource_mut::<Save>();
    save.refresh();
    let known = save.post.game(&letter.id).cloned();
    let is_reload = options.get(KEPT).is_some();
    let way = match (save.post.receive(&letter, save.settings.player), known) {
        // Where a move could not be saved, only the address has it.
        (_, Some(known)) if is_reload => {
            let moves = letter.game.moves();
            let is_ahead = moves.len() > known.code.0.moves().len() && moves.starts_with(known.code.0.moves());
            if is_ahead {
                believe(PostedGame { code: Code(letter.game), is_sent: false, ..known })
            } else {
                game::open(known)
            }
        }
        (_, None) if is_reload => game::open(as_addressed(letter, &options)),
        (Arrival::News(receiver), None) if !save.post.knows_the_sender(&letter) => {
            Sides { receiver, sender: PostedGame::as_sent(&letter) }.ask()
        }
        (Arrival::News(news), _) => believe(news),
        (arrival, known) => {
            world.insert_resource(NoNews(arrival, known.expect("a game that is not known is news")));
            Action::show(GAMES).then(Action::open(NO_NEWS))
        }
    };
    way.apply(world);
    true
}

fn believe(game: PostedGame) -> Action {
    let open = game::open(game.clone());
    Action::save(move |save| save.post.store(game.clone())).then(open)
}

fn as_addressed(Letter { game, mut animals, id, objects }: Letter, options: &Options) -> PostedGame {
    let starter = Seat::linked(options);
    animals.rotate_left(starter.index());
    PostedGame::new(id, game, starter, animals, options.objects.unwrap_or(objects))
}

fn new_game(options: &Options, world: &World) -> Option<PostedGame> {
    let game = options.game.clone().filter(|_| options.get("by") == Some("message"))?;
    let save = world.resource::<Save>();
    let record = world.resource::<GameRecord>();
    // A reload keeps the record's seed, and the visit's own is small.
    let seed = format!("{} {} {}", world.resource::<Launch>().fresh_seed, record.next_seed(), (save.today)());
    let id =
        (0_u32..).map(|nth| GameId::from_seed(&format!("{nth} {seed}"))).find(|id| save.post.game(id).is_none())?;
    let starter = Seat::starting(options.first.unwrap_or(First::You), record.next_seed());
    let objects = options.objects.unwrap_or(Objects::usual_for(game.start()));
    let chosen = options.get("animals").and_then(|pair| pair.split_once('-')).filter(|(one, other)| one != other);
    let chosen = chosen.and_then(|(one, other)| Some([Animal::with_key(one)?, Animal::with_key(other)?]));
    Some(PostedGame::new(id, game, starter, chosen.unwrap_or_else(|| save.animals_by_message()), objects))
}

fn no_news(mut ui: Ui, no_news: Res<NoNews>) {
    let NoNews(arrival, known) = &*no_news;
    let mut canvas = ui.canvas("no news");
    let why = match arrival {
        Arrival::Own => say!("letter-own"),
        Arrival::Old => say!("letter-old"),
        Arrival::AtOdds(_) => say!("letter-at-odds"),
        Arrival::Repeated | Arrival::News(_) => say!("letter-repeated"),
    };
    let why = why.with("name", known.animals[1].name());
    canvas.page(say!("by-message"), &|fit| {
        let instead = if let Arrival::AtOdds(believed) = arrival { Some(believe(believed.clone())) } else { None };
        let instead =
            instead.map(|action| Question { text: say!("ask-use-letter"), yes: say!("yes-use-letter"), action });
        let face = avatar(Some(Player::Distant(known.animals[1])), Mood::Calm, seat_colour(Seat::Guest), 44.0);
        let body = stack![
            face.up_to(120.0),
            text(why.clone(), 21.0),
            text(say!("game-stands", standing = standing(known)), 17.0).colour(MINT),
            instead.map(|question| Button::new(say!("use-letter"), question.ask()).labelled().at_most(280.0)),
        ];
        let action = main_button(Button::new(say!("open-the-game"), game::open(known.clone())).icon(icon::PLAY));
        Page { body: body.gap(fit.pick([14.0, 8.0, 3.0])).grow(1.0).at_most(520.0), action }
    });
    canvas.status(&why);
}
