//! Who won, as a scene on the empty mat with few words. The one gold button lies where Take was.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Shape, Stroke};

use crate::game::gameplay::{GameRecord, TurnState};
use crate::game::narration::{self, Banter};
use crate::game::render::Drawing;
use crate::game::table::Ending;
use crate::game::table::layout::Layout;
use crate::game::ui::canvas::point;
use crate::game::ui::prelude::*;
use crate::model::coach::about_pattern;
use crate::model::family::{Player, Seat};
use crate::model::objects::Objects;
use crate::model::strategy::{Idea, Level};
use crate::model::text::about_move;
use crate::rules::{Move, Position, Rule};

/// On the whole screen. They are counted in English, so that every language shows the same things.
const MOST_WORDS: usize = 15;
const RAYS: u32 = 12;

/// What a mode adds to the result.
#[derive(Default)]
pub struct ResultOffers {
    /// The gold one first. The others need icons, which stand for them where there are too many words.
    pub buttons: Vec<Button>,
    /// Whether the first of the others keeps its name however many words there are.
    pub names_second_button: bool,
    /// Where there are too many words, it is only read aloud.
    pub footnote: Option<Phrase>,
    pub has_stars: bool,
    /// In place of the winner's face.
    pub prize: Option<Drawing>,
    /// The members of a team that has won, in place of its sign.
    pub team: Vec<Player>,
    pub inset: Option<Inset>,
    pub turning_point: Option<TurningPoint>,
}

/// A picture beside the winner, such as a score.
pub struct Inset {
    pub picture: Box<dyn Fn(Fit) -> Element>,
    /// What it writes.
    pub words: Option<Phrase>,
}

/// The last position that the loser could have won from.
#[derive(Clone)]
pub struct TurningPoint {
    pub table: Position,
    pub better: Move,
    /// With one, the move is replayed, and the pattern that it leaves is drawn.
    pub idea: Option<Idea>,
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
    banter: ResMut<'w, Banter>,
}

/// How many more words may be shown.
struct WordsLeft(usize);

