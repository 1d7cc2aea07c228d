//! What a night's podium shows, on the screen and in its picture.

use bevy::prelude::*;

use super::wording::{self, face};
use crate::game::ui::prelude::*;
use crate::model::family::{Family, Format, Night, Team, Who};
use crate::model::strategy::Level;

pub struct Placings {
    /// From the left.
    pub steps: Vec<Step>,
    pub lines: Vec<Line>,
    pub summary: Phrase,
}

pub struct Step {
    pub faces: Vec<Who>,
    pub mood: Mood,
    pub name: Option<Phrase>,
    pub number: usize,
    /// As a part of the tallest.
    pub height: f32,
    pub is_gold: bool,
}

pub struct Line {
    pub who: Who,
    pub title: Phrase,
    pub remark: Phrase,
}

impl Placings {
    pub fn of(family: &Family, night: &Night) -> Self {
        if night.rules.format == Format::AllOfUs {
            return Self::of_a_climb(family, night);
        }
        let standings = night.standings();
        // Second, first and third from the left. Equal places stand equally high.
        let top = [1, 0, 2].into_iter().filter_map(|nth| standings.get(nth)).filter(|one| one.wins + one.losses > 0);
        let steps = top.map(|standing| {
            let members = night.played_for(standing.who);
            Step {
                faces: if members.is_empty() { vec![standing.who] } else { members },
                mood: Mood::Happy,
                name: Some(family.name_of(standing.who)),
                number: standing.place,
                height: [1.0, 0.76, 0.56][standing.place.min(3) - 1],
                is_gold: standing.place == 1,
            }
        });
        let lines = standings.iter().zip(night.remarks()).flat_map(|(standing, remark)| {
            let who = standing.who;
            let name = family.name_of(standing.who);
            let title = say!("podium-line", place = standing.place, name = name, wins = standing.wins);
            [Line { who, title, remark: remark.text() }].into_iter().chain(member_lines(family, night, who))
        });
        let winners = standings.iter().filter(|one| one.place == 1).map(|one| family.name_of(one.who));
        Self {
            steps: steps.collect(),
            lines: lines.collect(),
            summary: say!("status-podium", names = Phrase::list(winners)),
        }
    }

    /// The characters as a stair, gold as far as they were beaten.
    fn of_a_climb(family: &Family, night: &Night) -> Self {
        let climb = night.climb();
        let us = Who::Team(Team::AllOfUs);
        let step = |(nth, level)| Step {
            faces: vec![Who::Computer(level)],
            mood: if nth < climb.beaten { Mood::Surprised } else { Mood::Calm },
            name: None,
            number: nth + 1,
            height: 0.4 + 0.15 * nth as f32,
            is_gold: nth < climb.beaten,
        };
        let title = wording::height(climb);
        let remark = say!("climb-remark", beaten = climb.beaten);
        Self {
            steps: Level::ALL.into_iter().enumerate().map(step).collect(),
            summary: say!("status-climb", height = title.clone()),
            lines: [Line { who: us, title, remark }].into_iter().chain(member_lines(family, night, us)).collect(),
        }
    }
}

fn member_lines(family: &Family, night: &Night, side: Who) -> Vec<Line> {
    let line = |who| Line { who, title: family.name_of(who), remark: night.remark_on_turns(who).text() };
    night.played_for(side).into_iter().map(line).collect()
}

/// `rise` takes them from 0 to their full height at 1.
pub fn steps(family: &Family, placings: &Placings, rise: f32, fit: Fit) -> Element {
    let tallest = fit.pick([110.0, 76.0, 62.0]);
    let portrait = fit.pick([84.0, 64.0, 52.0]);
    let column = |step: &Step| {
        let &Step { number, is_gold, .. } = step;
        let height = f32::max(tallest * step.height, 28.0);
        let block = picture(0.0, height.max(34.0), move |canvas, mut area| {
            let block = area.cut_bottom(28.0_f32.lerp(height, rise).max(28.0), 0.0);
            canvas.plate(block, 9.0, if is_gold { GOLD } else { CREAM });
            canvas.write(block, &Label::new(number, (0.75 * height).min(30.0)).colour(INK));
        });
        let is_crowded = step.faces.len() > 1 || placings.steps.len() > 3;
        let size = if is_crowded { fit.pick([50.0, 42.0, 34.0]) } else { portrait };
        let faces = step.faces.iter().map(|&who| face(family, who, step.mood, size));
        let name = step.name.clone().map(|name| Element::from(Label::name(name, 17.0)).unspoken());
        stack![space(), row![faces].wraps(), name, block].gap(2.0).grow(1.0)
    };
    let width = if placings.steps.iter().any(|step| step.faces.len() > 1) { 170.0 } else { 130.0 };
    stack![row![placings.steps.iter().map(column)].gap(3.0).at_most((width * placings.steps.len() as f32).min(420.0))]
}
