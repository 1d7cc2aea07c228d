//! Art from SVG to the screen: the build's compiler, `Picture` entities, the camera and the textures.

use bevy::prelude::*;
use nim_night::driver::{DishKind, Drawing, Headless, MainCamera, Picture, TextureCache, layer};

use crate::pictures::on_a_phone;
use crate::svg;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn file(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">{body}</svg>"#)
}

fn drawing(body: &str) -> Drawing {
    Drawing::new(body.to_owned().leak(), svg::compile(&file(body)).unwrap().leak())
}

/// Premultiplied RGBA, at one pixel to a unit.
fn colour_in(drawing: Drawing, x: u16, y: u16) -> [u8; 4] {
    drawing.rasterise(drawing.bounds().size().as_uvec2()).sample(x, y).to_u8_array()
}

fn colour_on_screen(game: &mut Headless, at: Vec2) -> [u8; 3] {
    game.frames(1);
    let (size, pixels) = game.screenshot();
    let first = 4 * (at.y as usize * size.x as usize + at.x as usize);
    [pixels[first], pixels[first + 1], pixels[first + 2]]
}

#[track_caller]
fn assert_near(colour: &[u8], wanted: &[u8]) {
    assert!(colour.iter().zip(wanted).all(|(one, other)| one.abs_diff(*other) <= 4), "{colour:?} is not {wanted:?}");
}

#[test]
fn shapes_transforms_and_short_colours_are_drawn_as_svg_says() {
    let art = drawing(
        r##"<rect x="10" y="10" width="20" height="20" fill="#fff"/>
        <g transform="translate(100 0)"><rect width="10" height="10" fill="red" transform="scale(2 4)"/></g>
        <path d="M150 0h40v40h-40zM160 10h20v20h-20z" fill="blue" fill-rule="evenodd"/>
        <line x1="0" y1="60" x2="100" y2="60" stroke="lime" stroke-width="6" stroke-dasharray="20"/>
        <path d="M0 20h50" fill="none" stroke="red" stroke-width="4" transform="scale(1 4.5)"/>
        <g opacity="0.5"><circle cx="150" cy="75" r="15" fill="red"/><circle cx="160" cy="75" r="15" fill="blue"/></g>"##,
    );
    assert_eq!(art.size(), Vec2::new(200.0, 100.0));
    for (x, y, wanted) in [
        (20, 20, [255; 4]),
        (115, 35, [255, 0, 0, 255]),
        (125, 35, [0; 4]),
        (155, 5, [0, 0, 255, 255]),
        (170, 20, [0; 4]),
        (10, 60, [0, 255, 0, 255]),
        (30, 60, [0; 4]),
        (25, 97, [255, 0, 0, 255]),
        (155, 75, [0, 0, 128, 128]),
    ] {
        assert_near(&colour_in(art, x, y), &wanted);
    }
}

#[test]
fn gradients_follow_their_shape() {
    let art = drawing(
        r##"<defs><linearGradient id="a"><stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
        <radialGradient id="b"><stop stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient></defs>
        <rect width="100" height="100" fill="url(#a)"/>
        <rect width="100" height="100" fill="url(#b)" transform="translate(100)"/>"##,
    );
    for (x, wanted) in
        [(0, [255, 0, 0, 255]), (50, [127, 0, 128, 255]), (99, [0, 0, 255, 255]), (150, [252; 4]), (175, [125; 4])]
    {
        assert_near(&colour_in(art, x, 50), &wanted);
    }
}

