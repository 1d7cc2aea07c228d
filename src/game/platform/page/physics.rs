//! In a browser the dishes' physics is a module of its own. The other side is `web/src/physics.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::render::FramesPainted;
use crate::game::table::Physics;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasPhysics)]
    fn has_physics() -> bool;
    #[wasm_bindgen(js_name = followOrders)]
    fn follow_orders(orders: &[u8]) -> Vec<u8>;
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, connect);
}

fn connect(mut commands: Commands, physics: Option<Res<Physics>>, frames: Res<FramesPainted>) {
    if physics.is_none() && frames.0 > 0 && has_physics() {
        commands.insert_resource(Physics::new(|orders| {
            let movement = follow_orders(&postcard::to_allocvec(&orders).expect("plain data serialises"));
            postcard::from_bytes(&movement).expect("both modules are of one build")
        }));
    }
}
