//! A drawing taken apart into jointed entities. `docs/art.md` says how to draw one.

use bevy::prelude::*;

use super::casting::Puppet;
use super::posture::{EDGE, HIPS, Posture, SIDES};
use crate::game::art::{self, Mood};
use crate::game::render::{Drawing, Picture};
use crate::model::sorting::Sort;

const NECK: Vec2 = Vec2::new(50.0, 76.0);
const SKULL: Vec2 = Vec2::new(50.0, 45.0);
const TEMPLE: Vec2 = Vec2::new(80.0, 34.0);
/// A drawing with no parts is a badge, whose round foot must be hidden by the table.
const BADGE_SINKS: f32 = 22.0;
/// Behind a name tag, this much of the body is shown below the edge.
const BEHIND_A_TAG: f32 = 8.0;
/// Between one part's layer and the next.
const LAYER_STEP: f32 = 0.01;

/// Those with a number are on that one of the [`SIDES`].
#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// The whole of a drawing that has no parts.
    Badge,
    Tail,
    Body,
    Ear(usize),
    Head,
    Flap(usize),
    Eyes,
    Pupils,
    EyesShut,
    Brow(usize),
    Mouth,
    Front,
    Hat,
    /// A present, from a file of its own.
    WornHat,
    Sweat,
    UpperArm(usize),
    Forearm(usize),
    Hand(usize),
}

use Part::*;

/// From back to front, with their ids.
const PARTS: [(Part, &str); 21] = [
    (Tail, "tail"),
    (Body, "body"),
    (Ear(0), "ear-left"),
    (Ear(1), "ear-right"),
    (Head, "head"),
    (Flap(0), "flap-left"),
    (Flap(1), "flap-right"),
    (Eyes, "eyes"),
    (Pupils, "pupils"),
    (EyesShut, "eyes-shut"),
    (Brow(0), "brow-left"),
    (Brow(1), "brow-right"),
    (Mouth, "mouth"),
    (Front, "front"),
    (Hat, "hat"),
    (UpperArm(0), "upper-arm"),
    (UpperArm(1), "upper-arm"),
    (Forearm(0), "forearm"),
    (Forearm(1), "forearm"),
    (Hand(0), "hand"),
    (Hand(1), "hand"),
];

#[derive(Component)]
pub(super) struct Joint {
    puppet: Entity,
    part: Part,
    /// From its parent's pivot to its own.
    offset: Vec2,
    /// Above its parent's.
    layer: f32,
    /// All of it, where its picture may show less.
    area: Rect,
}

impl Part {
    fn pivot(self, area: Rect, file: Drawing) -> Vec2 {
        let nearest = |to: Vec2| to.clamp(area.min, area.max);
        match self {
            Badge => HIPS - Vec2::Y * BADGE_SINKS,
            Body => HIPS,
            Tail => Vec2::new(70.0, 108.0),
            Head | Front => NECK,
            Ear(_) => nearest(SKULL).move_towards(SKULL, 4.0),
            Flap(_) => nearest(SKULL).with_y(area.min.y + 4.0),
            Pupils => file.part("eyes").bounds().center(),
            Eyes | EyesShut | Brow(_) | Sweat => area.center(),
            WornHat => NECK + Vec2::Y * art::HAT_RISES * area.height(),
            Mouth => area.center().with_y(area.min.y + 3.0),
            Hat => area.center().with_y(area.max.y - 3.0),
            UpperArm(_) => Vec2::new(130.0, 10.0),
            Forearm(_) => Vec2::new(160.0, 10.0),
            Hand(_) => Vec2::new(190.0, 10.0),
        }
    }
}

/// Gives `puppet` its parts, in place of any that it has.
pub(super) fn assemble(commands: &mut Commands, puppet: Entity, file: Drawing, hat: Option<Drawing>) {
    commands.entity(puppet).despawn_related::<Children>();
    let [body, head] = [(); 2].map(|()| commands.spawn_empty().id());
    let layer_of = |part| LAYER_STEP * PARTS.iter().position(|&(other, _)| other == part).unwrap_or(PARTS.len()) as f32;
    let drawn = |&(part, id): &(Part, &'static str)| {
        let drawing = file.class("puppet").part(id);
        Some((part, drawing, drawing.find()?))
    };
    let mut parts: Vec<(Part, Drawing, Rect)> = PARTS.iter().filter_map(drawn).collect();
    if parts.is_empty() {
        parts.push((Badge, file, file.bounds()));
        commands.entity(head).despawn();
    } else {
        parts.push((Sweat, art::SWEAT, art::SWEAT.bounds()));
        parts.extend(hat.map(|hat| (WornHat, hat, hat.bounds())));
    }
    // A parent must be whole before it has children.
    parts.order_by_key(|(part, ..)| (*part != Body, *part != Head));
    for (part, drawing, area) in parts {
        let pivot = part.pivot(area, file);
        let (parent, offset, below) = match part {
            Badge | Body => (puppet, HIPS - EDGE, 0.0),
            UpperArm(_) | Forearm(_) | Hand(_) => (puppet, Vec2::ZERO, 0.0),
            Tail | Head => (body, pivot - HIPS, layer_of(Body)),
            WornHat => (head, Vec2::ZERO, layer_of(Head)),
            Sweat => (head, TEMPLE - NECK, layer_of(Head)),
            _ => (head, pivot - NECK, layer_of(Head)),
        };
        let entity = match part {
            Badge | Body => body,
            Head => head,
            _ => commands.spawn_empty().id(),
        };
        let joint = Joint { puppet, part, offset, layer: layer_of(part) - below, area };
        commands.entity(entity).insert((joint, Picture { area, pivot, ..Picture::new(drawing) }, ChildOf(parent)));
    }
}