#[test]
fn a_class_chooses_among_groups_and_a_part_is_drawn_alone() {
    let art = drawing(
        r#"<rect width="200" height="100" fill="lime"/><g id="head"><rect x="100" width="50" height="50" fill="white"/>
        <g id="eye"><g class="open"><rect x="110" y="10" width="10" height="10" fill="red"/></g>
        <g class="shut asleep" display="none"><rect x="110" y="10" width="10" height="10" fill="blue"/></g></g></g>"#,
    );
    for (class, eye) in [("", RED), ("open", RED), ("shut", BLUE), ("asleep", BLUE)] {
        assert_near(&colour_in(art.class(class), 115, 15), &eye);
    }
    assert_eq!(art.part("head").bounds(), Rect::new(99.0, -1.0, 151.0, 51.0));
    assert_eq!(colour_in(art.part("head"), 16, 15), [255; 4]);
    assert_eq!(colour_in(art.part("head"), 0, 15), [0; 4]);
    assert_near(&colour_in(art.class("shut").part("eye"), 5, 5), &BLUE);
}

#[test]
fn what_cannot_be_drawn_is_refused_by_name() {
    for (body, named) in [
        ("<text>Hello</text>", "<text>"),
        (r#"<image href="cat.png"/>"#, "<image>"),
        (r#"<clipPath id="a"/>"#, "<clipPath>"),
        (r#"<filter id="a"/>"#, "<filter>"),
        (r#"<g mask="url(#a)"/>"#, "mask"),
        (r#"<circle r="5" style="mix-blend-mode: screen"/>"#, "style"),
        (r##"<circle r="5" fill="#ff000"/>"##, "#ff000"),
        (r#"<circle r="5" fill="url(#gone)"/>"#, "#gone"),
        (r#"<circle r="5" fil="red"/>"#, "fil="),
        (r#"<circle r="-5"/>"#, "-5"),
        (r#"<circle cx="5"/>"#, "needs r"),
        (r#"<path d="M0 0L10 10 oops"/>"#, "oops"),
        (r#"<g transform="spin(3)"/>"#, "spin"),
        ("<g>", "expected"),
    ] {
        let cause = svg::compile(&file(body)).unwrap_err();
        assert!(cause.contains(named), "{body}: {cause}");
    }
}

/// Its left half is red and its right half blue.
fn flag() -> Drawing {
    drawing(r#"<rect width="100" height="100" fill="red"/><rect x="100" width="100" height="100" fill="blue"/>"#)
}

const MIDDLE: Vec2 = Vec2::new(180.0, 320.0);

#[test]
fn a_picture_follows_its_parents_and_the_camera() {
    let mut game = on_a_phone(&[("game", "3-4")], |_| {});
    let parent = game.world().spawn((Transform::from_xyz(0.0, 100.0, layer::OVER_ALL), Visibility::default())).id();
    let child = game.world().spawn((Picture::new(flag()), Transform::from_xyz(20.0, 0.0, 0.0), ChildOf(parent))).id();
    let at = |x: f32, y: f32| MIDDLE + Vec2::new(x, -y);
    assert_eq!([at(10.0, 140.0), at(30.0, 60.0)].map(|at| colour_on_screen(&mut game, at)), [RED, BLUE]);

    game.world().get_mut::<Transform>(parent).unwrap().rotate_z(std::f32::consts::FRAC_PI_2);
    assert_eq!([at(0.0, 110.0), at(0.0, 130.0)].map(|at| colour_on_screen(&mut game, at)), [RED, BLUE]);

    let world = game.world();
    let mut cameras = world.query_filtered::<(&mut Transform, &mut Projection), With<MainCamera>>();
    let (mut camera, mut projection) = cameras.single_mut(world).unwrap();
    camera.translation.y = 120.0;
    *projection = OrthographicProjection { scale: 0.5, ..OrthographicProjection::default_2d() }.into();
    assert_eq!([at(95.0, -195.0), at(-95.0, 195.0)].map(|at| colour_on_screen(&mut game, at)), [RED, BLUE]);
    assert_ne!(colour_on_screen(&mut game, at(105.0, -195.0)), RED);

    game.world().entity_mut(parent).insert(Visibility::Hidden);
    assert_ne!(colour_on_screen(&mut game, at(0.0, -50.0)), RED);
    game.world().entity_mut(child).insert(Visibility::Visible);
    assert_eq!(colour_on_screen(&mut game, at(0.0, -50.0)), RED);
}

#[test]
fn scenery_lies_under_the_mat_the_objects_the_controls_or_the_faces_by_its_height() {
    let mut game = on_a_phone(&[("game", "3-4")], |_| {});
    let [coin, menu, name] = ["object-b-1", "menu", "player-guest"]
        .map(|key| game.twins().into_iter().find(|twin| twin.key == key).unwrap().rect());
    let spots = [coin.min + Vec2::splat(1.0), coin.center(), menu.center(), name.center()];
    let backdrop = game.world().spawn(Picture::new(drawing(r#"<rect width="200" height="100" fill="red"/>"#))).id();
    for (covered, height) in
        [layer::WOOD, layer::MAT, layer::AIR, layer::OVER_CONTROLS, layer::OVER_ALL].into_iter().enumerate()
    {
        game.world()
            .entity_mut(backdrop)
            .insert(Transform::from_xyz(0.0, 0.0, height + 1.0).with_scale(Vec3::splat(8.0)));
        let is_red = spots.map(|at| colour_on_screen(&mut game, at) == RED);
        assert_eq!(is_red, [0, 1, 2, 3].map(|nth| nth < covered), "at {height}");
    }
}

#[test]
fn a_picture_wider_than_1024_pixels_stays_sharp() {
    let mut game = on_a_phone(&[("game", "3-4")], |_| {});
    let scale = Vec3::splat(16.0);
    game.world().spawn((Picture::new(flag()), Transform::from_xyz(0.0, 0.0, layer::OVER_ALL).with_scale(scale)));
    assert_near(&colour_on_screen(&mut game, MIDDLE - Vec2::X), &RED);
    assert_near(&colour_on_screen(&mut game, MIDDLE), &BLUE);
}

#[test]
fn something_light_and_translucent_never_darkens_what_it_covers() {
    let mut game =
        on_a_phone(&[("game", "3-4"), ("opponent", "human")], |save| save.settings.decor.dish = DishKind::China);
    let dish = game.control("dish-home").rect();
    let in_the_bowl = dish.center() + 0.28 * dish.width() * Vec2::X;
    let plain = colour_on_screen(&mut game, in_the_bowl);
    game.keys("a 1");
    game.settle();
    let glowing = colour_on_screen(&mut game, in_the_bowl);
    assert!(glowing != plain && glowing[0] >= plain[0], "{plain:?} became {glowing:?}");

    let white = Picture::new(drawing(r#"<rect width="200" height="100" fill="white"/>"#));
    let haze = Picture::new(drawing(r#"<rect width="200" height="100" fill="white" opacity="0.5"/>"#));
    for (height, picture) in [(0.0, white), (1.0, haze), (2.0, Picture { tint: Srgba::WHITE.with_alpha(0.5), ..white })]
    {
        game.world().spawn((picture, Transform::from_xyz(0.0, 0.0, layer::OVER_ALL + height)));
        assert_near(&colour_on_screen(&mut game, MIDDLE), &[255; 3]);
    }
}

#[test]
fn a_full_cache_drops_only_what_has_gone_unused_the_longest() {
    const PIXELS: usize = 1 << 20;
    let mut cache = TextureCache::new(3 * 4 * PIXELS + PIXELS);
    let mut made = 0;
    let mut frame = |keys: &str| {
        for key in keys.chars() {
            cache.get_or_make(key, |&key| {
                made += 1;
                (key, PIXELS)
            });
        }
        String::from_iter(cache.end_frame())
    };
    assert_eq!(["ab", "ac", "a", "d", "ac"].map(&mut frame), ["", "", "", "b", ""]);
    assert_eq!(frame("acdef"), "", "what a frame shows must stay");
    assert_eq!(frame("aef").len(), 2);
    assert_eq!(made, 6);
}
