//! What the painter really paints, against the pictures in `tests/pictures`. `scripts/test --pictures` retakes them.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use bevy::prelude::*;
use nim_night::driver::{Choice, Document, Headless, MemoryStore, Objects, Slot, Store};

use crate::tap_all;

/// Graphics cards round differently. A pixel differs once a channel is further off than this.
const TOLERANCE: u8 = 14;
/// A fifth of a coin.
const MOST_DIFFERING: usize = 40;

/// RGB at half the window's size, which evens out how edges are smoothed and keeps the files small.
#[derive(Clone)]
struct Thumbnail {
    size: UVec2,
    pixels: Vec<u8>,
}

impl Thumbnail {
    fn of(game: &mut Headless) -> Self {
        let (full, rgba) = game.screenshot();
        let size = full / 2;
        let mean = |x: u32, y: u32, channel: u32| {
            let at =
                |[dx, dy]: [u32; 2]| u32::from(rgba[(4 * ((2 * y + dy) * full.x + 2 * x + dx) + channel) as usize]);
            ([[0, 0], [1, 0], [0, 1], [1, 1]].map(at).iter().sum::<u32>() / 4) as u8
        };
        let pixels = (0..3 * size.element_product()).map(|nth| mean(nth / 3 % size.x, nth / 3 / size.x, nth % 3));
        Self { size, pixels: pixels.collect() }
    }

    fn read(path: &Path) -> Self {
        let file = File::open(path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()));
        let mut reader = png::Decoder::new(BufReader::new(file)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        Self { size: UVec2::new(frame.width, frame.height), pixels }
    }

    fn write(&self, path: &Path) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut encoder = png::Encoder::new(File::create(path).unwrap(), self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.pixels).unwrap();
    }

    fn pixels_unlike(&self, other: &Self) -> usize {
        assert_eq!(self.size, other.size);
        let differs = |(one, other): &(&[u8], &[u8])| one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > TOLERANCE);
        self.pixels.chunks(3).zip(other.pixels.chunks(3)).filter(differs).count()
    }
}

#[track_caller]
fn assert_looks_like(game: &mut Headless, name: &str) {
    let file = format!("{name}.png");
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures").join(&file);
    let now = Thumbnail::of(game);
    if std::env::var_os("RETAKE_PICTURES").is_some() {
        now.write(&kept);
    }
    let differing = now.pixels_unlike(&Thumbnail::read(&kept));
    if differing > MOST_DIFFERING {
        let seen = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pictures").join(&file);
        now.write(&seen);
        panic!("{differing} pixels of {} differ from {}", seen.display(), kept.display());
    }
}

/// For someone who has played before, so that no hand shows the way.
pub fn on_a_phone(parameters: &[(&str, &str)], prepare: impl FnOnce(&mut Document)) -> Headless {
    let mut save = Document::default();
    save.settings.has_moved = true;
    prepare(&mut save);
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(&save.to_json())).unwrap();
    let mut game = Headless::painted(&[parameters, &[("seed", "7")]].concat(), store);
    game.resize(360.0, 640.0);
    game.settle();
    game
}

#[test]
fn each_kind_of_object_lying_and_picked_up() {
    for objects in Objects::all() {
        let mut game = on_a_phone(&[("game", "3-4"), ("opponent", "human"), ("objects", objects.key())], |_| {});
        game.keys("b 2");
        game.settle();
        assert_looks_like(&mut game, objects.key());
    }
}

#[test]
fn on_the_high_contrast_table_each_kind_of_object_stands_out_from_the_cloth() {
    for &objects in Objects::MATERIALS {
        let table = [("game", "3-4"), ("opponent", "human"), ("objects", objects.key())];
        let mut game = on_a_phone(&table, |save| save.settings.high_contrast = true);
        let target = game.control("object-b-2").rect();
        let (size, rgba) = game.screenshot();
        let pixels =
            rgba.chunks(4).zip(0..).filter(|(_, nth)| target.contains(uvec2(nth % size.x, nth / size.x).as_vec2()));
        let mut light: Vec<f32> =
            pixels.map(|(it, _)| Color::srgb_u8(it[0], it[1], it[2]).luminance() + 0.05).collect();
        light.sort_by(f32::total_cmp);
        // A matchstick covers little of its target.
        let contrast = light[light.len() * 19 / 20] / light[light.len() / 10];
        assert!(contrast >= 4.5, "{objects:?}: {contrast}");
    }
    let mut game = on_a_phone(&[("game", "3-4-5"), ("opponent", "human")], |save| save.settings.high_contrast = true);
    game.keys("b 2");
    game.settle();
    assert_looks_like(&mut game, "high-contrast");
}

#[test]
fn a_wide_table_with_the_opponents_rake_over_it() {
    let mut game = on_a_phone(&[("game", "marienbad"), ("opponent", "clever"), ("first", "you")], |_| {});
    game.resize(960.0, 600.0);
    game.keys("a 1 Enter");
    game.until(|game| game.picked_up() > 0 && game.turn() == "computer");
    assert_looks_like(&mut game, "table");
}

#[test]
fn a_menu_and_the_change_from_it_to_a_table() {
    let mut game = on_a_phone(&[], |_| {});
    tap_all(&mut game, &["choose-a-game"]);
    game.settle();
    assert_looks_like(&mut game, "menu");
    game.tap("table-classic");
    game.settle();
    game.set_frame_time(0.02);
    game.keys("Enter");
    game.until(|game| game.screen() == "Table");
    game.frames(1);
    assert_looks_like(&mut game, "change-of-screen");
}

#[test]
fn one_missing_coin_is_more_than_the_tolerance_allows() {
    let mut game = on_a_phone(&[("game", "3-4"), ("opponent", "human")], |_| {});
    let whole = Thumbnail::of(&mut game);
    let last_of_its_row = game.pieces().into_iter().max_by(|one, other| one.at.x.total_cmp(&other.at.x));
    let coin = last_of_its_row.unwrap().entity;
    game.world().despawn(coin);
    game.frames(1);
    assert!(Thumbnail::of(&mut game).pixels_unlike(&whole) > 3 * MOST_DIFFERING);
}
