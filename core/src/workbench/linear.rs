//! Writes a sum of squares as a linear combination of other sums, with as few of them as it can.
//!
//! Gaussian elimination says whether there is any such combination. The simplex method then looks for the one whose
//! coefficients are least in all. It is done in floating point, so whoever uses the result checks it in whole numbers.

use calcudoku_engine::puzzle::Cell;

/// Anything nearer to zero is a rounding error.
const ZERO: f64 = 1e-7;
/// Every step leaves a true combination, so stopping early only leaves a longer one.
const MOST_STEPS: usize = 80;
/// Proving that a combination is the cheapest takes far longer than finding it. So many steps in vain end the search.
const MOST_IN_VAIN: usize = 24;

/// The entries of a column that are not zero, by row.
type Column = Vec<(usize, f64)>;

/// The sums that are known. Each is called by the number that it was added under.
pub(super) struct KnownSums {
    /// The sum that has taken each cell's row. While none has, the row stands for the unknown cell.
    basis: Vec<Option<usize>>,
    /// The steps of the elimination, to be repeated on any other column.
    pivots: Vec<Pivot>,
    /// The sums that follow from those in the basis, each in terms of them.
    spare: Vec<(usize, Column)>,
    /// What it costs to use each sum once.
    costs: Vec<f64>,
}

struct Pivot {
    row: usize,
    entry: f64,
    column: Column,
}

impl KnownSums {
    pub fn new(cells: usize) -> Self {
        Self { basis: vec![None; cells], pivots: Vec::new(), spare: Vec::new(), costs: Vec::new() }
    }

    /// Adds the sum of `added` less that of `subtracted`.
    pub fn add(&mut self, added: &[Cell], subtracted: &[Cell], cost: f64) {
        let sum = self.costs.len();
        self.costs.push(cost);
        // Until the first pivot, one cell is its own row. That is the quick way in for the numbers on the board.
        if let ([cell], [], []) = (added, subtracted, &self.pivots[..])
            && self.basis[*cell].is_none()
        {
            self.basis[*cell] = Some(sum);
            return;
        }
        let column = sparse(&self.in_basis(added, subtracted));
        let open = column.iter().copied().filter(|&(row, _)| self.basis[row].is_none());
        // Dividing by 1 makes no fractions.
        let from_one = |(_, entry): &(usize, f64)| entry.abs().max(entry.abs().recip());
        match open.min_by(|one, other| from_one(one).total_cmp(&from_one(other))) {
            Some((row, entry)) => {
                self.basis[row] = Some(sum);
                self.pivots.push(Pivot { row, entry, column });
            }
            None => self.spare.push((sum, column)),
        }
    }

    /// What remains unknown of a cell. Some cells have a known sum just when these add up to nothing.
    pub fn unknown_part(&self, cell: Cell) -> Vec<f64> {
        self.unknown_rows(&self.in_basis(&[cell], &[])).collect()
    }

    /// How often to take each sum, in their order. None if no combination of them gives this one.
    pub fn cheapest(&self, added: &[Cell], subtracted: &[Cell]) -> Option<Vec<f64>> {
        let times = self.in_basis(added, subtracted);
        if !self.unknown_rows(&times).all(is_zero) {
            return None;
        }
        let mut simplex = Simplex::new(self, times);
        // A longer working in whole numbers is easier to follow than a shorter one in halves.
        let mut whole = None;
        let mut least = f64::MAX;
        let mut in_vain = 0;
        for _ in 0..MOST_STEPS {
            let has_fractions = !simplex.times.iter().copied().all(is_whole);
            let cost = simplex.total(&self.costs);
            if !has_fractions && cost < least - ZERO {
                least = cost;
                whole = Some(simplex.by_sum());
                in_vain = 0;
            }
            in_vain += 1;
            if in_vain > MOST_IN_VAIN || !simplex.step() {
                if !has_fractions {
                    break;
                }
                simplex.penalise_fractions();
                in_vain = 0;
            }
        }
        whole.or_else(|| Some(simplex.by_sum()))
    }

    fn in_basis(&self, added: &[Cell], subtracted: &[Cell]) -> Vec<f64> {
        let mut column = vec![0.0; self.basis.len()];
        for (cells, sign) in [(added, 1.0), (subtracted, -1.0)] {
            for &cell in cells {
                column[cell] = sign;
            }
        }
        for pivot in &self.pivots {
            if !is_zero(column[pivot.row]) {
                pivot.apply(&mut column);
            }
        }
        column
    }

    fn unknown_rows(&self, column: &[f64]) -> impl Iterator<Item = f64> {
        column.iter().zip(&self.basis).filter(|(_, sum)| sum.is_none()).map(|(&entry, _)| entry)
    }
}

impl Pivot {
    fn apply(&self, column: &mut [f64]) {
        let times = column[self.row] / self.entry;
        for &(row, entry) in &self.column {
            column[row] -= times * entry;
        }
        column[self.row] = times;
    }
}

/// Swaps spare sums into the basis for as long as that makes the combination cheaper.
struct Simplex {
    costs: Vec<f64>,
    basis: Vec<Option<usize>>,
    spare: Vec<(usize, Column)>,
    /// How often the sum of each row is taken.
    times: Vec<f64>,
    /// The same, but a zero that a step has met is moved by a trifle, since ties could send the steps round in circles.
    nudged: Vec<f64>,
}

