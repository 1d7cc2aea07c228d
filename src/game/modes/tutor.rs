//! Plays a [`Study`] at the table, and keeps the learner's progress.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::gameplay::{Announcement, Coaching, Deal, ModeId, Referee, Starter, Terms};
use crate::game::navigation::follow_link;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{CoachReply, WayOut};
use crate::model::coach::{Effect, Reply, Study};
use crate::model::family::{Code, Player, Seat};
use crate::rules::{Game, Move};

#[derive(SystemParam)]
pub struct Tutor<'w, 's> {
    referee: Referee<'w>,
    save: ResMut<'w, Save>,
    pub way_out: ResMut<'w, WayOut>,
    commands: Commands<'w, 's>,
    replies: MessageReader<'w, 's, CoachReply>,
}

impl Tutor<'_, '_> {
    /// `so_far` is the game from a link. It counts if it was played on the study's table.
    pub fn set_out(&mut self, mode: ModeId, study: &dyn Study, so_far: Option<Game>) {
        let (table, starter, objects) = study.table();
        let learner = self.save.settings.player;
        self.referee.deal(Deal {
            game: so_far.filter(|game| game.start() == &table).unwrap_or_else(|| Game::new(table)),
            objects,
            players: [Player::You(learner), study.opponent()],
            starter: Starter::Is(starter),
            toss: None,
            seed: self.referee.record().next_seed(),
            terms: Terms {
                chooser: study.has_chosen_seat().then_some(Seat::Home),
                x_ray: Some(study.shows_x_ray()),
                link: study.link(),
                is_anonymous: !study.is_stored(),
                room: matches!(study.opponent(), Player::Machine { .. }).then_some("cellar"),
                ..Terms::free(mode)
            },
        });
    }

    /// Fills the table's menu with the way back, and whatever the mode adds.
    pub fn offer(&mut self, study: &dyn Study, extra: Option<Button>) {
        let back = match study.exit() {
            Some((name, link)) => Button::new(name, Action::follow_link(link)).icon(icon::BACK),
            None => Button::new(say!("learn"), Action::show(Screen::LEARN)).icon(icon::BULB),
        };
        self.way_out.0 = [back].into_iter().chain(extra).collect();
    }

    /// Takes any reply. If that or the game gives the coach something new to say, returns the coaching to add to.
    pub fn follow(&mut self, study: &mut dyn Study) -> Option<&mut Coaching> {
        let record = self.referee.record();
        let reply = CoachReply::latest(&mut self.replies, record);
        match reply.map(|reply| study.reply(reply, record.game(), record.seed())) {
            // Undo has taken the choice of seat back.
            _ if record.chooser().is_some() => {
                study.withdraw_choice();
                self.set_out(record.terms().mode, study, None);
            }
            Some(Effect::Nothing) => self.referee.announce(Announcement::Coached),
            Some(Effect::Deal) => self.set_out(record.terms().mode, study, None),
            Some(Effect::Rewind(played)) => self.referee.go_to(played),
            Some(Effect::Leave) => match study.exit() {
                Some((_, link)) => self.commands.queue(move |world: &mut World| follow_link(world, &link)),
                None => self.referee.navigator.show(Screen::LEARN),
            },
            None if self.referee.record_has_changed() => {}
            None => return None,
        }
        // Whoever sat down, even if another window has changed the player since.
        let learner = self.referee.record().player(Seat::Home).animal();
        if let Some(learner) = learner.filter(|_| study.is_stored() && self.is_own_work(reply)) {
            let mut progress = self.save.learning.of(learner);
            study.credit(self.referee.record().game(), &mut progress);
            if progress != self.save.learning.of(learner) {
                self.save.change(|save| save.learning.store(progress));
            }
        }
        let record = self.referee.record();
        self.referee.coaching.prompt = Some(study.prompt(record.game(), record.seed()));
        Some(&mut self.referee.coaching)
    }

    /// Whether the learner got here by moves and answers of their own, and not by a link's.
    fn is_own_work(&mut self, reply: Option<Reply>) -> bool {
        let record = self.referee.record();
        let moves = record.moves_until_last_person();
        let are_own = |save: &Save, moves: &[Move]| {
            let holds_them = |Code(own): &Code| own.start() == record.game().start() && own.moves().starts_with(moves);
            moves.is_empty() || save.learning.own_moves.as_ref().is_some_and(holds_them)
        };
        if record.person_has_just_moved() && are_own(&self.save, &moves[..moves.len().saturating_sub(2)]) {
            self.save.change(|save| save.learning.own_moves = Some(Code(record.game().clone())));
        }
        if moves.is_empty() { reply.is_some_and(Reply::is_an_answer) } else { are_own(&self.save, moves) }
    }
}
