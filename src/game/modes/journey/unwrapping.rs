//! A beaten host pushes a wrapped box across, and the player opens it.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::house::leave_table;
use super::{MODE, gifts};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{GameRecord, in_mode};
use crate::game::modes::guide::{Guiding, Trying};
use crate::game::narration::{self, Banter};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::table::{Ending, ShownDecor};
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::family::{Player, Seat};
use crate::model::journey::{Chapter, MOST_STARS, Present};
use crate::model::sound::{Clip, Cue, Jingle};

/// For a present that was left in its room.
const PRESENT: Screen = Screen::page("Present");

#[derive(Resource, Clone, Copy, Default)]
pub struct Unwrapping {
    chapter: usize,
    /// The deal whose result it stands for.
    deal: Option<u64>,
    /// Seconds since the lid came off.
    opened: Option<f32>,
}

impl Unwrapping {
    pub fn replaces_the_result(&self, record: &GameRecord) -> bool {
        self.deal == Some(record.deals()) && record.winner() == Some(Seat::Home)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unwrapping>()
        .add_systems(Update, (bring_out.run_if(in_mode(MODE)), follow).after(Guiding).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Result, at_the_table.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Cues, announce.run_if(in_mode(MODE)))
        .add_screen(PRESENT, page);
}

pub fn open_page(chapter: usize) -> Action {
    Action::edit(move |it: &mut Unwrapping| *it = Unwrapping { chapter, ..default() }).then(Action::open(PRESENT))
}

fn bring_out(mut unwrapping: ResMut<Unwrapping>, trying: Res<Trying>, record: Res<GameRecord>, save: Res<Save>) {
    let Some(stage) = trying.place.stage().filter(|stage| stage.is_last() && trying.stars() > 0 && !trying.goes_on())
    else {
        return;
    };
    if save.traveller().has_a_present_waiting(stage.chapter) {
        *unwrapping = Unwrapping { chapter: stage.chapter, deal: Some(record.deals()), opened: None };
    }
}

fn follow(
    mut unwrapping: ResMut<Unwrapping>,
    mut shown_decor: ResMut<ShownDecor>,
    screen: Res<State<Screen>>,
    save: Res<Save>,
    time: Res<Time>,
) {
    unwrapping.opened = unwrapping.opened.map(|age| age + time.delta_secs());
    if **screen == PRESENT {
        shown_decor.page = Some((PRESENT, save.settings.decor));
    }
}

fn open_it() -> Action {
    let open = Action::new(|world| {
        let mut unwrapping = world.resource_mut::<Unwrapping>();
        unwrapping.opened = Some(0.0);
        let chapter = &Chapter::all()[unwrapping.chapter];
        world.resource_mut::<Save>().change(|save| save.open_present(chapter));
    });
    open.then(Action::send(Cue::Effect(Clip::Rustle, 1.0))).then(Action::send(Cue::Jingle(Jingle::Present)))
}

impl Unwrapping {
    fn about(self) -> Phrase {
        let chapter = &Chapter::all()[self.chapter];
        let host = Player::Computer(chapter.host);
        match self.opened {
            None => host.named_in(say!("present-waits")),
            Some(_) => host.named_in(say!("present-opened", present = chapter.present.name())),
        }
    }

    fn button(self, canvas: &Canvas, onward: Button) -> Button {
        let button =
            if self.opened.is_some() { onward } else { Button::new(say!("open-it"), open_it()).icon(icon::GIFT) };
        // The Enter that took the last object, or opened the box, may come twice.
        let age = self.opened.unwrap_or(canvas.moments.turn_passed);
        Button { takes_enter: Some(!canvas.may_be_double_tap(age)), ..button.tone(Tone::Main) }
    }

