//! Choosing among what the hosts have given.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::frame::FrameSet;
use crate::game::notice::{Notice, NoticeKind};
use crate::game::persistence::Save;
use crate::game::table::ShownDecor;
use crate::game::ui::prelude::*;
use crate::model::decor::{Cloth, Decor, DishKind, Hat, Metal};
use crate::model::family::Player;
use crate::model::journey::{Chapter, Present};
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::model::preferences::Preferences;
use crate::model::save::Document;

pub const GIFTS: Screen = Screen::page("Gifts");

pub(super) fn plugin(app: &mut App) {
    let lay_cloth =
        |mut shown_decor: ResMut<ShownDecor>, save: Res<Save>| shown_decor.page = Some((GIFTS, save.settings.decor));
    app.init_resource::<GiftTab>()
        .add_systems(OnEnter(GIFTS), lay_cloth)
        .add_systems(Update, lay_cloth.run_if(in_state(GIFTS)).in_set(FrameSet::Follow))
        .add_screen(GIFTS, gifts);
}

/// One thing that can be chosen.
struct Gift {
    key: String,
    name: Phrase,
    /// The chapter that it is still to be won in.
    giver: Option<&'static Chapter>,
    is_chosen: bool,
    choose: Action,
    draw: Box<dyn Fn(&mut Canvas, Rect)>,
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
enum GiftTab {
    #[default]
    Presents,
    Table,
}

fn gifts(mut ui: Ui, save: Res<Save>, tab: Res<GiftTab>) {
    ui.canvas("gifts").page(say!("gifts"), &|fit| {
        let names = [(say!("presents"), GiftTab::Presents), (say!("the-table"), GiftTab::Table)];
        let tabs = tabs(names, &tab, |tab| Action::edit(move |open: &mut GiftTab| *open = tab));
        let gap = fit.pick([12.0, 6.0, 3.0]);
        let shelves = match *tab {
            GiftTab::Presents => {
                stack![
                    shelf(say!("hats"), hats(&save), 6, fit).up_to(if fit.is_wide { 150.0 } else { 250.0 }),
                    shelf(say!("playthings"), playthings(&save), 4, fit).up_to(110.0)
                ]
            }
            GiftTab::Table => {
                let cloths = Cloth::ALL.map(|kind| look(&save, kind, |decor| &mut decor.cloth, swatch)).into();
                let dishes = DishKind::ALL.map(|kind| look(&save, kind, |decor| &mut decor.dish, dish)).into();
                let coins = Metal::ALL.map(|kind| look(&save, kind, |decor| &mut decor.coin, coin)).into();
                let [dishes, coins] = [shelf(say!("dishes"), dishes, 3, fit), shelf(say!("metals"), coins, 4, fit)];
                let others = if fit.is_wide { row![dishes.grow(3.0), coins.grow(4.0)] } else { stack![dishes, coins] };
                stack![
                    shelf(say!("cloths"), cloths, if fit.is_wide && !fit.is_tight() { 12 } else { 6 }, fit),
                    others.gap(gap)
                ]
            }
        };
        Page { body: stack![tabs, shelves.gap(gap).grow(1.0)].gap(gap).grow(1.0), action: done_button() }
    });
}

fn giver(present: Present, opened: &[Present]) -> Option<&'static Chapter> {
    Chapter::all().iter().find(|chapter| chapter.present == present && !opened.contains(&present))
}

/// A hat belongs to whoever won it.
fn hats(save: &Save) -> Vec<Gift> {
    let traveller = save.traveller();
    let (animal, opened) = (traveller.animal, traveller.presents().collect::<Vec<_>>());
    let gift = |hat: Option<Hat>| Gift {
        key: hat.map_or("no-hat".to_owned(), |hat| format!("{hat:?}").to_lowercase()),
        name: hat.map_or(say!("no-hat"), |hat| Present::Hat(hat).name()),
        giver: hat.and_then(|hat| giver(Present::Hat(hat), &opened)),
        is_chosen: hat == traveller.hat,
        choose: Action::save(move |save: &mut Document| save.travels.of_mut(animal).hat = hat),
        draw: Box::new(move |canvas, area| {
            let face = area.square().inflate(-0.1 * area.square().width()).moved(Vec2::Y * 0.12 * area.height());
            canvas.drawing(face, art::face(&Player::You(animal), Mood::Calm));
            hat.into_iter().for_each(|hat| {
                canvas.drawing(face.moved(Vec2::NEG_Y * art::HAT_RISES * face.height()), art::hat(hat))
            });
        }),
    };
    let given =
        Chapter::all().iter().filter_map(|it| if let Present::Hat(hat) = it.present { Some(Some(hat)) } else { None });
    [None].into_iter().chain(given).map(gift).collect()
}

