//! How long saving takes after one and after ten years of weekly nights:
//! `cargo bench --no-default-features --bench save`. It leaves those saves in the folders it names.

use std::path::PathBuf;
use std::time::Instant;

use nim_night::driver::{Animal, Document, Family, Folder, Keeper, Level, NightRules, Unsaved, Who};

const SAVES: usize = 101;

fn main() {
    for (players, nights) in [(3, 50), (3, 500), (8, 500)] {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{nights}-nights-of-{players}"));
        let (mut keeper, _) = Keeper::open(Box::new(Folder(folder.clone())));
        let mut document = Document::default();
        document.family = family_after(players, nights);
        let [whole, one_move] = [Unsaved::Anything, Unsaved::Recent].map(|unsaved| {
            let time = |nth: usize| {
                document.settings.muted = nth.is_multiple_of(2);
                let start = Instant::now();
                keeper.save_changes(&mut document, unsaved);
                start.elapsed()
            };
            let mut times: Vec<_> = (0..SAVES).map(time).collect();
            times.sort_unstable();
            times[SAVES / 2]
        });
        assert_eq!(keeper.trouble, None);
        let size = document.to_json().len() / 1000;
        println!("{players} players, {nights} nights, {size} KB: a move {one_move:.1?}, the whole save {whole:.1?}");
        println!("  {}", folder.display());
    }
}

fn family_after(players: usize, nights: u32) -> Family {
    let mut family =
        Family { ages: Animal::ALL[..players].iter().map(|&animal| vec![animal]).collect(), ..Family::default() };
    for id in 0..nights {
        family.begin_night(
            id,
            "2026-12-25".to_owned(),
            &Animal::ALL.map(Who::Person)[..players],
            NightRules::default(),
        );
        while let Some(mut fixture) = family.next_fixture(&family.nights[id as usize]) {
            fixture.starter = Some(fixture.opening.seat);
            while let Some(step) = Level::Casual.choose(&fixture.code.0, id.into()) {
                fixture.code.0.play(step).expect("a legal move");
            }
            family.record(id, &fixture);
        }
        family.nights[id as usize].finish();
    }
    family
}
