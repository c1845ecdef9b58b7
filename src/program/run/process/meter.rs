//! A program's time and memory, counted so that other work on the machine changes neither.

use std::time::Duration;

use crate::program::events::Exit;
use crate::program::run::job::Limits;

/// A program that sleeps or waits for ever uses no processor, and must be stopped too. It is taken to be asleep for a
/// stretch of this length in which it works less than [`LEAST_WORK`].
const STRETCH: Duration = Duration::from_secs(1);
/// More than one tick of any system's clock, and less than a program gets that shares its core with forty others.
const LEAST_WORK: Duration = Duration::from_millis(20);

/// What a program and all that it started have used so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub processor_time: Duration,
    pub peak_bytes: u64,
}

/// Turns measurements of a program into what counts against its limits.
#[derive(Default)]
pub(super) struct Meter {
    usage: Usage,
    elapsed: Duration,
    asleep: Duration,
    /// When the present stretch began, and the processor time until then.
    stretch_began: Duration,
    time_before_stretch: Duration,
}

impl Meter {
    /// Takes a new measurement. `elapsed` is the time since the program was started.
    pub fn record(&mut self, usage: Usage, elapsed: Duration) {
        self.usage = usage;
        self.elapsed = elapsed;
        if elapsed >= self.stretch_began + STRETCH {
            // One stretch at most, however long it was: the whole machine may have slept.
            if usage.processor_time < self.time_before_stretch + LEAST_WORK {
                self.asleep += STRETCH;
            }
            self.stretch_began = elapsed;
            self.time_before_stretch = usage.processor_time;
        }
    }

    /// A program that uses several cores gets no more time than has passed.
    pub fn working_time(&self) -> Duration {
        self.usage.processor_time.min(self.elapsed)
    }

    /// What counts against [`Limits::time`].
    pub fn time(&self) -> Duration {
        self.working_time() + self.asleep
    }

    pub fn peak_bytes(&self) -> u64 {
        self.usage.peak_bytes
    }

    /// The limit that the program has passed, if any.
    pub fn passed_limit(&self, limits: &Limits) -> Option<Exit> {
        if self.peak_mebibytes() >= limits.memory_mebibytes {
            return Some(Exit::TooMuchMemory(limits.memory_mebibytes));
        }
        (self.time() >= limits.time).then_some(Exit::TimedOut)
    }

    /// Whether it cannot be given any longer to end by itself.
    pub fn is_far_past_memory(&self, limits: &Limits) -> bool {
        /// Room for a probe to write its last events, without letting the program fill the machine.
        const SPARE_MEBIBYTES: u32 = 256;
        self.peak_mebibytes() >= limits.memory_mebibytes + SPARE_MEBIBYTES
    }

    fn peak_mebibytes(&self) -> u32 {
        (self.usage.peak_bytes >> 20) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After how many seconds a program is stopped that works so many milliseconds in each, with ten seconds allowed.
    fn stopped_after(milliseconds_a_second: u64) -> Option<u64> {
        let limits = Limits { time: Duration::from_secs(10), ..Limits::USUAL };
        let mut meter = Meter::default();
        (1..1000).find(|&second| {
            let processor_time = Duration::from_millis(second * milliseconds_a_second);
            meter.record(Usage { processor_time, peak_bytes: 0 }, Duration::from_secs(second));
            meter.passed_limit(&limits) == Some(Exit::TimedOut)
        })
    }

    #[test]
    fn waiting_for_a_processor_does_not_count() {
        assert_eq!(stopped_after(1000), Some(10));
        assert_eq!(stopped_after(250), Some(40));
        assert_eq!(stopped_after(50), Some(200));
    }

    #[test]
    fn sleeping_counts_and_a_second_core_does_not() {
        assert_eq!(stopped_after(0), Some(10));
        assert_eq!(stopped_after(5), Some(10));
        assert_eq!(stopped_after(2000), Some(10));
    }

    #[test]
    fn a_night_with_the_lid_closed_counts_as_one_second() {
        let mut meter = Meter::default();
        meter.record(Usage::default(), Duration::from_secs(8 * 3600));
        assert_eq!(meter.time(), Duration::from_secs(1));
    }
}
