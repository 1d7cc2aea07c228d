//! Which drawing in `assets/art` is which face, icon or badge.

use crate::game::render::{Drawing, drawing};
use crate::model::decor::Hat;
use crate::model::family::{Animal, Player, Team};
use crate::model::journey::Travels;
use crate::model::strategy::Level;
use crate::rules::Rule;

/// An animal's badge is only ever calm or happy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    Happy,
    Worried,
    Surprised,
}

impl Mood {
    pub fn class(self) -> &'static str {
        match self {
            Self::Calm => "calm",
            Self::Thinking => "thinking",
            Self::Happy => "happy",
            Self::Worried => "worried",
            Self::Surprised => "surprised",
        }
    }
}

pub static HOUSE: Drawing = drawing!("marks/house");
pub static READ_TO_ME: Drawing = drawing!("marks/read-to-me");
/// The wall that a newcomer meets first. It stands in for any that cannot be fetched.
pub static KITCHEN_WALL: Drawing = drawing!("rooms/kitchen");
/// Small things for the house, as parts that each fill the whole file.
pub static PROPS: Drawing = drawing!("marks/props");
pub const HAT_RISES: f32 = 0.4;
pub static CUP: Drawing = drawing!("marks/cup");
pub static SWEAT: Drawing = drawing!("marks/sweat");
pub static COACH: Drawing = drawing!("marks/coach");
/// What the Nimatron gives.
pub static MEDAL: Drawing = drawing!("marks/medal");
pub static TOKEN: Drawing = drawing!("marks/token");
/// Its fingertip is at [`HAND_TIP`].
pub static HAND: Drawing = drawing!("marks/hand");
pub const HAND_TIP: [f32; 2] = [0.36, 0.06];

/// White glyphs, to be tinted.
pub mod icon {
    use crate::game::render::{Drawing, drawing};

    pub static ASK: Drawing = drawing!("icons/ask");
    pub static FULL_SCREEN: Drawing = drawing!("icons/full-screen");
    pub static QUIT: Drawing = drawing!("icons/quit");
    pub static BACK: Drawing = drawing!("icons/back");
    pub static BULB: Drawing = drawing!("icons/bulb");
    pub static CALENDAR: Drawing = drawing!("icons/calendar");
    pub static CUP: Drawing = drawing!("icons/cup");
    pub static FIRST: Drawing = drawing!("icons/first");
    pub static SECOND: Drawing = drawing!("icons/second");
    pub static UP: Drawing = drawing!("icons/up");
    pub static DOWN: Drawing = drawing!("icons/down");
    pub static PERSON: Drawing = drawing!("icons/person");
    pub static FLAG: Drawing = drawing!("icons/flag");
    pub static GIFT: Drawing = drawing!("icons/gift");
    pub static GLOBE: Drawing = drawing!("icons/globe");
    pub static HEART: Drawing = drawing!("icons/heart");
    pub static LETTER: Drawing = drawing!("icons/letter");
    pub static FACE_TO_FACE: Drawing = drawing!("icons/face-to-face");
    pub static LOCK: Drawing = drawing!("icons/lock");
    pub static QUEEN: Drawing = drawing!("icons/queen");
    pub static MAP: Drawing = drawing!("icons/map");
    pub static SHARE: Drawing = drawing!("icons/share");
    pub static CROSS: Drawing = drawing!("icons/cross");
    pub static DROP: Drawing = drawing!("icons/drop");
    pub static PAGE: Drawing = drawing!("icons/page");
    pub static CHECK: Drawing = drawing!("icons/check");
    pub static FRIENDS: Drawing = drawing!("icons/friends");
    pub static HELP: Drawing = drawing!("icons/help");
    pub static HOME: Drawing = drawing!("icons/home");
    pub static KEY: Drawing = drawing!("icons/key");
    pub static MENU: Drawing = drawing!("icons/menu");
    pub static MINUS: Drawing = drawing!("icons/minus");
    pub static MORE: Drawing = drawing!("icons/more");
    pub static NEXT: Drawing = drawing!("icons/next");
    pub static STAR: Drawing = drawing!("icons/star");
    pub static RIDDLE: Drawing = drawing!("icons/riddle");
    pub static PENCIL: Drawing = drawing!("icons/pencil");
    pub static PLAY: Drawing = drawing!("icons/play");
    pub static PLUS: Drawing = drawing!("icons/plus");
    pub static REDO: Drawing = drawing!("icons/redo");
    pub static RESTART: Drawing = drawing!("icons/restart");
    pub static SETTINGS: Drawing = drawing!("icons/settings");
    pub static SOUND_OFF: Drawing = drawing!("icons/sound-off");
    pub static SOUND_ON: Drawing = drawing!("icons/sound-on");
    pub static UNDO: Drawing = drawing!("icons/undo");
    pub static WARNING: Drawing = drawing!("icons/warning");
    pub static X_RAY: Drawing = drawing!("icons/x-ray");
}