impl Simplex {
    fn new(sums: &KnownSums, times: Vec<f64>) -> Self {
        let nudged = times.iter().map(|&times| if is_zero(times) { 0.0 } else { times }).collect();
        Self { costs: sums.costs.clone(), basis: sums.basis.clone(), spare: sums.spare.clone(), times, nudged }
    }

    fn by_sum(&self) -> Vec<f64> {
        let mut by_sum = vec![0.0; self.costs.len()];
        for (sum, &times) in self.basis.iter().zip(&self.times) {
            if let Some(sum) = *sum {
                by_sum[sum] = times;
            }
        }
        by_sum
    }

    fn total(&self, costs: &[f64]) -> f64 {
        self.basis.iter().zip(&self.times).filter_map(|(&sum, times)| Some(costs[sum?] * times.abs())).sum()
    }

    fn cost(&self, row: usize) -> f64 {
        self.basis[row].map_or(0.0, |sum| self.costs[sum])
    }

    fn penalise_fractions(&mut self) {
        for (sum, &times) in self.basis.iter().zip(&self.times) {
            if let Some(sum) = sum.filter(|_| !is_whole(times)) {
                self.costs[sum] *= 2.0;
            }
        }
    }

    /// False once no swap would save anything.
    fn step(&mut self) -> bool {
        let merit = |place: usize| {
            let (sum, column) = &self.spare[place];
            (place, (self.pull(column).abs() - self.costs[*sum]) / column.len() as f64)
        };
        let best = (0..self.spare.len()).map(merit).max_by(|one, other| one.1.total_cmp(&other.1));
        let Some((place, _)) = best.filter(|&(_, merit)| merit > ZERO) else { return false };
        let (sum, column) = &self.spare[place];
        let direction = self.pull(column).signum();
        for &(row, entry) in column {
            if self.nudged[row] == 0.0 {
                self.nudged[row] = -(direction * entry).signum() * 1e-6 * (row as f64 + 1.5).sqrt();
            }
        }
        // The rows that were zero now count against it, and may have used the saving up.
        let saving = direction * self.pull(column) - self.costs[*sum];
        if saving > ZERO
            && let Some((row, entry)) = self.leaving(column, direction, saving)
        {
            self.swap(place, row, entry);
        }
        true
    }

    /// How fast the rows get cheaper as a spare sum with this column is taken.
    fn pull(&self, column: &Column) -> f64 {
        let counted = column.iter().filter(|&&(row, _)| self.nudged[row] != 0.0);
        counted.map(|&(row, entry)| self.cost(row) * self.nudged[row].signum() * entry).sum()
    }

    /// As more of a spare sum is taken, rows pass through zero and begin to cost again. At this one the saving ends.
    fn leaving(&self, column: &Column, direction: f64, mut saving: f64) -> Option<(usize, f64)> {
        let distance = |&(row, entry): &(usize, f64)| self.nudged[row] / (direction * entry);
        let mut ahead: Column = column.iter().copied().filter(|entry| distance(entry) > 0.0).collect();
        loop {
            let nearest = (0..ahead.len()).min_by(|&a, &b| distance(&ahead[a]).total_cmp(&distance(&ahead[b])))?;
            let (row, entry) = ahead.swap_remove(nearest);
            saving -= 2.0 * self.cost(row) * entry.abs();
            if saving <= ZERO {
                return Some((row, entry));
            }
        }
    }

    fn swap(&mut self, place: usize, row: usize, entry: f64) {
        let (entering, column) = self.spare.swap_remove(place);
        // The sum that leaves was the whole of its row.
        self.spare.extend(self.basis[row].replace(entering).map(|leaving| (leaving, vec![(row, 1.0)])));
        let pivot = Pivot { row, entry, column };
        pivot.apply(&mut self.times);
        pivot.apply(&mut self.nudged);
        let mut dense = vec![0.0; self.basis.len()];
        for (_, column) in self.spare.iter_mut().filter(|(_, column)| column.iter().any(|&(at, _)| at == row)) {
            for &(at, entry) in &*column {
                dense[at] = entry;
            }
            pivot.apply(&mut dense);
            // Taking each entry out again leaves the scratch column empty, and lists no row twice.
            let rows = column.iter().chain(&pivot.column).map(|&(at, _)| (at, std::mem::take(&mut dense[at])));
            *column = rows.filter(|&(_, entry)| !is_zero(entry)).collect();
        }
    }
}

fn sparse(column: &[f64]) -> Column {
    column.iter().copied().enumerate().filter(|&(_, entry)| !is_zero(entry)).collect()
}

pub(super) fn is_zero(number: f64) -> bool {
    number.abs() < ZERO
}

pub(super) fn is_whole(number: f64) -> bool {
    is_zero(number - f64::from(nearest_whole(number)))
}

/// `round` is a call into the C library on some targets, and this is on the path of every drag.
pub(super) fn nearest_whole(number: f64) -> i32 {
    (number + 0.5_f64.copysign(number)) as i32
}