impl WordsLeft {
    fn count<'a>(phrases: impl IntoIterator<Item = &'a Phrase>) -> usize {
        phrases.into_iter().map(|phrase| phrase.in_english().split_whitespace().count()).sum()
    }

    /// Takes them all, or none.
    fn afford<'a>(&mut self, phrases: impl IntoIterator<Item = &'a Phrase>) -> bool {
        self.0.checked_sub(Self::count(phrases)).map(|left| self.0 = left).is_some()
    }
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
        let (gold, others) = offers.buttons.split_first().unzip();
        let others = others.unwrap_or_default();
        let table = &self.layout.table;

        let tags = Seat::BOTH.map(|seat| table.seats[seat.index()].name.map(|_| self.record.player(seat).name()));
        let always = [
            Some(&headline),
            gold.map(|gold| &gold.name),
            others.first().filter(|_| offers.names_second_button).map(|button| &button.name),
            offers.turning_point.as_ref().map(|point| &point.try_again.name),
            offers.inset.as_ref().and_then(|inset| inset.words.as_ref()),
        ];
        let always = WordsLeft::count(always.into_iter().flatten().chain(tags.iter().flatten()));
        let mut words_left = WordsLeft(MOST_WORDS.saturating_sub(always));
        let has_footnote = words_left.afford(&offers.footnote);
        self.banter.is_held_back = !words_left.afford(&self.banter.remark);
        // More than three names would take a second line from the picture.
        let has_labels = others.len() <= 3 && words_left.afford(others.iter().map(|button| &button.name));

        let mut canvas = self.ui.canvas("result");
        [headline.clone(), reason.clone()]
            .into_iter()
            .chain(offers.inset.as_ref().and_then(|inset| inset.words.clone()))
            .chain(offers.turning_point.as_ref().map(|point| point.advice(self.record.objects())))
            .chain(offers.footnote.clone())
            .for_each(|line| canvas.aloud(line));
        if self.record.player(winner).is_here() {
            canvas.facing(table.mat, &mut |canvas| canvas.confetti(table.mat, canvas.moments.result_shown));
        }
        let arrival = EaseFunction::CubicOut.sample_clamped(canvas.fading(canvas.moments.result_shown, 0.3));
        canvas.fade(arrival);
        // The fuller dish may be the loser's.
        let losers_dish = table.seats[winner.other().index()].dish;
        if self.record.objects() != Objects::Lamps {
            canvas.plate(losers_dish, losers_dish.width(), Color32::from_black_alpha(130));
        }
        let rise = if canvas.reduced_motion { 0.0 } else { 10.0 * (1.0 - arrival) };
        let margin = (table.mat.height() / 15.0 - 6.0).clamp(6.0, 13.0);
        let area = table.mat.inflate(-margin).at_most(520.0, 360.0).moved(Vec2::Y * rise);

        canvas.place(area, &|fit| {
            let scene = match &offers.team[..] {
                [] => scene(&self.record, winner, offers.prize, fit).captioned(reason.clone()),
                members => team_scene(members, winner, fit)
                    .captioned(Phrase::Sentences(vec![
                        say!("winners", names = Phrase::list(members.iter().map(Player::name))),
                        reason.clone(),
                    ]))
                    .key("winners"),
            };
            let star = || (offers.has_stars && !(fit.is_wide && fit.is_tight())).then(|| star(32.0));
            let headline =
                Element::from(Label::short(headline.clone(), fit.pick([38.0, 38.0, 26.0]))).colour(GOLD).heading();
            let headline = row![star(), headline, star()].gap(10.0);
            let gap = fit.pick([6.0, 2.0, 1.0]);
            let extra = match (offers.turning_point.clone(), &offers.inset) {
                (Some(point), _) => Some(turning_point(point, self.record.objects(), fit)),
                (None, inset) => inset.as_ref().map(|inset| (inset.picture)(fit)),
            };
            // A picture of an idea needs the room more than the winner does.
            let teaches = self.record.terms().sketch.is_some() && winner == Seat::Guest;
            let news = match extra {
                Some(extra) if teaches && fit.is_wide => {
                    row![stack![scene.up_to(90.0), headline].grow(0.7), stack![extra.up_to(260.0)].grow(1.0)]
                }
                Some(extra) if teaches => {
                    stack![row![scene.grow(0.6), headline.grow(1.0)].gap(GAP), extra.up_to(220.0)]
                }
                None if fit.is_wide && fit.is_tight() => row![scene.grow(0.4), headline.grow(1.0)].gap(GAP),
                Some(extra) if fit.is_wide => {
                    row![stack![scene.up_to(130.0), headline].grow(1.0), stack![extra.up_to(150.0)].grow(0.8)]
                }
                Some(extra) if fit.is_roomy() => stack![scene.up_to(110.0), headline, extra.up_to(100.0)],
                Some(extra) => {
                    stack![row![scene.grow(0.6), headline.grow(1.0)].gap(GAP).up_to(64.0), extra.up_to(100.0)]
                }
                None => stack![scene.up_to(150.0), headline],
            };
            let quiet = others.iter().enumerate().map(|(nth, button)| {
                let has_label = has_labels || button.icon.is_none() || nth == 0 && offers.names_second_button;
                let label = has_label.then(|| Element::from(Label::short(button.name.clone(), 17.0)));
                button
                    .clone()
                    .card(row![button.icon.map(|icon| glyph(icon, 22.0)), label].gap(4.0).colour(MINT).pad(4.0, 0.0))
            });
            let footnote = offers.footnote.clone().map(|words| match has_footnote {
                true => text(words, 16.0).colour(MINT).key("footnote"),
                false => picture(0.0, 1.0, |_, _| {}).captioned(words).key("footnote"),
            });
            let widest = others.len() as f32 * if has_labels || offers.names_second_button { 150.0 } else { 64.0 };
            stack![news.gap(gap).up_to(290.0), footnote, line(quiet).gap(GAP).pad(0.0, 2.0).at_most(widest)]
                .gap(gap)
                .pad(fit.pick([4.0, 4.0, 0.0]), fit.pick([4.0, 3.0, 0.0]))
                .grow(1.0)
        });
        if let Some(gold) = gold {
            // The Enter that took the last object may come twice.
            let takes_enter = Some(!canvas.may_be_double_tap(canvas.moments.turn_passed));
            let gold = Button { tone: Tone::Main, takes_enter, icon: gold.icon.or(Some(icon::PLAY)), ..gold.clone() };
            canvas.place_by_mat(table.answers(), |room| &mut room.take_height, &|_| {
                gold.clone().labelled_at(24.0).grow(1.0)
            });
        }
    }
}

