//! Says once that this browser may throw the save away, and offers the best way to keep it.

use bevy::prelude::*;

use super::home_screen::{HOME_SCREEN, paste_button};
use super::title::HostsTip;
use crate::game::frame::FrameSet;
use crate::game::gameplay::GameRecord;
use crate::game::modes::moving::offer_to_move;
use crate::game::navigation::{Container, Launch, Navigator, screen_is_changing};
use crate::game::persistence::{FileRequest, Save, StorageNotPromised};
use crate::game::ui::prelude::*;
use crate::model::preferences::Offer;

#[derive(Resource, Default)]
struct IsNotPromised(bool);

pub(super) fn plugin(app: &mut App) {
    // Between two things, so that it covers neither a move nor a result.
    let is_dealt = |record: Res<GameRecord>, mut before: Local<u64>| {
        std::mem::replace(&mut *before, record.deals()) != record.deals()
    };
    let is_a_pause = screen_is_changing.or_eager(is_dealt).or_eager(in_state(Screen::TITLE));
    let hear = (|mut is_not_promised: ResMut<IsNotPromised>| is_not_promised.0 = true)
        .run_if(on_message::<StorageNotPromised>);
    app.init_resource::<IsNotPromised>()
        .add_systems(Update, (hear, warn.run_if(is_a_pause)).chain().in_set(FrameSet::Follow));
}

fn warn(world: &mut World) {
    let launch = world.resource::<Launch>();
    let can_move = launch.address_to_move_to().is_some();
    let Some(container) = launch.container() else { return };
    let is_not_promised = world.resource::<IsNotPromised>().0;
    let screen = world.resource::<Navigator>().current();
    let is_title = screen == Screen::TITLE;
    let mut save = world.resource_mut::<Save>();
    // A question that is open already, such as an import's, comes first.
    if !is_title && screen != Screen::TABLE {
        return;
    }
    let suggest = |icon, text, yes| Suggestion { icon, text, yes, otherwise: None }.make();
    let action = match (container, save.is_worth_keeping()) {
        (Container::ForgetfulFrame, true) if can_move => {
            offer_to_move(Offer::MoveForStorage, say!("storage-at-risk"), None)
        }
        (Container::ForgetfulFrame, true) if !save.settings.knows_storage_risk => {
            save.change_settings(|settings| settings.knows_storage_risk = true);
            let text = Phrase::Sentences(vec![say!("storage-at-risk"), say!("export-to-keep")]);
            suggest(icon::WARNING, text, Button::new(say!("export"), Action::send(FileRequest::Export)))
        }
        (Container::SafariTab, true) if is_not_promised && save.makes_offer(Offer::HomeScreen) => {
            let how = Button::new(say!("show-me-how"), Action::open(HOME_SCREEN));
            suggest(icon::HOME, say!("home-screen-offer"), how)
        }
        // Here the save comes along by itself, and is cleared only when the disk is full. A line is enough.
        (Container::Tab, true) if is_not_promised && is_title && save.makes_offer(Offer::HomeScreen) => {
            Action::edit(|tip: &mut HostsTip| tip.0 = Some(say!("home-screen-advice")))
        }
        (Container::SafariHomeScreen, false) if is_title && save.makes_offer(Offer::Paste) => {
            suggest(icon::HOME, say!("paste-offer"), paste_button())
        }
        _ => return,
    };
    action.apply(world);
}
