//! How long a move takes to save after ten years of weekly nights:
//! `cargo bench --no-default-features --bench save`. It leaves that save in the folder it names.

use std::path::PathBuf;
use std::time::Instant;

use nim_night::driver::{Animal, Document, Family, Folder, Keeper, Level, NightRules, Who};

const NIGHTS: u32 = 520;
const SAVES: usize = 101;

fn main() {
    for players in [3, 8] {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("ten-years-of-{players}"));
        let (mut keeper, _) = Keeper::open(Box::new(Folder(folder.clone())));
        let mut document = Document::default();
        document.family = ten_years(players);
        let mut times: Vec<_> = (0..SAVES)
            .map(|nth| {
                document.settings.muted = nth % 2 == 0;
                let start = Instant::now();
                keeper.save(&mut document);
                start.elapsed()
            })
            .collect();
        assert_eq!(keeper.trouble, None);
        times.sort_unstable();
        let (games, size) = (document.family.results().count(), document.to_json().len() / 1000);
        println!(
            "{players} players, {games} games, {size} KB: median {:.1?}, slowest {:.1?}",
            times[SAVES / 2],
            times[SAVES - 1]
        );
        println!("  {}", folder.display());
    }
}

fn ten_years(players: usize) -> Family {
    let mut family =
        Family { ages: Animal::ALL[..players].iter().map(|&animal| vec![animal]).collect(), ..Family::default() };
    for id in 0..NIGHTS {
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
