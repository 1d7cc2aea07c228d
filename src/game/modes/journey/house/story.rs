//! The story, which has no words: the lights go out, a room is lit again, and at last everyone comes to the table.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::plan::{self, ANIMAL, Framing, HouseLayout};
use super::tableau::{RoomLight, Tableau, Walker};
use crate::game::audio::Music;
use crate::game::frame::FrameSet;
use crate::game::modes::guide::go_to;
use crate::game::navigation::{Backdrop, Navigator};
use crate::game::persistence::{Save, Settings};
use crate::game::render::{FramesPainted, LateArt, Viewport};
use crate::game::ui::prelude::*;
use crate::model::family::Player;
use crate::model::journey::{Chapter, Episode, Place, Room, Stage, Traveller};
use crate::model::sound::{Cue, Jingle};
use crate::model::strategy::Level;

const STORY: Screen = Screen { name: "Story", backdrop: Backdrop::Scenery };
/// In real seconds, whatever the speed of animation. A newcomer is waiting to play.
const OPENING_SECONDS: f32 = 3.2;
/// Where each character's feet are at the kitchen table.
const SEATS: [[f32; 2]; 5] = [[232.0, 336.0], [52.0, 392.0], [366.0, 394.0], [112.0, 330.0], [312.0, 334.0]];

#[derive(Resource)]
struct Telling {
    /// The first is being shown.
    episodes: Vec<Episode>,
    age: f32,
    then: Action,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Telling { episodes: Vec::new(), age: 0.0, then: Action::back() })
        .add_systems(Update, prepare_the_opening.run_if(in_state(Screen::TITLE)).in_set(FrameSet::Accompany))
        .add_systems(Update, tell.run_if(in_state(STORY)).in_set(FrameSet::Present))
        .add_screen(STORY, controls);
}

/// To that place, by way of the opening for a newcomer.
pub fn set_off(place: Place) -> Action {
    Action::new(move |world| match world.resource::<Save>().traveller().episode_due() {
        Some(Episode::Opening) => after_any_due(go_to(place)).apply(world),
        _ => go_to(place).apply(world),
    })
}

/// Nobody is kept waiting for art: an episode whose pictures have not come is left for another time.
pub fn after_any_due(then: Action) -> Action {
    Action::new(move |world| {
        let traveller = world.resource::<Save>().traveller();
        let (animal, due) = (traveller.animal, traveller.episode_due());
        let Some(episode) = due.filter(|&it| has_its_art(it, &mut world.resource_mut())) else {
            return then.apply(world);
        };
        world
            .resource_mut::<Save>()
            .change(|save| _ = save.travels.of_mut(animal).seen.insert(episode.key().to_owned()));
        world.insert_resource(Telling { episodes: vec![episode], age: 0.0, then: after_any_due(then.clone()) });
        world.resource_mut::<Navigator>().show(STORY);
    })
}

pub fn replay(episodes: Vec<Episode>) -> Action {
    let begin =
        move |telling: &mut Telling| *telling = Telling { episodes: episodes.clone(), age: 0.0, then: Action::back() };
    Action::edit(begin).then(Action::open(STORY))
}

/// Asks for whatever is missing.
pub fn has_its_art(episode: Episode, late_art: &mut LateArt) -> bool {
    let rooms = Room::all().iter().filter(|room| !matches!(episode, Episode::RoomLit(lit) if lit != *room));
    let files = rooms.map(|room| room.key.as_str()).chain(["outside"]);
    files.filter(|file| late_art.get("house", file).is_none()).count() == 0
}

fn prepare_the_opening(save: Res<Save>, mut late_art: ResMut<LateArt>, frames: Option<Res<FramesPainted>>) {
    if frames.is_none_or(|frames| frames.0 > 1) && save.traveller().episode_due() == Some(Episode::Opening) {
        has_its_art(Episode::Opening, &mut late_art);
    }
}

