//! The coach's panel: a lesson's words, a hint or the X-ray's verdict, and the replies on offer.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::controls::is_asking;
use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{AidIntent, Aids, Coaching, GameRecord, Selection, TurnState};
use crate::game::narration::{Commentary, last_move};
use crate::game::render::Drawing;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::model::coach::{Prompt, Reply};

/// The player pressed one of the prompt's replies.
#[derive(Message, Clone, Copy)]
pub struct CoachReply {
    pub reply: Reply,
    /// The record's, so that a mode never acts on a reply that was meant for another.
    pub revision: u64,
}

impl CoachReply {
    /// The last that was meant for the record as it is.
    pub fn latest(replies: &mut MessageReader<Self>, record: &GameRecord) -> Option<Reply> {
        replies.read().filter(|reply| reply.revision == record.revision()).last().map(|reply| reply.reply)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<CoachReply>().add_to_table(TableLayer::Panel, panel);
}

fn panel(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    aids: Res<Aids>,
    commentary: Res<Commentary>,
    coaching: Res<Coaching>,
) {
    if !aids.needs_panel || is_asking(&record, &selection) {
        return;
    }
    let mut canvas = ui.canvas("panel");
    let prompt = coaching.prompt.as_ref();
    let is_previewing =
        aids.x_ray && selection.as_move(record.position()).is_ok() && matches!(*turn, TurnState::Human(_));
    let x_ray = layout.table.x_ray.as_ref();
    let hint = aids.hint(&record).map(|hint| hint.text);
    let verdict = x_ray.map(|x_ray| x_ray.verdict(is_previewing));
    let (words, spoken) = match (hint, x_ray.filter(|_| is_previewing)) {
        // Beside a hint there is room only for what the X-ray's finding means.
        (Some(hint), Some(x_ray)) => {
            (Some(Phrase::Sentences(vec![hint.clone(), x_ray.meaning(true)])), vec![hint, x_ray.verdict(true)])
        }
        (hint, preview) => {
            let words = hint.or(prompt.filter(|_| preview.is_none()).map(|prompt| prompt.text.clone())).or(verdict);
            (words.clone(), Vec::from_iter(words))
        }
    };
    // A prompt says for itself what has happened. The X-ray's verdict on each pick would be chatter.
    let news = commentary.news.iter().filter(|&news| prompt.is_none() || commentary.notice.as_ref() == Some(news));
    let steady = aids.hint(&record).map(|hint| hint.text).or(prompt.map(|prompt| prompt.text.clone()));
    let steady = steady.or(x_ray.filter(|_| !is_previewing).map(|x_ray| x_ray.verdict(false)));
    news.cloned().chain(steady).for_each(|line| canvas.aloud(line));
    canvas.status(&Phrase::Sentences([commentary.status.clone(), spoken].concat()));
    let heading = prompt.map(|prompt| prompt.heading.clone()).or_else(|| last_move(&record));
    let notice_ink = if commentary.notice_is_a_warning { RED_INK } else { FAINT_INK };
    let lead = commentary.notice.clone().map(|notice| (notice, notice_ink)).or(heading.map(|words| (words, FAINT_INK)));

    let area = layout.table.messages;
    let window = canvas.viewport.size;
    // On a phone, a lesson's words need the whole panel. On its side, so do those of the last hint.
    let is_phone = if canvas.viewport.is_wide() { window.y < 390.0 } else { window.x < 490.0 };
    let has_long_words =
        prompt.is_some() || canvas.viewport.is_wide() && aids.hint(&record).is_some_and(|hint| hint.is_last);
    let offers_binary =
        aids.x_ray && !record.position().variant().is_cousin() && (!has_long_words || aids.binary || !is_phone);
    canvas.plate(area.moved(Vec2::new(1.0, 2.0)), 14.0, Color32::from_black_alpha(110));
    canvas.plate(area, 14.0, CREAM);
    canvas.ink = INK;
    canvas.place_by_mat(area, |room| &mut room.messages_height, &|fit| {
        let size = if fit.is_wide { fit.pick([21.0, 18.0, 18.0]) } else { 18.0 };
        let lead_size = if words.is_some() { 16.0 } else { 18.0 };
        let lead = lead.clone().map(|(lead, ink)| text(lead, lead_size).colour(ink).key("coach-heading"));
        let words = stack![lead, words.clone().map(|words| text(words, size).key("coach"))];
        let words = words.gap(fit.pick([4.0, 1.0, 0.0])).scrolls().grow(1.0);
        let binary =
            offers_binary.then(|| Button::new(say!("tell-me-more"), Action::intend(AidIntent::Binary)).key("binary"));
        let binary = binary.map(|button| button.word_choice(aids.binary));
        let coach = |size| picture(size, size, |canvas, area| canvas.drawing(area.square(), art::COACH));
        let content = if fit.is_wide {
            let coach = (area.height() > 210.0 && !fit.is_tight()).then(|| coach(68.0));
            stack![coach, words, binary.map(|button| button.at_most(140.0))].gap(2.0)
        } else {
            let coach = (area.width() > 408.0 && !fit.is_tight()).then(|| coach(60.0));
            row![coach, words, binary.map(|button| stack![button])].gap(GAP)
        };
        content.pad(8.0, fit.pick([8.0, 4.0, 2.0])).grow(1.0)
    });
    if let Some(prompt) = prompt.filter(|prompt| !prompt.replies.is_empty()) {
        replies(&mut canvas, layout.table.answers(), prompt, &record);
    }
}

/// They appear where Take was, so for a moment a second tap or Enter does nothing.
fn replies(canvas: &mut Canvas, area: Rect, prompt: &Prompt, record: &GameRecord) {
    let too_soon = !record.is_replay() && canvas.may_be_double_tap(canvas.moments.prompted);
    if prompt.replies.len() > 1 {
        // In the order of the buttons.
        canvas.aloud(say!("as-sentence", words = Phrase::list(prompt.replies.iter().map(|(name, _)| name.clone()))));
    }
    let button = |(nth, (name, reply)): (usize, &(Phrase, Reply)), fit: Fit| {
        // Neither answer to a question may look like the right one.
        let is_main = nth == 0 && !reply.is_an_answer();
        let button = Button::new(name.clone(), Action::send(CoachReply { reply: *reply, revision: record.revision() }));
        let button = if let Reply::Worth(value) = reply { button.key(format!("worth-{value}")) } else { button };
        let tone = if is_main { Tone::Main } else { Tone::Plain };
        let icon = picture_of(*reply).filter(|_| !fit.is_tight());
        Button { tone, icon, ignores_taps: too_soon, takes_enter: Some(is_main && !too_soon), ..button }.labelled()
    };
    canvas.place_by_mat(area, |room| &mut room.take_height, &|fit| {
        line(prompt.replies.iter().enumerate().map(|reply| button(reply, fit))).gap(GAP).grow(1.0)
    });
}

fn picture_of(reply: Reply) -> Option<Drawing> {
    Some(match reply {
        Reply::Next => icon::NEXT,
        Reply::Ready | Reply::PlayOn => icon::PLAY,
        Reply::Retry => icon::RESTART,
        Reply::Choose { .. } | Reply::CanWin(_) | Reply::Worth(_) | Reply::SwapSeats | Reply::Leave => return None,
    })
}
