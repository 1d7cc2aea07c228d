//! One player at a time: their name and helping hand, and deleting them.

use bevy::prelude::*;

use super::players::NightDraft;
use super::wording::{face, key_of};
use crate::game::notice::Notice;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Family, Name, Night, Person, Who};

pub const NAMES: Screen = Screen::page("Names");

#[derive(Resource, Default)]
struct Editing {
    animal: Option<Animal>,
    /// As it was typed, for that player. It may be too long to keep.
    typed: Option<(Animal, String)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editing>().add_systems(OnExit(NAMES), stop_typing).add_screen(NAMES, names);
}

fn stop_typing(mut editing: ResMut<Editing>, mut notice: ResMut<Notice>, save: Res<Save>) {
    if let Some((animal, Err(cause))) = editing.typed.take().map(|(animal, typed)| (animal, Name::try_from(typed))) {
        notice.warn(say!("name-not-kept", cause = cause, name = save.family.name_of(Who::Person(animal))));
    }
}

fn change(animal: Animal, edit: impl Fn(&mut Person) + Send + Sync + 'static) -> Action {
    Action::save(move |save| edit(save.family.person_mut(animal)))
}

fn type_name(animal: Animal, typed: String) -> Action {
    let name = Name::try_from(typed.clone()).ok();
    let show = Action::edit(move |editing: &mut Editing| editing.typed = Some((animal, typed.clone())));
    name.into_iter().fold(show, |show, name| show.then(change(animal, move |person| person.name = name.clone())))
}

fn names(mut ui: Ui, save: Res<Save>, draft: Res<NightDraft>, editing: Res<Editing>) {
    let mut canvas = ui.canvas("names");
    let family = &save.family;
    let present = draft.night(family).present();
    let known = |animal: &Animal| present.contains(&Who::Person(*animal)) || family.person(*animal).is_some();
    let animals: Vec<Animal> = Animal::ALL.into_iter().filter(known).collect();
    let Some(animal) = editing.animal.filter(known).or(animals.first().copied()) else {
        return canvas.request(Action::back());
    };
    let person = family.person_or_new(animal);
    let typed = editing.typed.as_ref().filter(|(typed_for, _)| *typed_for == animal);
    let typed = typed.map_or(person.name.as_str(), |(_, typed)| typed).to_owned();
    let problem = Name::try_from(typed.clone()).err().map(|cause| say!("notice-illegal", cause = cause));

    canvas.page(say!("names"), &|fit| {
        let chip = |&other: &Animal| {
            let who = Who::Person(other);
            let choose = Action::edit(move |editing: &mut Editing| editing.animal = Some(other));
            let picture = face(family, who, Mood::Calm, fit.pick([54.0, 38.0, 38.0]));
            Button::new(family.name_of(who), Action::run(stop_typing).then(choose))
                .key(key_of(who))
                .choice(other == animal, picture)
        };
        let chips = grid(if fit.is_wide { 8 } else { 4 }, 4.0, animals.iter().map(chip).collect());
        let field = Field {
            key: "name",
            name: say!("name"),
            text: typed.clone(),
            on_change: Some(Box::new(move |typed| type_name(animal, typed))),
            on_enter: None,
        };
        let is_new = Button::new(say!("new-to-nim"), change(animal, |person| person.new_to_nim ^= true));
        let naming = stack![
            text(say!("name-optional", animal = animal.name()), 17.0).left().pad(3.0, 1.0).unspoken(),
            Element::from(field),
            stack![problem.clone().map(|problem| text(problem, 16.0).colour(PROBLEM).key("note"))].least_height(22.0),
            is_new.switch(person.new_to_nim),
        ];
        let gap = fit.pick([10.0, 4.0, 3.0]);
        let halves = [naming.at_start(), helping_hand(family, &person).gap(gap).at_start()];
        let halves =
            if fit.is_wide { row![halves.map(|half| half.grow(1.0))].gap(2.0 * GAP) } else { stack![halves].gap(gap) };
        let about = text(say!("helping-hand-about"), 16.0).colour(MINT).up_to(90.0);
        Page { body: stack![chips, halves, about].gap(gap).at_start().grow(1.0), action: done_button() }
    });
    problem.inspect(|problem| canvas.status(problem));
}

fn helping_hand(family: &Family, person: &Person) -> Element {
    let animal = person.animal;
    let hands = [(say!("hand-if-younger"), None), (say!("hand-always"), Some(true)), (say!("hand-never"), Some(false))]
        .map(|(name, hand)| (name.id().unwrap_or_default().to_owned(), name, hand));
    let hands =
        word_choices(hands, &person.helping_hand, |hand| change(animal, move |person| person.helping_hand = hand));
    let has_age = family.ages.iter().any(|group| group.contains(&animal));
    let who = Who::Person(animal);
    let is_playing =
        |night: &&Night| night.game_has_moves() && night.game.iter().any(|game| game.players.contains(&who));
    let drops_a_game = family.night_in_progress().filter(is_playing).map(|_| say!("delete-drops-the-game"));
    let delete = Question {
        text: Phrase::Sentences(
            [say!("ask-delete", name = family.name_of(who))].into_iter().chain(drops_a_game).collect(),
        ),
        yes: say!("yes-delete"),
        action: Action::edit(move |save: &mut Save| save.delete_player(animal)).then(NightDraft::forget(animal)),
    };
    let buttons = [
        Button::new(say!("ask-age-again"), Action::save(move |save| save.family.forget_age(animal))).enabled(has_age),
        Button::new(say!("delete"), delete.ask()).enabled(family.person(animal).is_some()),
    ];
    stack![
        section(say!("helping-hand"), line(hands)),
        text(say!("tokens-a-game", count = person.tokens), 16.0).colour(MINT).left().pad(3.0, 0.0),
        line(buttons.map(|button| button.labelled_at(18.0))).gap(GAP),
    ]
}
