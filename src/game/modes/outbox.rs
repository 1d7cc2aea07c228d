//! Sends a game to someone far away, and shows what was sent.

use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::navigation::Launch;
use crate::game::notice::Notice;
use crate::game::persistence::{CopyRequest, ShareClosed, ShareRequest};
use crate::game::ui::Language;
use crate::game::ui::prelude::*;
use crate::model::post::Parcel;

const OUTBOX: Screen = Screen::page("Outbox");

#[derive(Resource, Clone)]
pub struct Outgoing {
    pub greeting: Phrase,
    pub parcel: Parcel,
    /// Told `false` if the share sheet is closed unused, and `true` when the message goes after all.
    pub note_sent: Option<fn(&mut World, bool)>,
}

#[derive(Resource)]
struct ClosedUnused;

impl Outgoing {
    /// Shares at once. The page behind has the text to select, should neither a sheet nor the clipboard take it.
    pub fn send(self) -> Action {
        Action::new(|world| _ = world.remove_resource::<ClosedUnused>())
            .then(Action::new(move |world| world.insert_resource(self.clone())))
            .then(Action::open(OUTBOX))
            .then(Action::run(share))
    }

    fn text(&self, launch: &Launch, language: &Language) -> String {
        let words = match launch.address() {
            Some(address) => say!("message-with-link", link = self.parcel.link(address)),
            None => say!("message-with-code"),
        };
        language.word(&words.with("greeting", self.greeting.clone()).with("code", self.parcel.code()))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(OUTBOX, outbox).add_systems(
        Update,
        follow_closing.run_if(in_state(OUTBOX).and_then(on_message::<ShareClosed>)).in_set(FrameSet::Act),
    );
}

/// Once the message has gone, closing another changes nothing.
fn send_again(world: &mut World) {
    let was_closed = world.remove_resource::<ClosedUnused>().is_some();
    match world.resource::<Outgoing>().note_sent {
        Some(note) if was_closed => note(world, true),
        _ => world.resource_mut::<Outgoing>().note_sent = None,
    }
}

fn follow_closing(world: &mut World) {
    if let Some(note) = world.resource::<Outgoing>().note_sent {
        world.insert_resource(ClosedUnused);
        note(world, false);
        world.resource_mut::<Notice>().warn(say!("not-sent"));
    }
}

fn share(
    outgoing: Res<Outgoing>,
    launch: Res<Launch>,
    language: Res<Language>,
    mut shares: MessageWriter<ShareRequest>,
) {
    shares.write(ShareRequest(outgoing.text(&launch, &language)));
}

fn outbox(mut ui: Ui, outgoing: Res<Outgoing>, launch: Res<Launch>, language: Res<Language>) {
    let one_line = outgoing.text(&launch, &language).replace('\n', " ");
    ui.canvas("outbox").page(say!("your-message"), &|fit| {
        let letter = fit.is_roomy().then(|| glyph(icon::LETTER, 44.0).colour(GOLD));
        let card = stack![letter, text(outgoing.greeting.clone(), 20.0).key("greeting")].gap(GAP);
        let field = Field::read_only("message", say!("your-message"), one_line.clone());
        let sent = Action::new(send_again);
        let again = Button::new(say!("send-again"), sent.clone().then(Action::run(share))).icon(icon::SHARE);
        let has_gone = Action::edit(|outgoing: &mut Outgoing| outgoing.note_sent = None);
        // Some share sheets have no way to copy.
        let copy = CopyRequest { text: outgoing.text(&launch, &language), done: say!("share-copied") };
        let copy = Button::new(say!("copy-message"), sent.then(has_gone).then(Action::send(copy)));
        let body = stack![
            card.pad(12.0, fit.pick([16.0, 8.0, 4.0])).on_card(),
            text(say!("message-about"), 17.0).colour(MINT),
            Element::from(field),
            line([again, copy].map(Button::labelled)).gap(GAP).least_height(48.0).at_most(420.0),
        ];
        Page { body: body.gap(fit.pick([16.0, 8.0, 4.0])).at_most(520.0), action: done_button() }
    });
}
