use nim_night::driver::{Sort, dice};
use rand::RngExt;

#[test]
fn it_agrees_with_the_standard_stable_sort() {
    let mut dice = dice(1);
    for length in 0..200 {
        let mut ours: Vec<(u8, usize)> = (0..length).map(|nth| (dice.random_range(0..9), nth)).collect();
        let mut standard = ours.clone();
        ours.order_by_key(|&(key, _)| key);
        standard.sort_by_key(|&(key, _)| key);
        assert_eq!(ours, standard);
    }
}
