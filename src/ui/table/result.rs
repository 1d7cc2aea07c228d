//! Who won and why, on the empty mat.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::art::Drawing;
use crate::gameplay::{GameRecord, TurnState};
use crate::narration;
use crate::table::Ending;
use crate::table::layout::Layout;
use crate::ui::prelude::*;

/// What a mode adds to the result.
#[derive(Default)]
pub struct ResultOffers {
    /// The main one first.
    pub buttons: Vec<Button>,
    pub footnote: Option<Phrase>,
    pub has_stars: bool,
    /// In place of the winner's face.
    pub prize: Option<Drawing>,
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
        let (offers, player, mat) = (offers(&self.record), self.record.player(winner), self.layout.table.mat);
        let mut canvas = self.ui.canvas("result");
        let arrival = EaseFunction::CubicOut.sample_clamped(canvas.progress(canvas.moments.result_shown, 0.3));
        if player.level().is_none() {
            canvas.confetti(mat, canvas.moments.result_shown);
        }
        canvas.fade(arrival);
        // The Enter that took the last object may come twice.
        let takes_enter = Some(!canvas.may_be_double_tap(canvas.moments.turn_passed));

        let area = mat
            .inflate(-(mat.height() / 20.0).clamp(9.0, 13.0))
            .at_most(460.0, 360.0)
            .moved(Vec2::Y * 10.0 * (1.0 - arrival));
        canvas.place(area, &|fit| {
            let (player, prize) = (player.clone(), offers.prize);
            let face = picture(0.0, fit.pick([80.0, 44.0, 0.0]), move |canvas, area| match prize {
                _ if area.height() < 36.0 => {}
                Some(prize) => canvas.drawing(area.square(), prize),
                None => canvas.avatar(area, &player, Mood::Happy, seat_colour(winner)),
            });
            let star = || offers.has_stars.then(|| star(32.0));
            let mut buttons: Vec<Button> = offers.buttons.clone();
            if let Some(first) = buttons.first_mut() {
                (first.tone, first.takes_enter) = (Tone::Main, takes_enter);
            }
            let each = if fit.is_tight() && (fit.is_wide || area.width() > 340.0) { buttons.len().max(1) } else { 2 };
            let lines = buttons.chunks(each).map(|buttons| {
                line(buttons.iter().cloned().map(Button::labelled)).gap(GAP).least_height(fit.pick([54.0, 46.0, 44.0]))
            });
            stack![
                face.up_to(150.0),
                row![star(), Element::from(Label::short(headline.clone(), 38.0)).colour(GOLD).heading(), star()]
                    .gap(10.0),
                text(reason.clone(), 18.0),
                stack![lines].gap(GAP).pad(0.0, 2.0),
                offers.footnote.clone().map(|words| text(words, 16.0).colour(MINT).key("footnote")),
            ]
            .gap(fit.pick([5.0, 2.0, 1.0]))
            .pad(fit.pick([4.0, 4.0, 0.0]), fit.pick([4.0, 3.0, 0.0]))
            .grow(1.0)
        });
    }
}
