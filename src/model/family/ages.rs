//! Who is younger than whom. Nobody is ever asked for a birthday.

use std::collections::BTreeMap;

use super::{Animal, Family, Who};
use crate::model::sorting::Sort;

impl Family {
    /// Lower is younger.
    pub fn age_of(&self, who: Who) -> Option<usize> {
        let animal = who.animal()?;
        self.ages.iter().position(|group| group.contains(&animal))
    }

    pub fn forget_age(&mut self, animal: Animal) {
        self.ages.iter_mut().for_each(|group| group.retain(|&other| other != animal));
        self.ages.retain(|group| !group.is_empty());
        self.never_compared.retain(|pair| !pair.contains(&animal));
    }

    pub fn knows_ages_of(&self, people: &[Animal]) -> bool {
        let have_places = people.iter().all(|&animal| self.age_of(Who::Person(animal)).is_some());
        let are_compared = !self.never_compared.iter().any(|pair| pair.iter().all(|one| people.contains(one)));
        people.len() < 2 || have_places && are_compared
    }

    /// `line` has the youngest first, and those of one age together. Whoever is not in it keeps their place.
    pub fn set_ages(&mut self, line: &[Vec<Animal>]) {
        let lined_up = line.concat();
        // The old groups are at 1, 2, 3 and so on. A new one goes a few steps after the one before it.
        let mut places: BTreeMap<(usize, usize), Vec<Animal>> = BTreeMap::new();
        for (age, group) in self.ages.iter().enumerate() {
            places.insert((age + 1, 0), group.iter().copied().filter(|one| !lined_up.contains(one)).collect());
        }
        let absent: Vec<Animal> = places.values().flatten().copied().collect();
        self.never_compared.retain(|pair| !pair.iter().all(|one| lined_up.contains(one)));
        let mut latest = (0, 0);
        for group in line {
            let old_places: Vec<_> =
                group.iter().map(|&one| self.age_of(Who::Person(one)).map(|age| (age + 1, 0))).collect();
            latest =
                old_places.iter().flatten().copied().find(|&place| place > latest).unwrap_or((latest.0, latest.1 + 1));
            places.entry(latest).or_default().extend(group);
            for (&moved, _) in group.iter().zip(old_places).filter(|&(_, place)| place != Some(latest)) {
                self.never_compared.extend(absent.iter().map(|&other| [moved.min(other), moved.max(other)]));
            }
        }
        self.ages = places.into_values().filter(|group| !group.is_empty()).collect();
    }

    pub fn youngest_first(&self, mut people: Vec<Animal>) -> Vec<Animal> {
        people.order_by_key(|&animal| (self.age_of(Who::Person(animal)).unwrap_or(usize::MAX), animal));
        people
    }

    /// Several, where they are the same age.
    pub fn youngest_of(&self, people: Vec<Animal>) -> Vec<Animal> {
        let age = |animal: Animal| self.age_of(Who::Person(animal));
        self.youngest_first(people).chunk_by(|&one, &other| age(one) == age(other)).next().unwrap_or_default().to_vec()
    }
}
