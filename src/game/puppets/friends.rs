//! The hosts whom the player has beaten, peeping over the table on the title.

use bevy::prelude::*;

use super::casting::host;
use crate::game::art::{self, Mood};
use crate::game::navigation::Screen;
use crate::game::persistence::Save;
use crate::game::render::{Picture, Viewport, layer};
use crate::model::family::Player;
use crate::model::journey::Stage;
use crate::model::strategy::Level;

/// Its place along the edge.
#[derive(Component)]
pub(super) struct Friend(usize);

/// All but the one who is the host now.
pub fn friends(save: &Save) -> Vec<Player> {
    let traveller = save.traveller();
    let is_beaten = |level| Stage::all().any(|it| it.is_last() && it.chapter().host == level && traveller.has_won(it));
    Level::ALL.into_iter().filter(|&level| is_beaten(level) && level != host(save)).map(Player::Computer).collect()
}

pub(super) fn spawn(mut commands: Commands) {
    for nth in 0..Level::ALL.len() - 1 {
        commands.spawn((Friend(nth), Picture::new(art::COACH), Visibility::Hidden));
    }
}

pub(super) fn show(
    mut places: Query<(&Friend, &mut Picture, &mut Transform, &mut Visibility)>,
    screen: Res<State<Screen>>,
    viewport: Res<Viewport>,
    save: Res<Save>,
) {
    let friends = if **screen == Screen::TITLE { friends(&save) } else { Vec::new() };
    for (&Friend(nth), mut picture, mut transform, mut visibility) in &mut places {
        visibility.set_if_neq(if nth < friends.len() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(friend) = friends.get(nth) else { continue };
        let strip = viewport.title().friends;
        let side = strip.height() / 0.82;
        let step = ((strip.width() - side) / 3.0).min(side);
        *picture = Picture::new(art::face(friend, Mood::Happy));
        let at = viewport.to_world(strip.min + Vec2::new(step * nth as f32, 0.0) + side / 2.0);
        *transform = Transform::from_translation(at.extend(layer::BEHIND_TABLE + 0.5))
            .with_scale(Vec2::splat(side / picture.area.width()).extend(1.0));
    }
}
