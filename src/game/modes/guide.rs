//! Plays an [`Attempt`] at the table, for the Journey and for the day's table, and keeps it in the save.

use bevy::ecs::message::MessageCursor;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::seat_choice;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{
    Aids, Announcement, Coaching, Deal, GameRecord, HelpCost, History, ModeId, Referee, Starter, Terms, TurnState,
};
use crate::game::narration::Commentary;
use crate::game::navigation::Launch;
use crate::game::notice::Notice;
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer, WayOut};
use crate::model::coach::Aid;
use crate::model::family::{Animal, Code, Player, Seat};
use crate::model::journey::{Attempt, MOST_STARS, Place, Room, Stage, Start, Tool};
use crate::model::objects::Objects;
use crate::model::options::{LinkParameters, Options};
use crate::model::post::KEPT;
use crate::model::save::LastPlayed;
use crate::model::strategy::{Idea, Level};

/// The latest to be dealt.
#[derive(Resource, Deref)]
pub struct Trying {
    #[deref]
    attempt: Attempt,
    animal: Animal,
    mode: ModeId,
    pub awaits_spectacles: bool,
}

/// A mode that reads [`Trying`] in the same frame runs after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Guiding;

#[derive(SystemParam)]
pub struct Guide<'w, 's> {
    commands: Commands<'w, 's>,
    referee: Referee<'w>,
    launch: Res<'w, Launch>,
    pub save: ResMut<'w, Save>,
    pub way_out: ResMut<'w, WayOut>,
}

pub(super) fn plugin(app: &mut App) {
    let is_trying = |trying: Option<Res<Trying>>, record: Res<GameRecord>| {
        trying.is_some_and(|trying| trying.mode == record.terms().mode)
    };
    let systems = (start_afresh, follow, keep_in_address).chain().run_if(is_trying);
    app.add_systems(Update, systems.in_set(Guiding).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Mode, first_or_second.run_if(is_trying));
}

/// Goes on with the try that is under way there, or deals a new one.
pub fn go_to(place: Place) -> Action {
    let (name, value) = place.link();
    Action::follow_link(Options::with(name, value))
}

impl Guide<'_, '_> {
    /// The game in a link counts only if the save knows it, or if the link is the page's own address. Any other is
    /// practice, and is not stored.
    pub fn open(&mut self, mode: ModeId, place: Place, link: &Options) {
        self.save.refresh();
        let traveller = self.save.traveller();
        let record = self.referee.record();
        let is_linked = |saved: &&Attempt| {
            link.seed == Some(saved.seed.into())
                && link.game.as_ref().is_some_and(|it| it.start() == saved.game().start())
        };
        let is_too_soon = place.day().is_some_and(|day| !day.has_begun_somewhere(self.save.day()));
        // Somebody else's moves must not give away a first try. With no save, though, the link is all that there is.
        let is_first_try = place.day().is_some() && !traveller.has_had_first_try(place);
        let linked_game = link.game.clone().filter(|_| !is_first_try || is_too_soon || self.save.is_in_trouble());
        let mut attempt = Attempt::new(place, record.next_seed(), Some(record.game().start()));
        let saved = traveller.attempt_at(place).filter(|saved| !is_too_soon || saved.is_under_way());
        let addressed = addressed(place, traveller.animal, link).filter(|_| !traveller.has_had_first_try(place));
        if let Some(later) = addressed.and_then(|addressed| addressed.ahead_of(saved)) {
            attempt = later;
        } else if let Some(saved) = saved.filter(is_linked) {
            attempt = saved.clone();
        } else if let Some(saved) = traveller.under_way(place).filter(|_| link.get(KEPT).is_some()) {
            attempt = saved.next_round().unwrap_or_else(|| saved.clone());
        } else if let Some(game) = linked_game {
            let starter = Seat::linked(link);
            attempt.starter = attempt.starter.filter(|_| game.moves().is_empty());
            attempt.starter = attempt.starter.or((!game.moves().is_empty()).then_some(starter));
            attempt.code = Code(game);
            attempt.seed = link.seed.unwrap_or(0) as u32;
            attempt.worth = 0;
        } else if let Some(saved) = traveller.under_way(place) {
            attempt = saved.next_round().unwrap_or_else(|| saved.clone());
        } else if traveller.has_had_first_try(place) {
            attempt.seed = record.next_seed() as u32;
            attempt.worth = 0;
        } else if is_too_soon {
            attempt.worth = 0;
        }
        self.set_out(mode, attempt);
    }

