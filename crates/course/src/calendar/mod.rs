//! The calendar game. It has no formula here: every date is searched.

mod view;

use gametheory::calendar::{Date, LAST_DAY, Rules, is_playable};
use itertools::iproduct;
use referee::Answer::Winner;
use referee::Framing::Counted;
use referee::shapes::{Cases, Field, Kind, Numbers, Rng, Shape, Words};
use referee::{Case, Problem, Statement};

use crate::{Problems, also_called};

pub fn problems() -> Problems {
    also_called("hdu1079", &["poj1082", "uva1557"], problem)
}

fn problem() -> Problem {
    let statement = Statement::new(Dates, Counted, Winner("YES", "NO"));
    statement.rules(|date| (Rules, date)).searched_whole().view(view::VIEW).turning_points(|_| {
        iproduct!([1900, 1904, 1999, 2000, 2001], 1..=12, [1, 3, 4, 5, 28, 29, 30, 31])
            .map(|(year, month, day)| vec![year, month, day])
            .collect()
    })
}

const FIELDS: Numbers<3> = Numbers([("year", 1900..=2001), ("month", 1..=12), ("day", 1..=31)]);

/// Three numbers, but a date is the smaller the nearer it is to the end of the game.
struct Dates;

impl Shape for Dates {
    type Value = Date;

    fn value(&self, case: &[u64]) -> Date {
        FIELDS.value(case).into()
    }

    fn usage(&self) -> String {
        FIELDS.usage()
    }

    fn is_case(&self, numbers: &[u64]) -> bool {
        FIELDS.is_case(numbers)
    }

    fn allows(&self, case: &[u64]) -> bool {
        FIELDS.allows(case) && is_playable(self.value(case))
    }

    fn kind(&self) -> Option<Kind> {
        FIELDS.kind()
    }

    fn write(&self, case: &[u64]) -> String {
        FIELDS.write(case)
    }

    fn read(&self, words: Words) -> Result<Case, String> {
        FIELDS.read(words)
    }

    fn small(&self) -> Cases<'_> {
        let [years, months, days] = FIELDS.0.map(|(_, range)| range.rev());
        Box::new(iproduct!(years, months, days).map(|(year, month, day)| vec![year, month, day]))
    }

    fn count(&self) -> Option<u64> {
        FIELDS.count()
    }

    fn random(&self, rng: &mut Rng, most: u64) -> Case {
        FIELDS.random(rng, most)
    }

    fn extremes(&self) -> Vec<Case> {
        FIELDS.extremes()
    }

    fn size(&self, case: &[u64]) -> u128 {
        let place = |(year, month, day): Date| {
            (u128::from(year) * 12 + u128::from(month)) * 31 + u128::from(day)
        };
        place(LAST_DAY).saturating_sub(place(self.value(case)))
    }

    fn axes(&self) -> Vec<Field> {
        FIELDS.axes()
    }
}
