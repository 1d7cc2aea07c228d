//! Who won and why, on the empty mat. The one gold button lies where Take was.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::gameplay::{GameRecord, TurnState};
use crate::game::narration;
use crate::game::render::Drawing;
use crate::game::table::Ending;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::model::objects::Objects;
use crate::model::text::about_move;
use crate::rules::{Move, Position};

/// What a mode adds to the result.
#[derive(Default)]
pub struct ResultOffers {
    /// The gold one first.
    pub buttons: Vec<Button>,
    /// About the gold button.
    pub footnote: Option<Phrase>,
    pub has_stars: bool,
    /// In place of the winner's face.
    pub prize: Option<Drawing>,
    /// Likewise, but it never gives way.
    pub score: Option<Box<dyn Fn(Fit) -> Element>>,
    pub turning_point: Option<TurningPoint>,
}

/// The last position that the loser could have won from.
#[derive(Clone)]
pub struct TurningPoint {
    pub table: Position,
    pub better: Move,
    pub try_again: Button,
}

/// Each mode shows the result of its own games, in [`TableLayer::Result`](super::TableLayer).
#[derive(SystemParam)]
pub struct ResultCard<'w, 's> {
    ui: Ui<'w, 's>,
    layout: Res<'w, Layout>,
    record: Res<'w, GameRecord>,
    turn: Res<'w, TurnState>,
    ending: Res<'w, Ending>,
}

impl ResultCard<'_, '_> {
    /// A system, for a mode that adds nothing.
    pub fn plain(mut card: ResultCard) {
        card.show(&|_| default());
    }

    /// Does nothing until the game is over and its last object has had its moment.
    pub fn show(&mut self, offers: &dyn Fn(&GameRecord) -> ResultOffers) {
        let (TurnState::Over { winner }, true) = (*self.turn, self.ending.shown) else { return };
        let Some([headline, reason]) = narration::result(&self.record) else { return };
        let offers = offers(&self.record);
        let player = self.record.player(winner);
        let mat = self.layout.table.mat;
        let objects = self.record.objects();
        let mut canvas = self.ui.canvas("result");
        [headline.clone(), reason.clone()]
            .into_iter()
            .chain(offers.footnote.clone())
            .for_each(|line| canvas.aloud(line));
        if player.is_here() {
            canvas.facing(mat, &mut |canvas| canvas.confetti(mat, canvas.moments.result_shown));
        }
        let arrival = EaseFunction::CubicOut.sample_clamped(canvas.fading(canvas.moments.result_shown, 0.3));
        canvas.fade(arrival);
        let rise = if canvas.reduced_motion { 0.0 } else { 10.0 * (1.0 - arrival) };
        let area =
            mat.inflate(-(mat.height() / 15.0 - 6.0).clamp(6.0, 13.0)).at_most(460.0, 380.0).moved(Vec2::Y * rise);

        canvas.place(area, &|fit| {
            let player = player.clone();
            let prize = offers.prize;
            let face = picture(0.0, fit.pick([80.0, 44.0, 0.0]), move |canvas, area| match prize {
                _ if area.height() < 36.0 => {}
                Some(prize) => canvas.drawing(area.square(), prize),
                None => canvas.avatar(area, &player, Mood::Happy, seat_colour(winner)),
            });
            let star = || offers.has_stars.then(|| star(32.0));
            let quiet = offers.buttons.iter().skip(1).map(|button| {
                let face = stack![
                    button.icon.map(|icon| glyph(icon, 20.0)),
                    Element::from(Label::short(button.name.clone(), 17.0))
                ];
                button.clone().card(face.colour(MINT).pad(4.0, 0.0))
            });
            let headline = Element::from(Label::short(headline.clone(), 38.0)).colour(GOLD).heading();
            let gap = fit.pick([6.0, 2.0, 1.0]);
            let words = stack![row![star(), headline, star()].gap(10.0), text(reason.clone(), 18.0)].gap(gap);
            // The winner's face is beside the table too, so it gives way to the picture.
            let news = match offers.turning_point.clone() {
                None => match &offers.score {
                    Some(score) if is_beside_the_news(fit) => row![words.grow(1.0), score(fit).grow(1.0)],
                    Some(score) => stack![score(fit).up_to(130.0), words],
                    None => stack![face.up_to(150.0), words],
                },
                Some(point) if is_beside_the_news(fit) => {
                    row![words.grow(1.0), turning_point(point, objects, fit).grow(0.7)]
                }
                Some(point) => stack![words, turning_point(point, objects, fit).up_to(150.0)],
            };
            stack![
                news.gap(gap).up_to(270.0),
                line(quiet).gap(GAP).pad(0.0, 2.0).at_most(340.0),
                offers.footnote.clone().map(|words| text(words, 16.0).colour(MINT).key("footnote")),
            ]
            .gap(gap)
            .pad(fit.pick([4.0, 4.0, 0.0]), fit.pick([4.0, 3.0, 0.0]))
            .grow(1.0)
        });
        if let Some(gold) = offers.buttons.first() {
            // The Enter that took the last object may come twice.
            let takes_enter = Some(!canvas.may_be_double_tap(canvas.moments.turn_passed));
            let gold = Button { tone: Tone::Main, takes_enter, icon: gold.icon.or(Some(icon::PLAY)), ..gold.clone() };
            canvas.place_by_mat(self.layout.table.answers(), |room| &mut room.take_height, &|_| {
                gold.clone().labelled_at(24.0).grow(1.0)
            });
        }
    }
}

/// The table as it was, dimmed but for what would have won.
fn turning_point(TurningPoint { table, better, try_again }: TurningPoint, objects: Objects, fit: Fit) -> Element {
    let advice = about_move(say!("turning-point"), better);
    let miniature = picture(96.0, fit.pick([84.0, 60.0, 40.0]), move |canvas, area| {
        let rows = canvas.position_picture(area.inflate(-4.0), &table, objects);
        canvas.plate(area, 10.0, Color32::from_black_alpha(75));
        for place in table.spots_of(better).iter().map(|spot| rows[spot.row][spot.index]) {
            canvas.object(place, objects, 0);
            canvas.ring_object(place, objects, Color32::WHITE);
        }
    });
    let offer = row![glyph(icon::UNDO, 20.0), text(try_again.name.clone(), 18.0)].gap(5.0);
    let face = if is_beside_the_news(fit) {
        stack![miniature.grow(1.0), offer]
    } else {
        let words = stack![text(advice.clone(), 16.0).colour(MINT), offer].gap(fit.pick([6.0, 2.0, 0.0]));
        row![miniature.grow(0.8), words.grow(1.0)].gap(GAP)
    };
    try_again.description(advice).card(face)
}

/// On a phone on its side. There the picture alone shows the move.
fn is_beside_the_news(fit: Fit) -> bool {
    fit.is_wide && !fit.is_roomy()
}
