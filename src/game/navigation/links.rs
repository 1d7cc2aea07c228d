//! Flags and links open a mode. So can another mode, without knowing it.

use bevy::ecs::system::SystemId;
use bevy::prelude::*;

use crate::model::options::Options;
use crate::model::text::{Locale, Phrase};

/// What the game was started with.
#[derive(Resource, Default)]
pub struct Launch {
    pub options: Options,
    /// What was wrong with the link, for the title to show.
    pub problem: Option<Phrase>,
    /// From `--lang` or `?lang=`. It holds for this visit, until the player picks another.
    pub language: Option<&'static Locale>,
    /// `None` is English.
    pub system_language: Option<&'static Locale>,
    /// The desktop has none.
    pub page: Option<WebPage>,
    /// Used unless the options give one.
    pub fresh_seed: u64,
}

#[derive(Default)]
pub struct WebPage {
    /// Without its parameters.
    pub address: String,
    pub is_framed: bool,
    /// On an iPhone or iPad it mutes the game, and the page cannot tell.
    pub has_silent_switch: bool,
    /// Safari throws away what a page stores inside another site's frame.
    pub may_lose_storage: bool,
}

impl Launch {
    /// What links start with: the build's setting, or else the page's own address. A frame's will not do: itch.io
    /// changes it with each upload, and redirects whoever opens it.
    pub fn address(&self) -> Option<&str> {
        built_in_address().or(self.page.as_ref().filter(|page| !page.is_framed).map(|page| &*page.address))
    }
}

fn built_in_address() -> Option<&'static str> {
    option_env!("NIM_NIGHT_ADDRESS")?.trim().split(['?', '#']).next().filter(|address| !address.is_empty())
}

#[derive(Resource, Default, Clone)]
struct Openers(Vec<SystemId<In<Options>, bool>>);

pub trait OpensLinks {
    /// `opener` says whether the link was for it. Openers are asked in the order in which they were added.
    fn open_links_with<M>(&mut self, opener: impl IntoSystem<In<Options>, bool, M> + 'static) -> &mut Self;
}

impl OpensLinks for App {
    fn open_links_with<M>(&mut self, opener: impl IntoSystem<In<Options>, bool, M> + 'static) -> &mut Self {
        let opener = self.world_mut().register_boxed_system(Box::new(IntoSystem::into_system(opener)));
        self.world_mut().resource_mut::<Openers>().0.push(opener);
        self
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Openers>().add_systems(Startup, follow_launch_link);
}

fn follow_launch_link(world: &mut World) {
    let options = world.resource::<Launch>().options.clone();
    follow_link(world, &options);
}

pub fn follow_link(world: &mut World, options: &Options) {
    for opener in world.resource::<Openers>().clone().0 {
        if world.run_system_with(opener, options.clone()).expect("an opener has its resources") {
            return;
        }
    }
}