/// How long it runs, and the moment of it that stands for it all where motion is reduced.
fn timing(episode: Episode) -> (f32, f32) {
    match episode {
        Episode::Opening => (OPENING_SECONDS, 1.75),
        Episode::RoomLit(_) => (4.6, 2.2),
        Episode::Finale => (9.0, 8.0),
    }
}

fn next() -> Action {
    Action::new(|world| {
        let mut telling = world.resource_mut::<Telling>();
        telling.age = 0.0;
        if telling.episodes.len() > 1 {
            telling.episodes.remove(0);
        } else {
            telling.then.clone().apply(world);
        }
    })
}

fn tell(
    mut telling: ResMut<Telling>,
    mut tableau: ResMut<Tableau>,
    save: Res<Save>,
    settings: Res<Settings>,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut music: ResMut<Music>,
    mut cues: MessageWriter<Cue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(&episode) = telling.episodes.first() else { return };
    let (seconds, still) = timing(episode);
    let is_opening = episode == Episode::Opening;
    let before = telling.age;
    telling.age += time.delta_secs() / if is_opening { settings.speed.min(1.0) } else { 1.0 };
    let passes = |moment: f32| (before..telling.age).contains(&if settings.reduced_motion { 0.0 } else { moment });
    match episode {
        Episode::Opening => {}
        Episode::RoomLit(room) => {
            let lamps =
                room.stages().into_iter().filter(|&stage| passes(lamp_lights(stage)) && !settings.reduced_motion);
            cues.write_batch(lamps.map(|stage| Cue::Count(stage.nth as u32 + 1)));
            cues.write_batch(passes(1.6).then_some(Cue::Jingle(Jingle::Win)));
            music.0 = &room.key;
        }
        Episode::Finale => music.0 = "ending",
    }
    redraw.write_batch((telling.age < seconds && (is_opening || !settings.reduced_motion)).then_some(RequestRedraw));
    let moment = Moment { age: if settings.reduced_motion { still } else { telling.age }, viewport: *viewport };
    *tableau = match episode {
        Episode::Opening => moment.opening(&save.traveller()),
        Episode::RoomLit(room) => moment.room_lit(room, &save.traveller()),
        Episode::Finale => moment.finale(&save.traveller()),
    };
}

/// In seconds into its room's episode.
fn lamp_lights(stage: Stage) -> f32 {
    0.3 + 0.22 * stage.nth as f32
}

struct Moment {
    age: f32,
    viewport: Viewport,
}

impl Moment {
    /// From 0 to 1, over that stretch of time.
    fn part(&self, from: f32, seconds: f32) -> f32 {
        ((self.age - from) / seconds).clamp(0.0, 1.0)
    }

    fn framing(&self, room: Option<&Room>) -> Framing {
        Framing::filling(room, &self.viewport)
    }

    fn opening(&self, traveller: &Traveller) -> Tableau {
        let kitchen = Room::of(Stage::default());
        let close = self.framing(Some(kitchen));
        // From the roof down.
        let light = |room: &Room| {
            let lit = 1.0 - self.part(0.45 + (room.at[1] - 800.0) / 1900.0, 0.12);
            let presence = if room == kitchen { self.part(2.4, 0.5) } else { lit };
            RoomLight::new(room, |_| lit, presence)
        };
        let gate = Vec2::new(2640.0, plan::area(kitchen).min.y + ANIMAL.y);
        Tableau {
            framing: self.framing(None).towards(close, self.part(1.75, 1.1)),
            close_up: (self.age > 1.75).then_some((kitchen, close)),
            rooms: Room::all().iter().map(light).collect(),
            walkers: vec![Walker::on(
                &plan::route(gate, kitchen, ANIMAL),
                self.part(1.1, 1.8),
                Player::You(traveller.animal),
            )],
            ..default()
        }
    }