    fn set_out(&mut self, mode: ModeId, attempt: Attempt) {
        let animal = self.save.settings.player;
        let chapter = attempt.place.stage().map(|stage| stage.chapter());
        let mut terms = terms(mode, &attempt);
        let mut objects = Objects::Coins;
        let mut awaits_spectacles = false;
        if let Some(stage) = attempt.place.stage() {
            awaits_spectacles = self.furnish(stage, &attempt, &mut terms);
            let own = stage.chapter().objects;
            // A landmark keeps its own, and so do skittles, which must stand.
            let may_change = stage.recipe().landmark.is_none() && own != Objects::Skittles;
            objects = self.save.settings.plaything.filter(|_| may_change).unwrap_or(own);
        }
        self.referee.deal(Deal {
            game: attempt.game().clone(),
            objects,
            players: [Player::You(animal), Player::Computer(chapter.map_or(Level::Perfect, |chapter| chapter.host))],
            starter: attempt.starter.map_or(Starter::ChosenBy(Seat::Home), Starter::Is),
            toss: None,
            seed: attempt.seed.into(),
            terms,
        });
        coach(&attempt, self.referee.coaching.reborrow());
        self.referee.coaching.is_on_hold = awaits_spectacles;
        if attempt.worth > 0 {
            self.save.play(LastPlayed::Journey, |save| save.travels.of_mut(animal).enter(attempt.clone()));
        }
        self.commands.insert_resource(Trying { attempt, animal, mode, awaits_spectacles });
    }

    /// Fits the table's aids and tools to the player. Says whether the spectacles are to be handed over first.
    fn furnish(&mut self, stage: Stage, attempt: &Attempt, terms: &mut Terms) -> bool {
        let are_hidden = self.save.settings.hides_hints || self.launch.options.hides_hints;
        let is_over = attempt.winner().is_some();
        self.hand_over_tools(stage, is_over, are_hidden, terms);
        let traveller = self.save.traveller();
        let aid = stage.aid(traveller.losses_at(stage));
        // A cousin's own diagram gives nothing of Nim away.
        let has_x_ray = traveller.has_spectacles() || stage.chapter().idea == Idea::Cousin;
        let awaits_spectacles = stage.gives_spectacles() && !has_x_ray && !are_hidden && !is_over && attempt.worth > 0;
        // The full aid rings the winning move, which is a hint.
        terms.sketch = Some((stage.chapter().idea, if are_hidden { aid.min(Aid::Part) } else { aid }));
        terms.x_ray = Some(stage.deals_x_ray(aid) && !awaits_spectacles);
        terms.keeps_the_secret = !has_x_ray && terms.x_ray == Some(false);
        terms.tools.extend((!terms.keeps_the_secret).then_some(Tool::XRay));
        if awaits_spectacles {
            (terms.new_tool, terms.greeting) = (None, Some(say!("handed-spectacles")));
        }
        awaits_spectacles
    }

    /// Each waits until it can be used: for the next game, or until a teacher no longer hides it.
    fn hand_over_tools(&mut self, stage: Stage, is_over: bool, are_hidden: bool, terms: &mut Terms) {
        let animal = self.save.settings.player;
        let mut new = self.save.traveller().new_tools(stage);
        new.retain(|tool| !is_over && (!are_hidden || matches!(tool, Tool::Undo | Tool::Redo)));
        let about = [(Tool::Undo, say!("handed-undo")), (Tool::Hint, say!("handed-hint"))];
        if let Some((tool, words)) = about.into_iter().find(|(tool, _)| new.contains(tool)) {
            terms.new_tool = Some(tool);
            terms.greeting = Some(Phrase::Sentences(vec![words, stage.tip()]));
            self.save.change(|save| save.travels.of_mut(animal).tools.append(&mut new));
        }
        terms.tools = self.save.traveller().tools.iter().copied().collect();
    }
}

fn coach(attempt: &Attempt, mut coaching: Mut<Coaching>) {
    let has_strip = attempt.winner().is_none() && (attempt.has_goals() || attempt.worth == 0);
    let is_at_stake = attempt.worth > 1 && attempt.winner() != Some(Seat::Home);
    let costs = is_at_stake && attempt.place.stage().is_some_and(Stage::has_goals);
    coaching.reborrow().map_unchanged(|coaching| &mut coaching.has_strip).set_if_neq(has_strip);
    let cost = if costs { HelpCost::Stars } else { HelpCost::Nothing };
    coaching.map_unchanged(|coaching| &mut coaching.help_cost).set_if_neq(cost);
}

/// On the Journey a restart is a fresh try. Dealing again also leaves nothing to redo.
fn start_afresh(world: &mut World, mut heard: Local<MessageCursor<Announcement>>) {
    let is_restarted = heard.read(world.resource()).filter(|news| **news == Announcement::Restarted).count() > 0;
    let Trying { attempt, mode, .. } = world.resource::<Trying>();
    if is_restarted && attempt.place.stage().is_some() {
        let (mode, attempt) = (*mode, attempt.afresh());
        Action::run(move |mut guide: Guide| guide.set_out(mode, attempt.clone())).apply(world);
    }
}

