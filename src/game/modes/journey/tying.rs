//! Before one table of bundles, the player ties each row into its bundles, biggest first.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::MODE;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, Coaching, GameRecord, in_mode};
use crate::game::modes::guide::{Guiding, Trying};
use crate::game::persistence::Save;
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer, outlines};
use crate::model::coach::{Bunch, Sketch};
use crate::model::sound::{Cue, Jingle};
use crate::model::strategy::Idea;
use crate::model::text::letter;

const SIZES: [usize; 3] = [4, 2, 1];

#[derive(Resource, Default)]
struct Tying {
    deal: u64,
    /// Those still to be tied, in order.
    to_tie: Vec<Bunch>,
}

impl Tying {
    /// `advice`, after what is left of the row in hand.
    fn prompt(&self, advice: Phrase) -> Announcement {
        let Some(next) = self.to_tie.first() else { return Announcement::Noted(say!("tying-done")) };
        let loose: usize = self.to_tie.iter().filter(|it| it.row == next.row).map(|it| it.objects.len()).sum();
        Announcement::Noted(Phrase::Sentences(vec![say!("tying-loose", row = letter(next.row), count = loose), advice]))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tying>()
        .add_systems(Update, hold_the_game.run_if(in_mode(MODE)).after(Guiding).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Mode, ask.run_if(in_mode(MODE)));
}

fn hold_the_game(
    mut tying: ResMut<Tying>,
    coaching: ResMut<Coaching>,
    trying: Res<Trying>,
    record: Res<GameRecord>,
    save: Res<Save>,
    mut news: MessageWriter<Announcement>,
) {
    if tying.deal != record.deals() {
        let is_new = trying.place.stage().is_some_and(|it| it.recipe().by_hand && !save.traveller().has_won(it));
        let is_plain = record.terms().x_ray == Some(false) && !trying.awaits_spectacles;
        let bundles = (is_new && is_plain && record.game().moves().is_empty())
            .then(|| Sketch::of(record.position(), Idea::Bundles));
        *tying = Tying { deal: record.deals(), to_tie: bundles.unwrap_or_default().bunches };
        news.write_batch((!tying.to_tie.is_empty()).then(|| tying.prompt(say!("tying-ask"))));
    }
    let holds = trying.awaits_spectacles || !tying.to_tie.is_empty();
    coaching.map_unchanged(|coaching| &mut coaching.is_on_hold).set_if_neq(holds);
}

fn tie(size: usize) -> Action {
    Action::new(move |world| {
        let mut tying = world.resource_mut::<Tying>();
        let Some(next) = tying.to_tie.first() else { return };
        let is_right = next.objects.len() == size;
        let advice = match size.cmp(&next.objects.len()) {
            Ordering::Equal => say!("tying-ask"),
            Ordering::Greater => say!("tying-too-big"),
            Ordering::Less => say!("tying-too-small"),
        };
        tying.to_tie.drain(..usize::from(is_right));
        let prompt = tying.prompt(advice);
        world.write_message(prompt);
        world.write_message(Cue::Jingle(if is_right { Jingle::Poke } else { Jingle::Refusal }));
    })
}

fn ask(mut ui: Ui, layout: Res<Layout>, piles: Piles, record: Res<GameRecord>, tying: Res<Tying>) {
    let Some(next) = tying.to_tie.first().filter(|_| tying.deal == record.deals()) else { return };
    let mut canvas = ui.canvas("tying");
    let table = &layout.table;
    let objects = outlines(&piles, &layout, &record, &|_| true);
    let mut sketch = Sketch::of(record.position(), Idea::Bundles);
    let tied = sketch.bunches.len() - tying.to_tie.len();
    sketch.bunches.truncate(tied);
    sketch.ribbons.retain(|&[_, later]| later < tied);
    canvas.sketch(&sketch, &objects, false);
    canvas.outline(table.rows.lanes[next.row].area, 14.0, 3.0, GOLD);
    let loose = &objects[next.row][next.objects.start..];
    loose.iter().for_each(|&object| canvas.dashed_ring(object));

    let buttons =
        SIZES.map(|size| Button::new(say!("tie-a-bundle", size = size), tie(size)).key(format!("tie-{size}")));
    canvas.step_focus_through(&buttons);
    let kind = record.objects();
    canvas.place_by_mat(table.answers(), |room| &mut room.take_height, &|_| {
        let cards = buttons.iter().zip(SIZES).map(|(button, size)| {
            let bundle =
                picture(14.0 * size as f32, 22.0, move |canvas, area| canvas.table_picture(area, &[size as u32], kind));
            button
                .clone()
                .holding(stack![bundle.grow(1.0), text(size, 16.0)].pad(0.0, 2.0))
                .grow(1.0 + size as f32 / 4.0)
        });
        row![cards].gap(GAP).grow(1.0)
    });
}
