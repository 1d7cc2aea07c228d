//! The game by message that is on the table: how it is dealt, and kept in the save.

use bevy::prelude::*;

use super::MODE;
use super::list::GAMES;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, Deal, GameRecord, History, Referee, Starter, Terms};
use crate::game::navigation::Navigator;
use crate::game::notice::Notice;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::WayOut;
use crate::model::family::{Code, Player};
use crate::model::post::{KEPT, NextAction, PostedGame};

/// As this window last stored it.
#[derive(Resource)]
pub struct OnTheTable(pub PostedGame);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, store.run_if(resource_exists::<OnTheTable>).in_set(FrameSet::Follow));
}

/// Deals it as it is saved. If it is not, it is saved first.
pub fn open(game: PostedGame) -> Action {
    Action::run(
        move |mut commands: Commands, mut referee: Referee, mut save: ResMut<Save>, mut way_out: ResMut<WayOut>| {
            save.refresh();
            let saved = save.post.game(&game.id).cloned();
            if saved.is_none() {
                save.change(|save| save.post.store(game.clone()));
            }
            let game = saved.unwrap_or_else(|| game.clone());
            referee.deal(deal(&game, referee.record().next_seed()));
            if game.next_action() == NextAction::Wait {
                referee.announce(waiting(&game));
            }
            let id = game.id.clone();
            let forget = Action::save(move |save| save.post.forget(&id)).then(Action::show(GAMES));
            let question = Question { text: say!("ask-remove-game"), yes: say!("yes-remove"), action: forget };
            way_out.0 = vec![
                Button::new(say!("your-games"), Action::show(GAMES)).icon(icon::LETTER),
                Button::new(say!("remove-game"), question.ask()).icon(icon::CROSS),
            ];
            commands.insert_resource(OnTheTable(game));
        },
    )
}

pub fn waiting(game: &PostedGame) -> Announcement {
    Announcement::Noted(say!("waiting-for", name = game.animals[1].name()))
}

/// Their latest move is played again each time, since it may be days old.
fn deal(posted: &PostedGame, seed: u64) -> Deal {
    let mut game = posted.code.0.clone();
    let arriving = if posted.is_theirs() { None } else { game.undo() };
    Deal {
        game,
        objects: posted.objects,
        players: [Player::You(posted.animals[0]), Player::Distant(posted.animals[1])],
        starter: Starter::Is(posted.starter),
        toss: None,
        seed,
        terms: Terms { arriving, ..terms(posted) },
    }
}

pub fn terms(game: &PostedGame) -> Terms {
    Terms {
        history: History::LastMove { may_undo: game.next_action() == NextAction::Send },
        aids: false,
        may_restart: false,
        link: vec![("post", game.letter().tag()), (KEPT, "1".to_owned())],
        ..Terms::free(MODE)
    }
}

/// Stores `changed`, unless another window has gone on with the game. Then that is shown instead.
pub fn keep(world: &mut World, changed: PostedGame) -> bool {
    world.resource_mut::<Save>().refresh();
    let saved = world.resource::<Save>().post.game(&changed.id).cloned();
    if let Some(saved) = saved.filter(|saved| *saved != world.resource::<OnTheTable>().0) {
        world.resource_mut::<Notice>().warn(say!("game-moved-on"));
        open(saved).apply(world);
        return false;
    }
    world.resource_mut::<Save>().change(|save| save.post.store(changed.clone()));
    world.insert_resource(OnTheTable(changed));
    true
}

fn store(mut commands: Commands, record: Res<GameRecord>, navigator: Res<Navigator>, on_the_table: Res<OnTheTable>) {
    let terms = record.terms();
    let posted = &on_the_table.0;
    if terms.mode == MODE && navigator.has_table_open() && terms.arriving.is_none() && *record.game() != posted.code.0 {
        let changed = PostedGame { code: Code(record.game().clone()), is_sent: false, ..posted.clone() };
        commands.queue(move |world: &mut World| _ = keep(world, changed));
    }
}