fn playthings(save: &Save) -> Vec<Gift> {
    let opened = save.travels.presents();
    let gift = |objects: Option<Objects>| Gift {
        key: objects.map_or("own-things", Choice::key).to_owned(),
        name: objects.map_or(say!("rooms-own-things"), |objects| Present::Objects(objects).name()),
        giver: objects.and_then(|objects| giver(Present::Objects(objects), &opened)),
        is_chosen: objects == save.settings.plaything,
        choose: Action::change_settings(move |settings| settings.plaything = objects),
        draw: Box::new(move |canvas, area| match objects {
            Some(objects) => canvas.object(area, objects, 0),
            None => canvas.drawing(area, art::HOUSE),
        }),
    };
    let given = Chapter::all()
        .iter()
        .filter_map(|it| if let Present::Objects(kind) = it.present { Some(Some(kind)) } else { None });
    [None].into_iter().chain(given).map(gift).collect()
}

/// One kind of one `part` of the decor. A room's own look is given with its host's table, and a present once opened.
fn look<T: Copy + std::fmt::Debug + PartialEq + Send + Sync + 'static>(
    save: &Save,
    kind: T,
    part: fn(&mut Decor) -> &mut T,
    draw: fn(&mut Canvas, Rect, T),
) -> Gift {
    let has = |mut decor: Decor| *part(&mut decor) == kind;
    let is_it = |present| matches!(present, Present::Cloth(cloth) if has(Decor { cloth, ..default() }));
    let is_chosen = has(save.settings.decor);
    let is_given =
        is_chosen || save.travels.gifts().into_iter().any(has) || save.travels.presents().into_iter().any(is_it);
    let key = format!("{kind:?}").to_lowercase();
    Gift {
        name: say!("decor-name", kind = key.as_str()),
        key,
        giver: Chapter::all().iter().find(|chapter| !is_given && (has(chapter.decor) || is_it(chapter.present))),
        is_chosen,
        choose: Action::change_settings(move |settings: &mut Preferences| *part(&mut settings.decor) = kind),
        draw: Box::new(move |canvas, area| draw(canvas, area, kind)),
    }
}

fn shelf(heading: Phrase, gifts: Vec<Gift>, columns: usize, fit: Fit) -> Element {
    let chosen = gifts.iter().find(|gift| gift.is_chosen).map_or("".into(), |gift| gift.name.clone());
    let card = |Gift { key, name, giver, is_chosen, choose, draw }: Gift| {
        let face = picture(36.0, fit.pick([62.0, 48.0, 40.0]), move |canvas, area| {
            draw(canvas, area.inflate(-4.0));
            if giver.is_some() {
                canvas.plate(area, 11.0, canvas.deep_felt().gamma_multiply(0.8));
                canvas.tinted(area.at_most(22.0, 22.0), icon::LOCK, CREAM);
            }
        });
        let description = giver.map(|chapter| say!("gift-from", chapter = chapter.title()));
        let press = match description.clone() {
            Some(how) => Action::edit(move |notice: &mut Notice| notice.show(NoticeKind::Locked, how.clone())),
            None => choose,
        };
        let button = Button::new(name, press).key(format!("gift-{key}")).enabled(giver.is_none());
        Button { says_why_not: description.is_some(), description, ..button }.choice(is_chosen, face)
    };
    let columns = if fit.is_wide || columns < 6 { columns } else { 3 + usize::from(gifts.len() > 6) };
    section(heading.with("choice", chosen), grid(columns, CARD_GAP, gifts.into_iter().map(card).collect()))
}

pub fn swatch(canvas: &mut Canvas, area: Rect, cloth: Cloth) {
    canvas.plate(area, 7.0, felt(cloth, 1.3));
    let Rect { min, max } = area.inflate(-4.0);
    canvas.stitch(&[min, min.with_x(max.x), max, max.with_x(min.x), min], 1.2, CREAM.gamma_multiply(0.5));
    if cloth.has_stars() {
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
