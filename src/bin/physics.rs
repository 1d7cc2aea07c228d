//! The dishes' physics as a WebAssembly module of its own, which the page fetches after the first frame.
//! The other side is `web/src/physics.js`.

#[path = "../game/table/physics/orders.rs"]
mod orders;
#[path = "../game/table/physics/simulation.rs"]
mod simulation;

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct DishPhysics(simulation::Simulation);

#[wasm_bindgen]
impl DishPhysics {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn follow(&mut self, orders: &[u8]) -> Vec<u8> {
        let movement = self.0.follow(postcard::from_bytes(orders).expect("the game sends orders"));
        postcard::to_allocvec(&movement).expect("plain data serialises")
    }
}

fn main() {}
