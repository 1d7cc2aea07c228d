//! Opens whatever was pasted. Inside itch.io's frame this is the only way in for a link.

use bevy::prelude::*;

use crate::game::navigation::Launch;
use crate::game::ui::prelude::*;
use crate::model::objects::Objects;
use crate::model::options::Options;
use crate::model::post::{Dare, Letter, read_pasted};
use crate::rules::MAX_CODE_BYTES;

#[derive(Resource, Default)]
struct TypedCode {
    text: String,
    /// `None` while there is nothing to say of it yet.
    reading: Option<Result<Options, Phrase>>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedCode>()
        .add_systems(OnExit(Screen::ENTER_CODE), |mut typed_code: ResMut<TypedCode>| *typed_code = default())
        .add_screen(Screen::ENTER_CODE, enter_code);
}

impl TypedCode {
    /// Someone who is still typing is not told that it is wrong.
    fn change(&mut self, text: &str) {
        let was_pasted = text.chars().count().abs_diff(self.text.chars().count()) > 1 && !text.is_empty();
        self.reading = Some(read_pasted(text)).filter(|reading| reading.is_ok() || was_pasted);
        self.text = if text.len() > MAX_CODE_BYTES { String::new() } else { text.to_owned() };
    }
}

fn open(world: &mut World) {
    let mut typed_code = world.resource_mut::<TypedCode>();
    let reading = typed_code.reading.take().unwrap_or_else(|| read_pasted(&typed_code.text));
    if let Ok(options) = typed_code.reading.insert(reading).clone() {
        let visit = &mut world.resource_mut::<Launch>().options;
        visit.hides_hints |= options.hides_hints;
        visit.is_silent |= options.is_silent;
        Action::follow_link(options).apply(world);
    }
}

fn describe(options: &Options) -> Phrase {
    match (Letter::read(options), Dare::read(options), &options.game) {
        (Ok(Some(letter)), ..) => say!("found-letter", name = letter.sender().name()),
        (_, Ok(Some(dare)), _) => say!("found-dare", name = dare.by.name()),
        (.., Some(game)) => say!("found-game", code = game.to_string()),
        _ => say!("found-link"),
    }
}

fn enter_code(mut ui: Ui, typed_code: Res<TypedCode>) {
    let mut canvas = ui.canvas("enter code");
    let (note, colour) = match &typed_code.reading {
        None => (say!("enter-code-about"), MINT),
        Some(Ok(options)) => (describe(options), GOLD),
        Some(Err(cause)) => (say!("notice-illegal", cause = cause.clone()), PROBLEM),
    };
    let table = typed_code.reading.iter().flatten().find_map(|options| options.game.clone());
    canvas.page(say!("enter-code"), &|fit| {
        // The field is at the top, where a phone's keyboard cannot cover it.
        let field = Field {
            key: "pasted",
            name: say!("code-or-message"),
            text: typed_code.text.clone(),
            on_change: Some(Box::new(|text| Action::edit(move |typed_code: &mut TypedCode| typed_code.change(&text)))),
            on_enter: Some(Action::new(open)),
        };
        let table = table.clone();
        let preview = picture(0.0, 0.0, move |canvas, area| match &table {
            _ if area.height() < 60.0 => {}
            Some(game) => {
                let objects = Objects::usual_for(game.start());
                canvas.position_picture(area.at_most(320.0, 220.0), game.start(), objects);
            }
            None => canvas.tinted(area.at_most(110.0, 110.0).square(), icon::LETTER, canvas.deep_felt()),
        });
        let note = text(note.clone(), 19.0).colour(colour).key("note");
        let body = stack![Element::from(field), note, preview.grow(1.0)].gap(fit.pick([14.0, 8.0, 4.0]));
        let action = main_button(Button::new(say!("open-code"), Action::new(open)).icon(icon::PLAY));
        Page { body: body.pad(0.0, 4.0).grow(1.0).at_most(640.0), action }
    });
    if typed_code.reading.is_some() {
        canvas.status(&note);
    }
}
