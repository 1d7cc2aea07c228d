//! Strokes of a finger or the mouse, at 60 frames a second.

use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::math::Vec2;
use nim_night::driver::Headless;

pub const PHONE: Vec2 = Vec2::new(360.0, 640.0);
pub const DESKTOP: Vec2 = Vec2::new(1280.0, 720.0);
pub const FRAME: f32 = 1.0 / 60.0;
/// In pixels a frame.
pub const SLOW: f32 = 6.0;
pub const FAST: f32 = 40.0;

pub struct Hand {
    pub game: Headless,
    /// `None` for the mouse.
    pub finger: Option<u64>,
    pub at: Vec2,
}

impl Hand {
    /// The objects have been dealt and lie still.
    pub fn at(mut game: Headless, window: Vec2, finger: Option<u64>) -> Self {
        game.resize(window.x, window.y);
        game.set_frame_time(0.2);
        game.settle();
        game.set_frame_time(FRAME);
        Self { game, finger, at: Vec2::ZERO }
    }

    pub fn centre(&mut self, key: &str) -> Vec2 {
        self.game.control(key).centre()
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        let centre = self.centre(key);
        self.press_at(centre)
    }

    pub fn press_at(&mut self, at: Vec2) -> &mut Self {
        self.at = at;
        self.game.point(self.finger, Started, at);
        self.game.frames(1);
        self
    }

    pub fn go(&mut self, key: &str, speed: f32) -> &mut Self {
        let centre = self.centre(key);
        self.go_to(centre, speed)
    }

    pub fn go_by(&mut self, x: f32, y: f32, speed: f32) -> &mut Self {
        self.go_to(self.at + Vec2::new(x, y), speed)
    }

    /// This `part` of the way there.
    pub fn go_towards(&mut self, key: &str, part: f32, speed: f32) -> &mut Self {
        let centre = self.centre(key);
        self.go_to(self.at.lerp(centre, part), speed)
    }

    pub fn go_to(&mut self, goal: Vec2, speed: f32) -> &mut Self {
        while self.at != goal {
            self.at = self.at.move_towards(goal, speed);
            self.game.point(self.finger, Moved, self.at);
            self.game.frames(1);
        }
        self
    }

    pub fn rest(&mut self) -> &mut Self {
        self.game.wait(0.25);
        self
    }

    pub fn lift(&mut self) -> &mut Self {
        self.game.point(self.finger, Ended, self.at);
        self.game.frames(2);
        self
    }

    pub fn cancel(&mut self) -> &mut Self {
        self.game.point(self.finger, Canceled, self.at);
        self.game.frames(2);
        self
    }

    pub fn tap(&mut self, key: &str) -> &mut Self {
        self.press(key).lift()
    }

    /// The moves made, and how many objects are picked up.
    pub fn outcome(&self) -> (String, u32) {
        let moves: Vec<String> = self.game.record().game().moves().iter().map(ToString::to_string).collect();
        (moves.join(" "), self.game.picked_up())
    }

    #[track_caller]
    pub fn expect(&mut self, moves: &str, picked: u32) -> &mut Self {
        let case = format!("{:?} in {}", self.finger, self.game.size_in_points());
        assert_eq!(self.outcome(), (moves.to_owned(), picked), "{case}");
        self
    }

    pub fn held(&mut self) -> usize {
        self.game.pieces().iter().filter(|piece| piece.held).count()
    }
}

/// By touch and by mouse, in each window.
pub fn each_hand(windows: &[Vec2], game: impl Fn() -> Headless, check: impl Fn(&mut Hand)) {
    for &window in windows {
        for finger in [Some(0), None] {
            check(&mut Hand::at(game(), window, finger));
        }
    }
}