/// How a part differs from its drawing.
struct Placing {
    shift: Vec2,
    turn: f32,
    scale: Vec2,
    class: Option<&'static str>,
    is_shown: bool,
}

fn placing(part: Part, posture: &Posture, is_animal: bool) -> Placing {
    let drawn = Placing { shift: Vec2::ZERO, turn: 0.0, scale: Vec2::ONE, class: None, is_shown: true };
    let eyes = Placing { scale: Vec2::new(1.0, 1.0 + posture.stare), is_shown: !posture.eyes_shut, ..drawn };
    let bone = |side, nth: usize| Placing {
        shift: posture.arm(side)[nth] - EDGE,
        turn: posture.arms[side][nth.min(1)],
        ..drawn
    };
    let body = Placing { shift: posture.shift, turn: posture.lean, scale: Vec2::splat(1.0 + posture.near), ..drawn };
    match part {
        Badge => Placing { class: Some(posture.mood.class()), ..body },
        Body => body,
        Tail => Placing { turn: posture.tail, ..drawn },
        Head => Placing { shift: posture.nod, turn: posture.tilt, ..drawn },
        Ear(side) => Placing { turn: SIDES[side] * posture.ears, ..drawn },
        Flap(side) => Placing { turn: SIDES[side] * 0.6 * posture.ears - 0.5 * posture.tilt, ..drawn },
        Eyes => eyes,
        Pupils => Placing { shift: posture.gaze * Vec2::new(2.0, 1.6) * eyes.scale, ..eyes },
        EyesShut => Placing { is_shown: posture.eyes_shut, ..drawn },
        Brow(side) => Placing { shift: Vec2::NEG_Y * posture.brows, turn: -SIDES[side] * posture.frown, ..drawn },
        Mouth => match posture.talking {
            Some(open) => Placing { class: Some("talking"), scale: Vec2::new(1.0, open), ..drawn },
            None if is_animal && matches!(posture.mood, Mood::Thinking | Mood::Surprised) => {
                Placing { class: Some(Mood::Calm.class()), ..drawn }
            }
            None => Placing { class: Some(posture.mood.class()), ..drawn },
        },
        Front | WornHat => drawn,
        Hat => Placing { shift: Vec2::NEG_Y * posture.hat, turn: 0.02 * posture.hat - 0.3 * posture.tilt, ..drawn },
        Sweat => Placing { shift: Vec2::Y * 9.0 * posture.sweat, is_shown: posture.sweat > 0.05, ..drawn },
        UpperArm(side) => bone(side, 0),
        Forearm(side) => bone(side, 1),
        Hand(side) => {
            let class = Some(if posture.fists[side] { "closed" } else { "open" });
            Placing { class, scale: Vec2::new(-SIDES[side], 1.0), ..bone(side, 2) }
        }
    }
}

pub(super) fn move_parts(
    puppets: Query<&Puppet>,
    mut joints: Query<(&Joint, &mut Transform, &mut Picture, &mut Visibility)>,
) {
    for (joint, mut transform, mut picture, mut visibility) in &mut joints {
        let Some(puppet) = puppets.get(joint.puppet).ok().filter(|puppet| puppet.drawing.is_some()) else { continue };
        let Placing { shift, turn, scale, class, is_shown } =
            placing(joint.part, &puppet.posture, puppet.level.is_none());
        let is_an_arm = matches!(joint.part, UpperArm(_) | Forearm(_) | Hand(_));
        let at = (joint.offset + shift) * Vec2::new(1.0, -1.0);
        transform.set_if_neq(Transform {
            translation: at.extend(joint.layer + if is_an_arm { puppet.arms_layer } else { 0.0 }),
            rotation: Quat::from_rotation_z(-turn),
            scale: scale.extend(1.0),
        });
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        picture.drawing = class.map_or(picture.drawing, |class| picture.drawing.class(class));
        picture.detail = Some(puppet.figure.scale);
        picture.area = joint.area;
        if matches!(joint.part, Body | Tail) && !puppet.is_in_the_room {
            picture.area.max.y = joint.area.max.y.min(EDGE.y + BEHIND_A_TAG);
        }
    }
}
