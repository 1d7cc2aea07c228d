//! What a control does. Screens only read: a press is queued, and takes effect as the next frame begins.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemState;
use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::gameplay::{Intent, Intents};
use crate::game::navigation::{Navigator, Screen, follow_link};
use crate::game::persistence::Save;
use crate::model::options::Options;
use crate::model::preferences::Preferences;
use crate::model::save::Document;
use crate::model::sound::Cue;

#[derive(Clone)]
pub struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

#[derive(Resource, Default)]
pub struct Presses(pub(super) Vec<Action>);

impl Presses {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Action {
    pub fn new(effect: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(effect))
    }

    /// Calls a function with a system's parameters. Making a real system of each would add to the download.
    pub fn run<M, F: SystemParamFunction<M, In = (), Out = (), Param: 'static> + Clone>(function: F) -> Self {
        Self::new(move |world| {
            let mut state = SystemState::<F::Param>::new(world);
            function.clone().run((), state.get_mut(world).expect("an action has its resources"));
            state.apply(world);
        })
    }

    pub fn edit<R: Resource<Mutability = Mutable>>(edit: impl Fn(&mut R) + Send + Sync + 'static) -> Self {
        Self::new(move |world| edit(&mut world.resource_mut::<R>()))
    }

    pub fn send<M: Message + Clone>(message: M) -> Self {
        Self::new(move |world| _ = world.write_message(message.clone()))
    }

    pub fn open(screen: Screen) -> Self {
        Self::edit(move |navigator: &mut Navigator| navigator.open(screen))
    }

    pub fn show(screen: Screen) -> Self {
        Self::edit(move |navigator: &mut Navigator| navigator.show(screen))
    }

    pub fn back() -> Self {
        Self::edit(Navigator::back)
    }

    pub fn follow_link(options: Options) -> Self {
        Self::new(move |world| follow_link(world, &options))
    }

    pub fn intend(intent: impl Into<Intent>) -> Self {
        let intent: Intent = intent.into();
        Self::edit(move |intents: &mut Intents| intents.push(intent))
    }

    pub fn save(change: impl Fn(&mut Document) + Send + Sync + 'static) -> Self {
        Self::edit(move |save: &mut Save| save.change(&change))
    }

    pub fn change_settings(change: impl Fn(&mut Preferences) + Send + Sync + 'static) -> Self {
        Self::edit(move |save: &mut Save| save.change_settings(&change))
    }

    pub fn then(self, next: Self) -> Self {
        Self::new(move |world| [&self, &next].into_iter().for_each(|action| action.apply(world)))
    }

    pub fn apply(&self, world: &mut World) {
        self.0(world);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>().add_systems(Update, apply_presses.in_set(FrameSet::Act));
}

fn apply_presses(world: &mut World) {
    for action in std::mem::take(&mut world.resource_mut::<Presses>().0) {
        // A screen reader's press comes from no key or pointer.
        world.write_message(Cue::Input);
        action.apply(world);
    }
}
