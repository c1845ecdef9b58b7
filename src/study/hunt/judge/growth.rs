//! Whether a program's time grows faster than its work. Only ratios count, so the machine's speed does not.

use super::search_size::SearchSize;
use crate::puzzle::Board;

/// One run, without the time that the program takes to start.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    pub cells: u32,
    pub pops: u32,
    pub seconds: f64,
}

impl Timing {
    /// Shorter times are mostly noise.
    const SHORTEST: f64 = 0.04;
    /// A program that is done within this is fast enough, however it grows.
    const HARMLESS: f64 = 1.0;
    /// Caches and garbage collection make a right program grow a little faster than its work. A square has 2.
    const EXPONENT: f64 = 1.55;

    pub(super) fn new(board: &Board, seconds: f64) -> Self {
        Self { cells: board.grid.area(), pops: SearchSize::of(board).pops.max(1), seconds }
    }

    /// A program reads every cell, and makes every pop. It may spend its time on either.
    pub fn times_the_work_of(&self, smaller: &Self) -> f64 {
        (f64::from(self.cells) / f64::from(smaller.cells)).max(f64::from(self.pops) / f64::from(smaller.pops))
    }

    pub(super) fn outgrows(&self, smaller: &Self) -> bool {
        let allowed = smaller.seconds.max(Self::SHORTEST) * self.times_the_work_of(smaller).powf(Self::EXPONENT);
        self.seconds > allowed.max(Self::HARMLESS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether these times, for four times the work, grow too fast.
    fn outgrows(small_seconds: f64, large_seconds: f64) -> bool {
        let small = Timing { cells: 1000, pops: 900, seconds: small_seconds };
        let large = Timing { cells: 4000, pops: 3000, seconds: large_seconds };
        large.outgrows(&small)
    }

    #[test]
    fn a_square_is_told_from_a_slow_machine_and_from_noise() {
        assert!(outgrows(0.3, 4.0));
        assert!(outgrows(3.0, 40.0));
        assert!(!outgrows(2.0, 11.0));
        assert!(!outgrows(0.001, 0.9));
    }
}
