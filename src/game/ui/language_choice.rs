//! Which language is shown: the one just picked, or else the link's, the save's or the system's.

use std::task::Poll;

use bevy::prelude::*;

use super::Language;
use crate::game::frame::FrameSet;
use crate::game::navigation::Launch;
use crate::game::notice::Notice;
use crate::game::persistence::Save;
use crate::model::text::{Locale, say};

#[derive(Resource)]
pub struct LanguageChoice {
    /// It is saved only once it has arrived.
    pub picked: Option<&'static Locale>,
    /// Asked in each frame until it is ready. `None` is a failure, and asking again tries again.
    pub fetch: fn(&'static Locale) -> Poll<Option<Language>>,
    /// The last that was shown, or that failed.
    tried: &'static Locale,
}

pub fn built_in(locale: &'static Locale) -> Poll<Option<Language>> {
    Poll::Ready(locale.built_in.and_then(|(_, font)| Language::new(locale.catalogue(), font.into())))
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LanguageChoice { picked: None, fetch: built_in, tried: Locale::english() })
        .add_systems(Update, follow_choice.in_set(FrameSet::Follow));
}

fn follow_choice(
    mut choice: ResMut<LanguageChoice>,
    mut language: ResMut<Language>,
    mut launch: ResMut<Launch>,
    mut save: ResMut<Save>,
    mut notice: ResMut<Notice>,
) {
    let system = launch.system_language.unwrap_or(Locale::english());
    let saved = || Locale::closest_to(save.settings.language.as_deref()?);
    let wanted = choice.picked.or(launch.language).or_else(saved).unwrap_or(system);
    if wanted == choice.tried && choice.picked.is_none() {
        return;
    }
    let Poll::Ready(arrival) = (choice.fetch)(wanted) else { return };
    let was_picked = choice.picked.take().is_some();
    if arrival.is_some() || !was_picked {
        choice.tried = wanted;
    }
    let Some(arrival) = arrival else { return notice.warn(say!("language-failed", language = wanted.name)) };
    *language = arrival;
    if was_picked {
        launch.language = None;
        notice.text.take_if(|text| text.id() == Some("language-failed"));
        // Picking the system's language is the way back to following the system.
        save.change_settings(|settings| settings.language = (wanted != system).then(|| wanted.tag.to_owned()));
    }
}
