//! "Ask the family": each of the others drops their face on a row, and then the mover decides.

use bevy::prelude::*;

use super::{MODE, Tonight, game, wording};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, GameRecord, Referee, TurnState, in_mode};
use crate::game::persistence::Save;
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::family::{Animal, Player, Tip, Who};
use crate::model::text::letter;

#[derive(Resource, Default)]
pub struct Asking {
    /// Those who have yet to answer.
    advisers: Vec<Animal>,
    /// The record's.
    revision: u64,
}

impl Asking {
    pub fn adviser(&self) -> Option<Animal> {
        self.advisers.first().copied()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Asking>()
        .add_systems(Update, hold_play.after(game::store).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Mode, tips.run_if(in_mode(MODE)));
}

pub fn button() -> Button {
    Button::new(say!("ask-the-family"), Action::run(ask)).description(say!("ask-the-family-about")).icon(icon::ASK)
}

fn ask(mut asking: ResMut<Asking>, mut referee: Referee, turn: Res<TurnState>, tonight: Res<Tonight>, save: Res<Save>) {
    let record = referee.record();
    let night = save.family.night(tonight.id).filter(|_| record.terms().mode == MODE);
    let (TurnState::Human(seat), Some(night)) = (*turn, night) else { return };
    if !night.may_consult(seat, record.game()) {
        return referee.announce(Announcement::Noted(say!("ask-the-family-about")));
    }
    let mut advisers = save.family.youngest_first(night.people_present());
    advisers.retain(|&animal| Some(animal) != tonight.up[seat.index()]);
    *asking = Asking { advisers, revision: record.revision() };
}

fn hold_play(mut asking: ResMut<Asking>, mut referee: Referee, save: Res<Save>) {
    if asking.revision != referee.record().revision() && asking.adviser().is_some() {
        asking.advisers.clear();
    }
    if !asking.is_changed() || asking.adviser().is_none() && !referee.coaching.is_on_hold {
        return;
    }
    referee.coaching.is_on_hold = asking.adviser().is_some();
    let has_rows = referee.record().position().only_row().is_none();
    let words = match asking.adviser() {
        Some(adviser) => say!("give-a-tip", name = save.family.name_of(Who::Person(adviser)), rows = has_rows),
        None if asking.revision == referee.record().revision() => {
            referee.record().player(referee.record().seat_to_move()).named_in(say!("now-decide"))
        }
        None => return,
    };
    referee.announce(Announcement::Noted(words));
}

fn tips(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    asking: Res<Asking>,
    tonight: Res<Tonight>,
    save: Res<Save>,
) {
    let family = &save.family;
    let Some(night) =
        family.night(tonight.id).filter(|night| asking.adviser().is_some() || !night.consultations.is_empty())
    else {
        return;
    };
    let votes = night.votes_at(record.game());
    let piles = piles.rows();
    let mut canvas = ui.canvas("tips");
    let next = Action::edit(|asking: &mut Asking| drop(asking.advisers.drain(..asking.advisers.len().min(1))));
    for tip in Tip::all_for(record.position()) {
        let (key, name, area) = match tip {
            Tip::Row(row) => (letter(row).to_lowercase(), say!("row", row = letter(row)), piles[row].lane.area),
            Tip::Count(count) => {
                let places = &piles[record.position().only_row().unwrap_or(0)].places;
                (count.to_string(), count.into(), places[count as usize - 1].target)
            }
        };
        let voters: Vec<Who> = votes.iter().filter(|vote| vote.tip == tip).map(|vote| Who::Person(vote.by)).collect();
        let size = area.height().min(if matches!(tip, Tip::Row(_)) { 44.0 } else { 0.6 * area.width() });
        let first = match tip {
            Tip::Row(_) => Vec2::new(area.min.x + 22.0 + size / 2.0, area.center().y),
            Tip::Count(_) => area.min + size / 3.0,
        };
        for (nth, player) in voters.iter().filter_map(|&who| Player::of(who, family)).enumerate() {
            let place = Rect::from_center_size(first + Vec2::X * 0.5 * size * nth as f32, Vec2::splat(0.9 * size));
            canvas.avatar(place, &player, Mood::Happy, CREAM);
        }
        if !voters.is_empty() {
            canvas.caption(area, "tips", &say!("tip-of", names = wording::names(family, &voters), tip = name.clone()));
        }
        if let Some(by) = asking.adviser() {
            let (seat, game) = (record.seat_to_move(), record.game().clone());
            let vote = Action::save(move |save| save.family.change_night(|night| night.vote(seat, &game, by, tip)));
            canvas.outline(area, 14.0, 2.0, CREAM);
            canvas.area_button(area, &Button::new(name, vote.then(next.clone())).key(format!("tip-{key}")));
        }
    }
    if asking.adviser().is_some() {
        let pass = Button::new(say!("pass"), next);
        let done =
            Button::new(say!("done"), Action::edit(|asking: &mut Asking| asking.advisers.clear())).tone(Tone::Main);
        canvas.place(layout.table.answers(), &|_| {
            line([pass.clone().labelled(), done.clone().labelled()]).gap(GAP).grow(1.0)
        });
    }
}
