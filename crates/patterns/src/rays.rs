//! Losing pairs that lie between rays from the origin, or along one.
//!
//! A slope is a fraction or the root of a quadratic, so that a solution can test it in integers.

use std::cmp::Ordering;

use itertools::{Itertools, iproduct};

use super::Guess;
use crate::Grid;

/// How far above or below its ray a losing pair may lie.
const WIDTH: f64 = 6.0;
const MOST_SECTORS: usize = 3;

/// The pairs where `yy * y * y + xy * x * y = xx * x * x`.
#[derive(Clone, Copy, PartialEq)]
struct Ray {
    yy: i128,
    xy: i128,
    xx: i128,
}

impl Ray {
    /// The simplest first.
    fn all() -> Vec<Self> {
        let fractions = iproduct!([0], 1..=8, 1..=12);
        let rays = fractions.chain(iproduct!(1..=3, -8..=8, -4..=8).filter(|ray| ray.2 != 0));
        let rays = rays.map(|(yy, xy, xx)| Self { yy, xy, xx }).filter(|ray| ray.slope() > 0.0);
        rays.sorted_by_key(|ray| 3 * ray.yy + ray.xy.abs() + ray.xx.abs()).collect()
    }

    fn slope(self) -> f64 {
        let [a, b, c] = [self.yy, self.xy, self.xx].map(|factor| factor as f64);
        if self.yy == 0 { c / b } else { ((b * b + 4.0 * a * c).sqrt() - b) / (2.0 * a) }
    }

    /// `Greater` for a pair above the ray.
    fn side(self, (x, y): Pair) -> Ordering {
        let (x, y) = (i128::from(x), i128::from(y));
        (self.yy * y * y + self.xy * x * y).cmp(&(self.xx * x * x))
    }

    /// Code that compares a pair with the ray, by `sign`.
    fn code(self, sign: &str, [x, y]: [&str; 2]) -> String {
        let terms = match self.yy {
            0 => vec![(self.xy, y.to_owned()), (-self.xx, x.to_owned())],
            _ => vec![
                (self.yy, format!("{y} * {y}")),
                (self.xy, format!("{x} * {y}")),
                (-self.xx, format!("{x} * {x}")),
            ],
        };
        let sum = |signum: i128| {
            let terms = terms.iter().filter(|(factor, _)| factor.signum() == signum);
            let term = |(factor, product): &(i128, String)| match factor.abs() {
                1 => product.clone(),
                factor => format!("{factor} * {product}"),
            };
            terms.map(term).join(" + ")
        };
        format!("{} {sign} {}", sum(1), sum(-1))
    }

