//! Four cards of history, two of which lead to an exhibit.

use bevy::prelude::*;

use crate::game::gameplay::GameRecord;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::coach::Machine;
use crate::model::objects::Objects::{self, Coins, Lamps, Matchsticks};
use crate::model::options::{Choice, Options};

pub const HISTORY: Screen = Screen::page("History");

#[derive(Resource, Default)]
struct OpenCard(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenCard>().add_screen(HISTORY, history);
}

fn turn_to(card: usize) -> Action {
    Action::edit(move |open: &mut OpenCard| open.0 = card)
}

fn history(mut ui: Ui, open: Res<OpenCard>, save: Res<Save>, record: Res<GameRecord>) {
    let cards: [(Phrase, Phrase, &[u32], Objects, Option<Machine>); 4] = [
        (say!("history-bouton-title"), say!("history-bouton"), &[3, 4, 5], Coins, None),
        (say!("history-nimatron-title"), say!("history-nimatron"), &[7, 4, 6, 2], Lamps, Some(Machine::Nimatron)),
        (say!("history-nimrod-title"), say!("history-nimrod"), &[3, 7, 5, 6], Lamps, Some(Machine::Nimrod)),
        (say!("history-marienbad-title"), say!("history-marienbad"), &[1, 3, 5, 7], Matchsticks, None),
    ];
    let (title, story, rows, objects, machine) = cards[open.0].clone();
    let has_token = machine == Some(Machine::Nimatron) && save.progress().nimatron_token;
    let action = || match machine {
        Some(machine) => {
            let link = Options { seed: Some(record.seed()), ..Options::with("exhibit", machine.key()) };
            let name = say!("play-machine", machine = machine.key());
            main_button(
                Button::new(name, Action::follow_link(link)).key(format!("play-{}", machine.key())).icon(icon::PLAY),
            )
        }
        None if open.0 + 1 < cards.len() => {
            main_button(Button::new(say!("next"), turn_to(open.0 + 1)).icon(icon::NEXT))
        }
        None => done_button(),
    };

    let mut canvas = ui.canvas("history");
    canvas.aloud(story.clone());
    canvas.page(say!("history"), &|fit| {
        let table = picture(90.0, fit.pick([130.0, 96.0, 70.0]), move |canvas, area| {
            canvas.table_picture(area.inflate(-4.0), rows, objects);
        });
        let token = has_token.then(|| picture(44.0, 44.0, |canvas, area| canvas.drawing(area.square(), art::MEDAL)));
        let pictures = row![table.grow(1.0), token.map(|token| token.captioned(say!("nimatron-token")))].gap(GAP);
        let words = stack![
            text(title.clone(), 24.0).colour(GOLD).left(),
            text(story.clone(), fit.pick([21.0, 19.0, 19.0])).left()
        ];
        let words = words.gap(fit.pick([12.0, GAP, 2.0]));
        let card =
            if fit.is_wide { row![pictures.grow(3.0), words.grow(7.0)] } else { stack![pictures.up_to(240.0), words] };
        let card = card.gap(2.0 * GAP).pad(12.0, fit.pick([14.0, 10.0, GAP])).on_felt(14.0).grow(1.0);
        Page { body: stack![card, pager(open.0, cards.len(), turn_to)].gap(GAP).grow(1.0), action: action() }
    });
    canvas.status(&say!("history-card", title = title, text = story));
}