    fn room_lit(&self, lit: &'static Room, traveller: &Traveller) -> Tableau {
        let close = self.framing(Some(lit));
        let light = |room: &Room| match room == lit {
            true => RoomLight::new(room, |stage| self.part(lamp_lights(stage), 0.15), 1.0),
            false => RoomLight::as_won(room, traveller, 0.0),
        };
        Tableau {
            framing: close.towards(self.framing(None), self.part(2.9, 1.2)),
            close_up: Some((lit, close)),
            rooms: Room::all().iter().map(light).collect(),
            walkers: vec![Walker {
                player: Player::You(traveller.animal),
                feet: plan::area(lit).min + ANIMAL,
                stride: 0.0,
            }],
            party: Some(self.age - 1.2),
            ..default()
        }
    }

    fn finale(&self, traveller: &Traveller) -> Tableau {
        let [kitchen, attic] = [Stage::default(), Stage::summit()].map(Room::of);
        let close = self.framing(Some(kitchen));
        // From the attic down, until even the cellar is alight.
        let light = |room: &Room| {
            let lit = self.part(0.4 + (room.at[1] - 800.0) / 1100.0, 0.3);
            RoomLight::new(room, |stage| lit.max(traveller.has_won(stage).into()), lit)
        };
        let come = |from: &Room, seat: Vec2, setting_out: f32, player| {
            let start = plan::area(from).min + ANIMAL + Vec2::X * if seat == ANIMAL { 0.0 } else { 120.0 };
            Walker::on(&plan::route(start, kitchen, seat), self.part(setting_out, 3.0), player)
        };
        let guests = Level::ALL.into_iter().zip(SEATS).enumerate().filter_map(|(nth, (level, seat))| {
            let home = Chapter::all().iter().position(|chapter| chapter.host == level)?;
            Some(come(Room::of(Stage::last_of(home)), seat.into(), 2.0 + 0.2 * nth as f32, Player::Computer(level)))
        });
        Tableau {
            framing: self.framing(None).towards(close, self.part(4.4, 1.4)),
            close_up: (self.age > 4.4).then_some((kitchen, close)),
            rooms: Room::all().iter().map(light).collect(),
            walkers: guests.chain([come(attic, ANIMAL, 2.4, Player::You(traveller.animal))]).collect(),
            party: Some(self.age - 6.0),
            is_gathering: true,
            ..default()
        }
    }
}

fn controls(mut ui: Ui, telling: Res<Telling>) {
    let Some(&episode) = telling.episodes.first() else { return };
    let mut canvas = ui.canvas("story");
    let (about, cheers_at) = match episode {
        Episode::Opening => (say!("story-opening"), None),
        Episode::RoomLit(room) => (say!("story-room-lit", room = room.name()), Some(1.2)),
        Episode::Finale => (say!("story-ending"), Some(6.0)),
    };
    let window = canvas.viewport.rect();
    canvas.status(&about);
    canvas.aloud(about.clone());
    canvas.caption(window, "story", &about);
    if let Some(age) = cheers_at.map(|at| telling.age - at).filter(|&age| age > 0.0) {
        canvas.confetti(window.inflate(-60.0), age);
    }
    // A still picture, and the last of all, stay for as long as they are looked at.
    let is_over = telling.age >= timing(episode).0;
    let waits = episode != Episode::Opening && canvas.reduced_motion || episode == Episode::Finale && is_over;
    if is_over && !waits {
        canvas.request(next());
    }
    let button = match waits {
        true => Button::new(say!("onward"), next()).tone(Tone::Main),
        false => Button { takes_enter: Some(true), ..Button::new(say!("skip"), next()).tone(Tone::Quiet) },
    };
    let mut footer = HouseLayout::new(&canvas.viewport, true).footer;
    if canvas.viewport.is_wide() {
        footer = footer.cut_right(150.0, 0.0);
    }
    canvas.place(footer, &|_| button.clone().icon(icon::NEXT).labelled().grow(1.0).at_most(220.0));
}