/// While the save cannot be written, the page's address keeps the try for the player whose it is.
fn link(attempt: &Attempt, unsaved: Option<Animal>) -> LinkParameters {
    let mut link = vec![attempt.place.link()];
    if attempt.worth > 0 {
        link.push((KEPT, "1".to_owned()));
        let Attempt { round, worth, .. } = attempt;
        let keep =
            |animal: Animal| [("unsaved", animal.key()), ("round", round.to_string()), ("worth", worth.to_string())];
        link.extend(unsaved.into_iter().flat_map(keep));
    }
    link
}

fn keep_in_address(mut referee: Referee, trying: Res<Trying>, save: Res<Save>) {
    referee.set_link(link(&trying, save.is_in_trouble().then_some(trying.animal)));
}

/// The try that [`link`] kept for this player.
fn addressed(place: Place, player: Animal, link: &Options) -> Option<Attempt> {
    let game = link.game.clone().filter(|_| link.get(KEPT).is_some() && link.get("unsaved") == Some(&player.key()))?;
    let is_chosen = place.start() != Start::Choose || !game.moves().is_empty();
    Some(Attempt {
        place,
        round: link.get("round")?.parse().ok().filter(|&round| round > 0)?,
        starter: is_chosen.then(|| Seat::linked(link)),
        code: Code(game),
        seed: link.seed? as u32,
        worth: link.get("worth")?.parse().ok().filter(|worth| (1..=MOST_STARS).contains(worth))?,
    })
}

fn terms(mode: ModeId, attempt: &Attempt) -> Terms {
    let chooser = (attempt.place.start() == Start::Choose).then_some(Seat::Home);
    let free = Terms {
        chooser,
        link: link(attempt, None),
        x_ray: Some(false),
        hurries: attempt.place.day().is_some(),
        greeting: matches!(attempt.place, Place::Riddle(_)).then(|| say!("riddle-greeting")),
        ..Terms::free(mode)
    };
    match attempt.place {
        Place::Stage(stage) => Terms {
            room: Some(&Room::of(stage).key),
            knowledge: stage.knowledge(),
            decor: Some(stage.chapter().decor),
            greeting: Some(stage.tip()),
            ..free
        },
        _ if attempt.worth == 0 => free,
        _ => Terms { history: History::LastMove { may_undo: false }, aids: false, may_restart: false, ..free },
    }
}

fn follow(
    mut commands: Commands,
    mut notice: ResMut<Notice>,
    mut trying: ResMut<Trying>,
    coaching: ResMut<Coaching>,
    mut save: ResMut<Save>,
    record: Res<GameRecord>,
    aids: Res<Aids>,
) {
    let mut attempt = Attempt { seed: record.seed() as u32, ..trying.attempt.clone() };
    if attempt.winner().is_none() && aids.have_helped(&record) {
        attempt.note_help();
    }
    attempt.follow(record.game(), record.chosen_starter());
    coach(&attempt, coaching.into());
    if attempt == trying.attempt {
        return;
    }
    save.refresh();
    let traveller = save.travels.of(trying.animal);
    // Another window has finished that day.
    if traveller.has_had_first_try(attempt.place) {
        attempt.worth = 0;
    }
    if attempt.worth > 0 && traveller.attempt_at(attempt.place).is_some_and(|saved| saved.has_overtaken(&trying)) {
        notice.warn(say!("game-moved-on"));
        let reopen = go_to(attempt.place);
        return commands.queue(move |world: &mut World| reopen.apply(world));
    }
    if attempt.worth > 0 {
        save.play(LastPlayed::Journey, |save| save.travels.of_mut(trying.animal).enter(attempt.clone()));
    }
    trying.attempt = attempt;
}

fn first_or_second(
    mut ui: Ui,
    layout: Res<Layout>,
    turn: Res<TurnState>,
    commentary: Res<Commentary>,
    trying: Res<Trying>,
) {
    if *turn != TurnState::Choosing(Seat::Home) {
        return;
    }
    let prompt = match trying.place.stage() {
        Some(stage) if trying.round > 1 => say!("round-of", round = trying.round, rounds = stage.rounds()),
        _ => say!("choose-a-seat"),
    };
    seat_choice::ask(&mut ui, &layout, &commentary, None, prompt);
}

/// For a game that was lost before it began.
pub fn wrong_seat(attempt: &Attempt) -> Option<Phrase> {
    attempt.has_the_wrong_seat().then(|| seat_choice::right_seat(attempt.game().start()))
}

/// Writes one line on the strip under the mat.
pub fn on_strip(ui: &mut Ui, layout: &Layout, build: &dyn Fn(Fit) -> Element) {
    if let Some(strip) = layout.table.strip {
        ui.canvas("strip")
            .place(strip, &|fit| row![build(fit).pad(fit.pick([10.0, 6.0, 2.0]), 0.0).on_plate(11.0, SHADE)]);
    }
}
