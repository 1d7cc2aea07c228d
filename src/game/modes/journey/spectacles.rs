//! Moss hands over the spectacles. The player puts them on, and the coins slide into their bundles.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::MODE;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{AidIntent, Announcement, Intents, Referee, Terms, in_mode};
use crate::game::modes::guide::{Guiding, Trying};
use crate::game::persistence::{Save, Settings};
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::journey::Tool;
use crate::model::sound::{Cue, Jingle};

/// In seconds after the press: they have reached the player's nose, the glass has cleared and the coins move, the
/// bundles have formed in slow motion, and the glitter is gone.
const NEAR: f32 = 0.8;
const ON: f32 = 1.4;
const SEEN: f32 = 1.9;
const OVER: f32 = 3.6;
const GLASS: Color32 = Color32::from_rgb(0x8F, 0xE3, 0xFF);

/// Seconds since they were picked up.
#[derive(Resource, Default)]
struct PuttingOn(Option<f32>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PuttingOn>()
        .add_systems(Update, put_on.run_if(in_mode(MODE)).after(Guiding).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Mode, offer.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Cues, look_through.run_if(in_mode(MODE)));
}

fn put_on(
    mut putting_on: ResMut<PuttingOn>,
    mut trying: ResMut<Trying>,
    mut referee: Referee,
    mut intents: ResMut<Intents>,
    mut save: ResMut<Save>,
    mut cues: MessageWriter<Cue>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut deal: Local<u64>,
) {
    // A restart, or another table, begins with them on the cloth again.
    if std::mem::replace(&mut *deal, referee.record().deals()) != referee.record().deals() {
        putting_on.0 = None;
    }
    let Some(before) = putting_on.0 else { return };
    let age = before + time.delta_secs() * if settings.reduced_motion { 4.0 } else { 1.0 };
    putting_on.0 = Some(age).filter(|&age| age < OVER);
    if age >= ON && std::mem::take(&mut trying.awaits_spectacles) {
        let animal = save.settings.player;
        save.change(|save| _ = save.travels.of_mut(animal).tools.insert(Tool::XRay));
        let mut terms = Terms { x_ray: Some(true), keeps_the_secret: false, ..referee.record().terms().clone() };
        terms.tools.push(Tool::XRay);
        referee.hand_over(terms);
        intents.push(AidIntent::XRay);
        cues.write(Cue::Jingle(Jingle::Spectacles));
    } else if before < SEEN && age >= SEEN && referee.record().game().moves().is_empty() {
        referee.announce(Announcement::Noted(say!("spectacles-on")));
    }
    referee.coaching.bypass_change_detection().is_in_slow_motion =
        (ON..SEEN).contains(&age) && !settings.reduced_motion;
}

/// Where they lie on the cloth.
fn resting_place(layout: &Layout) -> Rect {
    layout.table.mat.inflate(-10.0).at_most(260.0, 150.0)
}

fn offer(mut ui: Ui, layout: Res<Layout>, trying: Res<Trying>, putting_on: Res<PuttingOn>) {
    if !trying.awaits_spectacles || putting_on.0.is_some() {
        return;
    }
    let mut canvas = ui.canvas("spectacles");
    let table = &layout.table;
    let age = canvas.moments.dealt - 1.0;
    let pushed = EaseFunction::CubicOut.sample_clamped(canvas.progress(age, 1.4));
    let rest = resting_place(&layout);
    let from = table.far_side.map_or(rest.center(), |side| side.speaking.mouth());
    let area = Rect::from_center_size(from.lerp(rest.center(), pushed), rest.size() * (0.3 + 0.7 * pushed));
    canvas.plate(table.mat, 16.0, Color32::from_black_alpha((120.0 * pushed) as u8));
    canvas.tinted(area.inflate(0.4 * area.height()), art::PROPS.part("rays"), Color32::WHITE.gamma_multiply(pushed));
    canvas.drawing(area, art::PROPS.part("spectacles"));

    let action = Action::edit(|putting_on: &mut PuttingOn| putting_on.0 = Some(0.0));
    let button = Button { takes_enter: Some(true), ..Button::new(say!("put-them-on"), action.clone()) };
    canvas.place_by_mat(table.answers(), |room| &mut room.take_height, &|_| {
        main_button(button.clone().icon(icon::X_RAY)).grow(1.0)
    });
    canvas.area_button(rest, &Button::new(say!("scene-spectacles"), action));
}

fn look_through(mut ui: Ui, layout: Res<Layout>, piles: Piles, putting_on: Res<PuttingOn>) {
    let Some(age) = putting_on.0 else { return };
    let mut canvas = ui.canvas("cues");
    canvas.keep_awake();
    if canvas.reduced_motion {
        return;
    }
    let part = |from: f32, seconds: f32| ((age - from) / seconds).clamp(0.0, 1.0);
    let window = canvas.viewport.rect();
    // They come towards the eye until the rims are out of sight, and the glass then clears.
    let near = EaseFunction::CubicIn.sample_clamped(part(0.0, NEAR + 0.2));
    let rest = resting_place(&layout);
    let rims = Rect::from_center_size(rest.center(), rest.size() * (1.0 + 7.0 * near));
    canvas.plate(window, 0.0, GLASS.gamma_multiply(0.2 * part(NEAR - 0.3, 0.3) * (1.0 - part(NEAR, 0.7))));
    canvas.magnified(
        rims,
        rest,
        art::PROPS.part("spectacles"),
        Color32::WHITE.gamma_multiply(1.0 - part(NEAR - 0.1, 0.3)),
    );
    for (nth, place) in piles.places().into_iter().enumerate() {
        let twinkle = (std::f32::consts::PI * part(ON + 0.5 + 0.07 * (nth % 16) as f32, 0.7)).sin().max(0.0);
        let corner = place.target.center() + 0.3 * place.target.size() * Vec2::new(1.0, -1.0);
        let full = Rect::from_center_size(corner, Vec2::splat(44.0));
        canvas.magnified(
            Rect::from_center_size(corner, full.size() * twinkle),
            full,
            art::PROPS.part("sparkle"),
            CREAM,
        );
    }
}