/// The badge on the last object: the prize or the dud.
pub fn last_object_mark(rule: Rule) -> Drawing {
    match rule {
        Rule::Normal => drawing!("marks/prize"),
        Rule::Misere => drawing!("marks/dud"),
    }
}

pub fn face(player: &Player, mood: Mood) -> Drawing {
    let face = match player {
        Player::You(animal) | Player::Person(animal, _) | Player::Distant(animal) => match animal {
            Animal::Fox => drawing!("avatars/fox"),
            Animal::Owl => drawing!("avatars/owl"),
            Animal::Bear => drawing!("avatars/bear"),
            Animal::Cat => drawing!("avatars/cat"),
            Animal::Frog => drawing!("avatars/frog"),
            Animal::Rabbit => drawing!("avatars/rabbit"),
            Animal::Panda => drawing!("avatars/panda"),
            Animal::Penguin => drawing!("avatars/penguin"),
        },
        Player::Team(Team::Sun) => drawing!("teams/sun"),
        Player::Team(Team::Moon) => drawing!("teams/moon"),
        Player::Team(Team::AllOfUs) => drawing!("teams/all-of-us"),
        Player::Computer(Level::Beginner) => drawing!("levels/beginner"),
        Player::Computer(Level::Casual) => drawing!("levels/casual"),
        Player::Computer(Level::Clever) => drawing!("levels/clever"),
        Player::Computer(Level::Expert) => drawing!("levels/expert"),
        Player::Computer(Level::Perfect) => drawing!("levels/perfect"),
        Player::Machine { .. } => drawing!("levels/machine"),
    };
    face.class(mood.class())
}

/// The key of the room that this character is at home in, or that of the room behind a person.
pub fn home(host: Option<Level>) -> &'static str {
    match host {
        Some(Level::Beginner) => "kitchen",
        Some(Level::Casual) => "hall",
        Some(Level::Clever) => "parlour",
        Some(Level::Expert) => "conservatory",
        Some(Level::Perfect) => "attic",
        None => "living-room",
    }
}

/// It is the size of a face, and lies [`HAT_RISES`] of that above one.
pub fn hat(hat: Hat) -> Drawing {
    match hat {
        Hat::Party => drawing!("hats/party"),
        Hat::Top => drawing!("hats/top"),
        Hat::Straw => drawing!("hats/straw"),
        Hat::Wizard => drawing!("hats/wizard"),
        Hat::Crown => drawing!("hats/crown"),
        Hat::Scholar => drawing!("hats/scholar"),
    }
}

/// The hat that this player wears. Someone far away is not the animal of that name who lives here.
pub fn hat_of(player: &Player, travels: &Travels) -> Option<Drawing> {
    let animal = player.animal().filter(|_| player.is_here())?;
    travels.travellers.iter().find(|traveller| traveller.animal == animal)?.hat.map(hat)
}

/// What a character reaches across the table with. It points up, and its foot is a plain shaft.
pub fn rake(level: Level) -> Drawing {
    match level {
        Level::Beginner => drawing!("rakes/beginner"),
        Level::Casual => drawing!("rakes/casual"),
        Level::Clever => drawing!("rakes/clever"),
        Level::Expert => drawing!("rakes/expert"),
        Level::Perfect => drawing!("rakes/perfect"),
    }
}