/// The winner, and the last object beside whoever took it. Someone who has beaten Sage wears her crown.
fn scene(record: &GameRecord, winner: Seat, prize: Option<Drawing>, fit: Fit) -> Element {
    let [won, lost] = [winner, winner.other()].map(|seat| record.player(seat).clone());
    let (rule, objects) = (record.position().rule(), record.objects());
    picture(0.0, fit.pick([64.0, 44.0, 36.0]), move |canvas, area| {
        let is_crowned = lost == Player::Computer(Level::Perfect);
        let side = area.height().min(area.width() / 2.2) * if is_crowned { 0.8 } else { 1.0 };
        let foot = area.center().y + side * if is_crowned { 0.625 } else { 0.5 };
        let at = |across: f32, size: f32| {
            let centre = Vec2::new(area.center().x + across * side, foot - size * side / 2.0);
            Rect::from_center_size(centre, Vec2::splat(size * side))
        };
        let face = at(if rule == Rule::Normal { -0.25 } else { -0.5 }, 1.0);
        if is_crowned {
            rays(canvas, face);
        }
        match prize {
            Some(prize) => canvas.drawing(face, prize),
            None => canvas.avatar(face, &won, Mood::Happy, seat_colour(winner)),
        }
        if is_crowned {
            let landed =
                EaseFunction::BounceOut.sample_clamped(canvas.progress(canvas.moments.result_shown - 0.9, 0.7));
            let crown =
                Rect::from_center_size(face.center() - Vec2::Y * side * (1.1 - 0.6 * landed), Vec2::splat(0.6 * side));
            if landed > 0.0 {
                canvas.drawing(crown, art::face(&lost, Mood::Calm).part("hat"));
            }
        }
        if rule == Rule::Misere {
            canvas.avatar(at(0.5, 0.62), &lost, Mood::Calm, seat_colour(winner.other()));
        }
        canvas.last_object(if rule == Rule::Normal { at(0.45, 0.72) } else { at(0.87, 0.46) }, objects, rule);
    })
}

/// Shoulder to shoulder, as closely as they must.
fn team_scene(members: &[Player], winner: Seat, fit: Fit) -> Element {
    let members = members.to_vec();
    picture(80.0, fit.pick([64.0, 44.0, 36.0]), move |canvas, area| {
        let more = (members.len() - 1) as f32;
        let side = area.height().min(area.width() / (1.0 + 0.6 * more));
        let step = ((area.width() - side) / more.max(1.0)).min(side);
        for (nth, member) in members.iter().enumerate() {
            let centre = area.center() + Vec2::X * step * (nth as f32 - more / 2.0);
            canvas.avatar(Rect::from_center_size(centre, Vec2::splat(side)), member, Mood::Happy, seat_colour(winner));
        }
    })
}

fn rays(canvas: &Canvas, face: Rect) {
    let length = face.width() * canvas.progress(canvas.moments.result_shown, 1.2).sqrt();
    for nth in 0..RAYS {
        let tip = |turn: f32| face.center() + Vec2::from_angle(TAU * (nth as f32 + turn) / RAYS as f32) * length;
        let corners = [face.center(), tip(0.0), tip(0.5)].map(point);
        canvas.painter().add(Shape::convex_polygon(corners.into(), GOLD.gamma_multiply(0.12), Stroke::NONE));
    }
}

impl TurningPoint {
    fn advice(&self, objects: Objects) -> Phrase {
        let advice = about_move(say!("turning-point"), self.better, &self.table);
        let is_a_pattern = |left: &Position| self.idea.is_some_and(|idea| idea.calls_lost(left)) && !left.is_over();
        match self.table.after(self.better).ok().filter(is_a_pattern) {
            Some(left) => Phrase::Sentences(vec![advice, about_pattern(say!("that-leaves"), &left, objects)]),
            None => advice,
        }
    }
}

fn turning_point(point: TurningPoint, objects: Objects, fit: Fit) -> Element {
    let advice = point.advice(objects);
    let TurningPoint { table, better, idea, try_again } = point;
    let miniature = picture(96.0, fit.pick([72.0, 56.0, 40.0]), move |canvas, area| match idea {
        Some(idea) => canvas.replay(area, &table, Some(better), idea, objects, canvas.moments.result_shown),
        None => canvas.move_picture(area, &table, better, objects),
    });
    let offer = row![glyph(icon::UNDO, 20.0), text(try_again.name.clone(), 18.0)].gap(5.0);
    let face = if fit.is_wide {
        stack![miniature.grow(1.0), offer]
    } else {
        row![miniature.grow(if idea.is_some() { 1.7 } else { 0.8 }), offer.grow(1.0)].gap(GAP).pad(4.0, 0.0)
    };
    try_again.description(advice).card(face)
}
