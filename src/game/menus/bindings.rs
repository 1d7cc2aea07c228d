//! Changing which key or gamepad button does what.

use bevy::prelude::*;

use crate::game::input::{LastDevice, Rebinding};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::bindings::{Command, KeyName, PadButton};

pub const BINDINGS: Screen = Screen::page("Bindings");

#[derive(Resource, Clone, Copy, PartialEq)]
enum BindingsTab {
    Keyboard,
    Gamepad,
}

pub(super) fn plugin(app: &mut App) {
    let open_own_tab = |last: Res<LastDevice>, mut device: ResMut<BindingsTab>| {
        *device = if *last == LastDevice::Gamepad { BindingsTab::Gamepad } else { BindingsTab::Keyboard };
    };
    app.insert_resource(BindingsTab::Keyboard)
        .add_screen(BINDINGS, bindings)
        .add_systems(OnEnter(BINDINGS), open_own_tab)
        .add_systems(OnExit(BINDINGS), |mut rebinding: ResMut<Rebinding>| *rebinding = Rebinding::Nothing);
}

fn bindings(mut ui: Ui, save: Res<Save>, device: Res<BindingsTab>, rebinding: Res<Rebinding>) {
    let (keys, buttons) = (&save.settings.keys, &save.settings.pad_buttons);
    let (bound, prompt): (Vec<_>, _) = match *device {
        BindingsTab::Keyboard => {
            (keys.all().map(|(it, key)| (it, Rebinding::Key(it), key_name(key))).collect(), say!("press-a-key"))
        }
        BindingsTab::Gamepad => (
            buttons.all().map(|(it, button)| (it, Rebinding::PadButton(it), button_name(button))).collect(),
            say!("press-a-button"),
        ),
    };
    let stop = || Action::edit(|rebinding: &mut Rebinding| *rebinding = Rebinding::Nothing);
    let mut news = None;
    let mut cards = Vec::new();
    for (command, listening, input) in bound {
        let is_listening = *rebinding == listening;
        let (name, input) = (command_name(command), if is_listening { prompt.clone() } else { input });
        let words = say!("step-value", name = name.clone(), value = input.clone());
        if is_listening || *rebinding == Rebinding::Done(command) {
            news = Some(words.clone());
        }
        let listen = Action::edit(move |rebinding: &mut Rebinding| *rebinding = listening);
        let button = Button::new(words, if is_listening { stop() } else { listen });
        cards.push((button.key(format!("command-{command:?}").to_lowercase()), name, input, is_listening));
    }
    let reset = match *device {
        BindingsTab::Keyboard => Action::change_settings(|settings| settings.keys = default()),
        BindingsTab::Gamepad => Action::change_settings(|settings| settings.pad_buttons = default()),
    };
    let reset = Button::new(say!("reset"), stop().then(reset)).icon(icon::RESTART).tone(Tone::Quiet);

    let mut canvas = ui.canvas("bindings");
    canvas.page(say!("keys-and-buttons"), &|fit| {
        let names = [(say!("keyboard"), BindingsTab::Keyboard), (say!("gamepad"), BindingsTab::Gamepad)];
        let tabs = tabs(names, &device, |tab| stop().then(Action::edit(move |open: &mut BindingsTab| *open = tab)));
        let cards = cards.iter().cloned().map(|(button, name, input, is_listening)| {
            let input = text(input, fit.pick([20.0, 16.0, 16.0])).colour(if is_listening { GOLD } else { CREAM });
            button.card(stack![text(name, 16.0).colour(MINT), input])
        });
        let gap = fit.pick([8.0, GAP, 3.0]);
        let cards = grid(if fit.is_wide { 4 } else { 2 }, gap, cards.collect());
        let body = stack![row![tabs.grow(1.0), reset.clone().icon_only()].gap(GAP), cards];
        Page { body: body.gap(gap).at_most(820.0), action: done_button() }
    });
    news.inspect(|news| canvas.status(news));
}

fn command_name(command: Command) -> Phrase {
    match command {
        Command::Up => say!("command-up"),
        Command::Down => say!("command-down"),
        Command::Fewer => say!("one-fewer"),
        Command::More => say!("one-more"),
        Command::Take => say!("how-take-button"),
        Command::PutBack => say!("command-put-back"),
        Command::Hint => say!("hint"),
        Command::Undo => say!("undo"),
        Command::Redo => say!("redo"),
        Command::XRay => say!("x-ray"),
        Command::Token => say!("command-token"),
        Command::Mute => say!("mute"),
        Command::Previous => say!("command-previous"),
        Command::Next => say!("command-next"),
        Command::Menu => say!("menu"),
    }
}

fn key_name(key: KeyName) -> Phrase {
    match key {
        KeyName::Character(typed) => typed.to_uppercase().to_string().into(),
        named => say!("input-name", input = format!("{named:?}")),
    }
}

fn button_name(button: PadButton) -> Phrase {
    say!("input-name", input = format!("{button:?}"))
}