    fn slope_text(self) -> String {
        format!("{:.6}", self.slope()).trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

type Pair = (u64, u64);

/// The pairs with no 0, and whether each loses. If their order does not matter, only one order.
struct Half<'a> {
    pairs: Vec<(Pair, bool)>,
    names: [&'a str; 2],
    /// What a formula holds for.
    provisos: String,
    middle: u64,
}

impl<'a> Half<'a> {
    fn of(grid: &'a Grid) -> Option<Self> {
        // So that a ray's products fit.
        grid.sides.iter().all(|side| *side.end() < 1 << 32).then_some(())?;
        let pairs = grid.cells().map(|(x, y, value)| ((x, y), value == 0));
        let mut pairs = pairs.filter(|&((x, y), _)| x > 0 && y > 0).collect_vec();
        let (mut names, mut provisos) = ([&*grid.names[0], &*grid.names[1]], String::new());
        let is_mirrored = |&((x, y), loses): &(Pair, bool)| grid.loses(y, x) == Some(loses);
        if pairs.iter().all(is_mirrored) {
            pairs.retain(|&((x, y), _)| x <= y);
            let [a, b] = names;
            let is_taken = names.contains(&"x") || names.contains(&"y");
            names = if is_taken { ["small", "large"] } else { ["x", "y"] };
            provisos =
                format!("\n  with {} = min({a}, {b}) and {} = max({a}, {b})", names[0], names[1]);
        }
        if grid.sides.iter().any(|side| *side.start() == 0) {
            provisos += "\n  if neither is 0";
        }
        Some(Self { pairs, names, provisos, middle: grid.middle() })
    }

    fn fitted(&self) -> impl Iterator<Item = (Pair, bool)> {
        self.pairs.iter().copied().filter(|&((x, y), _)| x.max(y) <= self.middle)
    }

    fn follows(&self, loses: impl Fn(Pair) -> bool) -> bool {
        self.pairs.iter().all(|&(pair, known)| loses(pair) == known)
    }
}

/// One side of a losing sector.
struct Bound {
    ray: Ray,
    /// The side of the ray that the sector is on.
    inside: Ordering,
    has_ray: bool,
}

impl Bound {
    /// The simplest ray between the outermost losing pair and the nearest winning one.
    fn fit(rays: &[Ray], losing: Pair, winning: Pair, inside: Ordering) -> Option<Self> {
        let mut bounds =
            iproduct!(rays, [false, true]).map(|(&ray, has_ray)| Self { ray, inside, has_ray });
        bounds.find(|bound| bound.holds(losing) && !bound.holds(winning))
    }

    fn holds(&self, pair: Pair) -> bool {
        let side = self.ray.side(pair);
        side == self.inside || self.has_ray && side.is_eq()
    }

    fn code(&self, names: [&str; 2]) -> String {
        let sign = if self.inside.is_gt() { ">" } else { "<" };
        self.ray.code(&format!("{sign}{}", if self.has_ray { "=" } else { "" }), names)
    }
}

/// Who wins depends only on the ratio of the two numbers.
pub fn between(grid: &Grid) -> Option<Guess> {
    let half = Half::of(grid)?;
    let by_slope = half.fitted().sorted_by(|(a, _), (b, _)| (a.1 * b.0).cmp(&(b.1 * a.0)));
    let (pairs, loses): (Vec<Pair>, Vec<bool>) = by_slope.unzip();
    let runs = super::period::runs(loses.into_iter());
    if !(1..=MOST_SECTORS).contains(&runs.len()) {
        return None;
    }

    let (rays, mut sectors) = (Ray::all(), Vec::new());
    for (first, last) in runs.into_iter().map(|(first, last)| (first as usize, last as usize)) {
        let mut bounds = Vec::new();
        if first > 0 {
            bounds.push(Bound::fit(&rays, pairs[first], pairs[first - 1], Ordering::Greater)?);
        }
        if let Some(&winning) = pairs.get(last + 1) {
            bounds.push(Bound::fit(&rays, pairs[last], winning, Ordering::Less)?);
        }
        sectors.push(bounds);
    }
    let loses = |pair| sectors.iter().any(|bounds| bounds.iter().all(|bound| bound.holds(pair)));
    half.follows(loses).then(|| {
        let test =
            |bounds: &Vec<Bound>| bounds.iter().map(|bound| bound.code(half.names)).join(" && ");
        let slopes = sectors.iter().flatten().map(|bound| bound.ray.slope_text()).dedup();
        let text = format!(
            "losing pairs are bounded by rays of slope {}{}\nloses = {}",
            slopes.format(" and "),
            half.provisos,
            sectors.iter().map(test).join(" || ")
        );
        Guess { text, fitted_to: half.middle }
    })
}

/// All losing pairs lie near one ray, or near that and its mirror image.
pub fn along(grid: &Grid) -> Option<Guess> {
    let half = Half::of(grid)?;
    let fitted = half.fitted().filter(|&(_, loses)| loses).map(|(pair, _)| pair).collect_vec();
    let distance = |slope: f64, (x, y): Pair| (y as f64 - slope * x as f64).abs();
    let losing = || half.pairs.iter().filter(|(_, loses)| *loses).map(|&(pair, _)| pair);
    let &(x, y) = fitted.iter().max()?;
    let slope = y as f64 / x as f64;
    let goes_on = fitted.len() >= 5 && 2 * losing().count() >= 3 * fitted.len();
    if !goes_on || losing().any(|pair| distance(slope, pair) > WIDTH) {
        return None;
    }

    // On each diagonal, Wythoff's game loses the last pair before the ray is crossed.
    let is_last_above =
        |ray: Ray, (x, y): Pair| ray.side((x, y)).is_ge() && ray.side((x + 1, y + 1)).is_lt();
    let exact =
        Ray::all().into_iter().find(|&ray| fitted.iter().all(|&pair| is_last_above(ray, pair)));
    let ([x, y], provisos) = (half.names, &half.provisos);
    let text = match exact.filter(|&ray| half.follows(|pair| is_last_above(ray, pair))) {
        Some(ray) => format!(
            "losing pairs lie along a ray of slope {}{provisos}\n\
             loses = above({x}, {y}) && !above({x} + 1, {y} + 1)\n  where above({x}, {y}) = {}",
            ray.slope_text(),
            ray.code(">=", half.names)
        ),
        None => format!("losing pairs lie near the ray {y} = {slope:.2} * {x}{provisos}"),
    };
    Some(Guess { text, fitted_to: half.middle })
}
