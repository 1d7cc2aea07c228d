//! The dishes' physics as a WebAssembly module of its own, which the page fetches after the first frame.
//! The other side is `web/src/physics.js`.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

#[path = "../game/table/physics/orders.rs"]
mod orders;
#[path = "../game/table/physics/simulation.rs"]
mod simulation;

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
pub struct DishPhysics(simulation::Simulation);

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
impl DishPhysics {
    pub fn empty() -> Self {
        Self(simulation::Simulation::default())
    }

    pub fn follow(&mut self, orders: &[u8]) -> Vec<u8> {
        let movement = self.0.follow(postcard::from_bytes(orders).expect("the game sends orders"));
        postcard::to_allocvec(&movement).expect("plain data serialises")
    }
}

fn main() {}