    /// The box slides in from `giver` as `age` grows.
    fn element(self, player: Player, giver: Option<Vec2>, age: f32, fit: Fit) -> Element {
        let present = Chapter::all()[self.chapter].present;
        let scene = picture(80.0, fit.pick([110.0, 80.0, 56.0]), move |canvas, area| {
            let area = area.at_most(240.0, 240.0).square();
            let pushed = EaseFunction::CubicOut.sample_clamped(canvas.progress(age - 0.3, 1.1));
            let centre = giver.unwrap_or(area.center()).lerp(area.center(), pushed);
            let rocking = (24.0 * age).sin() * 3.0 * pushed * (1.0 - canvas.progress(age - 1.4, 0.8));
            let parcel = Rect::from_center_size(centre + Vec2::X * rocking, area.size() * (0.4 + 0.5 * pushed));
            let lifted = self.opened.map_or(0.0, |age| canvas.progress(age, 0.7));
            if self.opened.is_some() {
                canvas.drawing(area.inflate(0.35 * area.width() * lifted), art::PROPS.part("rays"));
                let size = area.size() * 0.8 * EaseFunction::BackOut.sample_clamped(lifted).max(0.0);
                reveal(
                    canvas,
                    Rect::from_center_size(area.center() + Vec2::Y * 0.08 * area.height(), size),
                    present,
                    &player,
                );
            }
            let paper = Color32::WHITE.gamma_multiply(1.0 - lifted * lifted);
            for (part, way) in [("box", Vec2::new(0.0, 0.5)), ("lid", Vec2::new(0.4, -0.9))] {
                canvas.part_in_place(parcel.moved(way * lifted * parcel.width()), art::PROPS.part(part), paper);
            }
        });
        let scene = match self.opened {
            None => Button::new(say!("scene-present"), open_it()).bare(scene),
            Some(_) => scene.captioned(self.about()).key("present"),
        };
        let name = text(present.name(), fit.pick([26.0, 22.0, 20.0])).colour(GOLD);
        let name = row![name.pad(12.0, 1.0).on_plate(12.0, SHADE)].hidden(self.opened.is_none());
        stack![scene.grow(1.0), name].grow(1.0)
    }
}

fn reveal(canvas: &mut Canvas, area: Rect, present: Present, player: &Player) {
    match present {
        Present::Hat(_) => {
            canvas.avatar(area.inflate(-0.12 * area.width()), player, Mood::Happy, seat_colour(Seat::Home))
        }
        Present::Objects(objects) => canvas.table_picture(area.inflate(0.1 * area.width()), &[1, 2, 3], objects),
        Present::Cloth(cloth) => {
            gifts::swatch(canvas, area, cloth);
            canvas.outline(area, 7.0, 2.0, CREAM);
        }
    }
}

fn at_the_table(
    mut ui: Ui,
    unwrapping: Res<Unwrapping>,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    trying: Res<Trying>,
    ending: Res<Ending>,
    mut banter: ResMut<Banter>,
) {
    if !ending.shown || !unwrapping.replaces_the_result(&record) {
        return;
    }
    let mut canvas = ui.canvas("present");
    let table = &layout.table;
    let age = canvas.moments.result_shown;
    let giver = table.far_side.map(|side| side.figure.edge);
    banter.is_held_back = false;
    narration::result(&record).into_iter().flatten().chain([unwrapping.about()]).for_each(|line| canvas.aloud(line));
    canvas.confetti(table.mat, unwrapping.opened.unwrap_or(age));
    canvas.place(table.mat.inflate(-10.0), &|fit| {
        let earned = stars(trying.stars(), MOST_STARS, fit.pick([34.0, 26.0, 20.0]));
        let earned = earned
            .captioned(Phrase::Sentences(vec![say!("journey-stars", stars = trying.stars()), unwrapping.about()]));
        stack![earned.key("goal"), unwrapping.element(record.player(Seat::Home).clone(), giver, age, fit)].grow(1.0)
    });
    let button = unwrapping.button(&canvas, Button::new(say!("onward"), leave_table()).icon(icon::PLAY));
    canvas.place_by_mat(table.answers(), |room| &mut room.take_height, &|_| button.clone().labelled_at(24.0).grow(1.0));
}

/// The status line is written after the result.
fn announce(mut ui: Ui, unwrapping: Res<Unwrapping>, record: Res<GameRecord>, ending: Res<Ending>) {
    if ending.shown && unwrapping.replaces_the_result(&record) {
        ui.canvas("cues").also_announce(&unwrapping.about());
    }
}

fn page(mut ui: Ui, unwrapping: Res<Unwrapping>, save: Res<Save>) {
    let mut canvas = ui.canvas("present");
    let age = canvas.moments.screen_opened;
    let button = unwrapping.button(&canvas, Button::new(say!("done"), Action::back()).icon(icon::CHECK));
    canvas.aloud(unwrapping.about());
    canvas.page(say!("scene-present"), &|fit| Page {
        body: unwrapping.element(Player::You(save.settings.player), None, age, fit),
        action: main_button(button.clone()),
    });
    canvas.status(&unwrapping.about());
}
