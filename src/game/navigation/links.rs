//! Flags and links open a mode. So can another mode, without knowing it.

use bevy::ecs::system::SystemId;
use bevy::prelude::*;
use serde::Deserialize;

use super::Screen;
use crate::model::options::{LinkParameters, Options};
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
    /// `NIM_NIGHT_ADDRESS`, as it was set for the build.
    pub own_address: String,
    /// The desktop has none.
    pub page: Option<WebPage>,
    /// Used unless the options give one.
    pub fresh_seed: u64,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct WebPage {
    /// Without its parameters.
    pub address: String,
    /// On an iPhone or iPad it mutes the game, and the page cannot tell.
    pub has_silent_switch: bool,
    pub container: Container,
}

/// What holds the page, which decides how long its save lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Container {
    /// A tab whose storage an installed copy would share.
    #[default]
    Tab,
    /// Safari clears it after seven days away, and shares nothing with a copy on the home screen.
    SafariTab,
    SafariHomeScreen,
    /// Installed by any other browser.
    App,
    /// A frame in a page of the same origin.
    OwnFrame,
    /// Another site's. On itch.io every game there can read the save.
    ForeignFrame,
    /// The same in Safari or Brave, which throw the save away.
    ForgetfulFrame,
}

impl Container {
    fn is_foreign(self) -> bool {
        matches!(self, Self::ForeignFrame | Self::ForgetfulFrame)
    }
}

impl Launch {
    /// `None` on the desktop.
    pub fn container(&self) -> Option<Container> {
        self.page.as_ref().map(|page| page.container)
    }

    /// What links start with: the build's setting, or else the page's own address. A frame's will not do: itch.io
    /// changes it with each upload, and redirects whoever opens it.
    pub fn address(&self) -> Option<&str> {
        let is_framed = |page: &&WebPage| page.container.is_foreign() || page.container == Container::OwnFrame;
        self.built_in_address().or(self.page.as_ref().filter(|page| !is_framed(page)).map(|page| &*page.address))
    }

    /// Where a player in another site's frame could take their save.
    pub fn address_to_move_to(&self) -> Option<&str> {
        self.built_in_address().filter(|_| self.container().is_some_and(Container::is_foreign))
    }

    fn built_in_address(&self) -> Option<&str> {
        self.own_address.trim().split(['?', '#']).next().filter(|address| !address.is_empty())
    }
}

/// What brings a screen other than the table back after a reload.
#[derive(Resource, Default)]
pub struct ScreenLink(pub Screen, pub LinkParameters);

impl ScreenLink {
    pub fn of(&self, screen: Screen) -> LinkParameters {
        if self.0 == screen { self.1.clone() } else { Vec::new() }
    }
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
    app.init_resource::<Openers>().init_resource::<ScreenLink>().add_systems(Startup, follow_launch_link);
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
