//! ShownDecor the table with what the chapters have given.

use std::fmt::Debug;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::frame::FrameSet;
use crate::game::notice::{Notice, NoticeKind};
use crate::game::persistence::Save;
use crate::game::table::ShownDecor;
use crate::game::ui::prelude::*;
use crate::model::decor::{Cloth, Decor, DishKind, Metal};
use crate::model::journey::Chapter;
use crate::model::objects::Objects;

pub const GIFTS: Screen = Screen::page("Gifts");

pub(super) fn plugin(app: &mut App) {
    let lay_cloth =
        |mut shown_decor: ResMut<ShownDecor>, save: Res<Save>| shown_decor.page = Some((GIFTS, save.settings.decor));
    app.add_systems(OnEnter(GIFTS), lay_cloth)
        .add_systems(Update, lay_cloth.run_if(in_state(GIFTS)).in_set(FrameSet::Follow))
        .add_screen(GIFTS, gifts);
}

fn gifts(mut ui: Ui, save: Res<Save>) {
    ui.canvas("gifts").page(say!("gifts"), &|fit| {
        let cloths = shelf(say!("cloths"), &Cloth::ALL, |decor| &mut decor.cloth, swatch, &save, fit);
        let dishes = shelf(say!("dishes"), &DishKind::ALL, |decor| &mut decor.dish, dish, &save, fit);
        let coins = shelf(say!("metals"), &Metal::ALL, |decor| &mut decor.coin, coin, &save, fit);
        let gap = fit.pick([12.0, 6.0, 3.0]);
        let others = if fit.is_wide { row![dishes.grow(3.0), coins.grow(4.0)] } else { stack![dishes, coins] };
        let about = text(say!("gifts-about"), 17.0).colour(MINT);
        Page { body: stack![about, cloths, others.gap(gap)].gap(gap), action: done_button() }
    });
}

/// A card for each kind of one `part` of the decor.
fn shelf<T: Copy + Debug + PartialEq + Send + Sync + 'static>(
    heading: Phrase,
    kinds: &[T],
    part: fn(&mut Decor) -> &mut T,
    draw: fn(&mut Canvas, Rect, T),
    save: &Save,
    fit: Fit,
) -> Element {
    let of = |mut decor: Decor| *part(&mut decor);
    let gifts = save.travels.gifts();
    let key = |kind: T| format!("{kind:?}").to_lowercase();
    let chosen = of(save.settings.decor);
    let card = |&kind: &T| {
        let is_given = kind == chosen || gifts.iter().any(|&gift| of(gift) == kind);
        let giver = Chapter::all().iter().find(|chapter| !is_given && of(chapter.decor) == kind);
        let face = picture(36.0, fit.pick([62.0, 48.0, 40.0]), move |canvas, area| {
            draw(canvas, area.inflate(-4.0), kind);
            if !is_given {
                canvas.plate(area, 11.0, canvas.deep_felt().gamma_multiply(0.6));
                canvas.tinted(area.at_most(22.0, 22.0), icon::LOCK, CREAM);
            }
        });
        let description = giver.map(|chapter| say!("gift-from", chapter = chapter.title()));
        let press = match description.clone() {
            Some(how) => Action::edit(move |notice: &mut Notice| notice.show(NoticeKind::Locked, how.clone())),
            None => Action::change_settings(move |settings| *part(&mut settings.decor) = kind),
        };
        let button = Button::new(say!("decor-name", kind = key(kind)), press).key(format!("gift-{}", key(kind)));
        Button { says_why_not: description.is_some(), description, ..button.enabled(is_given) }
            .choice(kind == chosen, face)
    };
    let columns = if fit.is_wide { kinds.len() } else { 4 };
    let heading = heading.with("choice", say!("decor-name", kind = key(chosen)));
    section(heading, grid(columns, CARD_GAP, kinds.iter().map(card).collect()))
}

fn swatch(canvas: &mut Canvas, area: Rect, cloth: Cloth) {
    canvas.plate(area, 7.0, felt(cloth, 1.3));
    let Rect { min, max } = area.inflate(-4.0);
    canvas.stitch(&[min, min.with_x(max.x), max, max.with_x(min.x), min], 1.2, CREAM.gamma_multiply(0.5));
    if cloth == Cloth::Starry {
        canvas.tinted(area.at_most(14.0, 14.0), icon::STAR, CREAM);
    }
}

fn dish(canvas: &mut Canvas, area: Rect, dish_kind: DishKind) {
    let [rim, bowl, ring] = match dish_kind {
        DishKind::Wood => [[0xCC, 0x94, 0x59], [0x7A, 0x4A, 0x26], [0x68, 0x3D, 0x1E]],
        DishKind::China => [[0xF7, 0xF5, 0xED], [0xC7, 0xD4, 0xE6], [0x29, 0x4D, 0xA8]],
        DishKind::Slate => [[0x70, 0x78, 0x85], [0x36, 0x3B, 0x45], [0x2B, 0x2F, 0x38]],
    }
    .map(|[red, green, blue]| Color32::from_rgb(red, green, blue));
    let (area, side) = (area.square(), area.square().width());
    canvas.plate(area, side, rim);
    canvas.plate(area.inflate(-0.09 * side), side, bowl);
    canvas.outline(area.inflate(-0.16 * side), side, 1.5, ring);
}

fn coin(canvas: &mut Canvas, area: Rect, metal: Metal) {
    let shown = std::mem::replace(&mut canvas.decor.coin, metal);
    canvas.object(area, Objects::Coins, 0);
    canvas.decor.coin = shown;
}
