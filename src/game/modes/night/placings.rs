//! What a finished night says of each who came.

use super::wording;
use crate::game::ui::prelude::*;
use crate::model::family::{Family, Format, Night, Team, Who};

pub struct Placings {
    pub lines: Vec<Line>,
    pub summary: Phrase,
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
        let lines = standings.iter().zip(night.remarks()).flat_map(|(standing, remark)| {
            let who = standing.who;
            let name = family.name_of(standing.who);
            let title = say!("podium-line", place = standing.place, name = name, wins = standing.wins);
            [Line { who, title, remark: remark.text() }].into_iter().chain(member_lines(family, night, who))
        });
        let winners = standings.iter().filter(|one| one.place == 1).map(|one| family.name_of(one.who));
        Self { lines: lines.collect(), summary: say!("status-podium", names = Phrase::list(winners)) }
    }

    fn of_a_climb(family: &Family, night: &Night) -> Self {
        let climb = night.climb();
        let us = Who::Team(Team::AllOfUs);
        let title = wording::height(climb);
        let remark = say!("climb-remark", beaten = climb.beaten);
        Self {
            summary: say!("status-climb", height = title.clone()),
            lines: [Line { who: us, title, remark }].into_iter().chain(member_lines(family, night, us)).collect(),
        }
    }
}

fn member_lines(family: &Family, night: &Night, side: Who) -> Vec<Line> {
    let line = |who| Line { who, title: family.name_of(who), remark: night.remark_on_turns(who).text() };
    night.played_for(side).into_iter().map(line).collect()
}
