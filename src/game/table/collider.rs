//! The only two shapes in a dish. Avian's own collider would add every shape that Parry has to the download.

use avian2d::collision::contact_types::PackedFeatureId;
use avian2d::prelude::*;
use bevy::prelude::*;
use parry2d::math::Pose;
use parry2d::query::details::contact_manifold_capsule_capsule;
use parry2d::shape::Capsule;

#[derive(Component, Clone, Copy)]
pub(super) enum Collider {
    /// Upright before it is turned. A disc has no length.
    Capsule(Capsule2d),
    /// It keeps things inside a circle of radius 1.
    Rim,
}

/// Where two shapes come closest.
struct Touch {
    at: Vec2,
    /// From the first shape to the second.
    normal: Vec2,
    gap: f32,
}

fn touches(one: Capsule, other: Capsule, furthest: f32) -> Vec<Touch> {
    let mut manifold = parry2d::query::ContactManifold::<(), ()>::new();
    contact_manifold_capsule_capsule(&Pose::IDENTITY, &one, &other, furthest, &mut manifold);
    let normal = manifold.local_n1;
    manifold.points.iter().map(|point| Touch { at: point.local_p1, normal, gap: point.dist }).collect()
}

fn touches_rim(capsule: Capsule, centre: Vec2) -> Vec<Touch> {
    let mut ends = vec![capsule.segment.a, capsule.segment.b];
    ends.dedup();
    let touch = |end: Vec2| {
        let (normal, distance) = (end - centre).normalize_and_length();
        Touch { at: end + normal * capsule.radius, normal, gap: 1.0 - distance - capsule.radius }
    };
    ends.into_iter().map(touch).collect()
}

impl Collider {
    fn placed(&self, at: Vec2, rotation: Rotation) -> Option<Capsule> {
        let Self::Capsule(Capsule2d { radius, half_length }) = *self else { return None };
        let half = rotation * Vec2::new(0.0, half_length);
        Some(Capsule::new(at - half, at + half, radius))
    }
}

impl AnyCollider for Collider {
    type Context = ();

    fn aabb_with_context(&self, at: Vec2, rotation: impl Into<Rotation>, _: AabbContext<()>) -> ColliderAabb {
        let reach = |capsule: Capsule| (capsule.segment.a - at).abs() + capsule.radius;
        ColliderAabb::new(at, self.placed(at, rotation.into()).map_or(Vec2::splat(2.0), reach))
    }

    fn contact_manifolds_with_context(
        &self,
        other: &Self,
        at: Vec2,
        rotation: impl Into<Rotation>,
        other_at: Vec2,
        other_rotation: impl Into<Rotation>,
        furthest: f32,
        manifolds: &mut Vec<ContactManifold>,
        _: ContactManifoldContext<()>,
    ) {
        let (touches, way) = match (self.placed(at, rotation.into()), other.placed(other_at, other_rotation.into())) {
            (Some(one), Some(other)) => (touches(one, other, furthest), 1.0),
            (Some(one), None) => (touches_rim(one, other_at), 1.0),
            (None, other) => (other.map_or(Vec::new(), |other| touches_rim(other, at)), -1.0),
        };
        manifolds.clear();
        for (nth, touch) in (0..).zip(touches).filter(|(_, touch)| touch.gap < furthest) {
            let id = PackedFeatureId::vertex(nth);
            let point = ContactPoint::new(touch.at - at, touch.at - other_at, touch.at, -touch.gap);
            manifolds.push(ContactManifold::new([point.with_feature_ids(id, id)], way * touch.normal));
        }
    }
}

impl ComputeMassProperties2d for Collider {
    fn mass(&self, density: f32) -> f32 {
        if let Self::Capsule(capsule) = self { capsule.mass(density) } else { 0.0 }
    }

    fn unit_angular_inertia(&self) -> f32 {
        if let Self::Capsule(capsule) = self { capsule.unit_angular_inertia() } else { 0.0 }
    }

    fn center_of_mass(&self) -> Vec2 {
        Vec2::ZERO
    }
}

/// Avian asks for this, but no body is ever scaled.
impl ScalableCollider for Collider {
    fn scale(&self) -> Vec2 {
        Vec2::ONE
    }

    fn set_scale(&mut self, _: Vec2, _: u32) {}
}
