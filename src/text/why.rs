//! Why a state is unmarked, what a search can be run to, and what it costs, in words.

use itertools::Itertools as _;

use super::{Lang, t};
use crate::puzzle::{Figure, Role, StateId};
use crate::search::{Attempt, Recording};
use crate::study::{Absence, Until};

impl Lang {
    /// Why a state has not been queued: a headline of a few words, and then the reason.
    pub fn absence(self, recording: &Recording, absence: &Absence) -> (String, String) {
        let name = |state| self.state(recording.axes(), state);
        match *absence {
            Absence::Impossible(state) => (t!(self, "history-impossible"), self.why_impossible(recording, state)),
            Absence::Later(pop) => (t!(self, "why-later", pop = self.count(pop)), String::new()),
            Absence::MarkTaken { by, pop } => {
                let reason = match by {
                    Some(other) => t!(self, "why-shared", other = name(other), pop = self.count(pop)),
                    None if recording.observed().is_some() => t!(self, "why-written", pop = self.count(pop)),
                    None => t!(self, "why-stray", pop = self.count(pop)),
                };
                (t!(self, "why-never"), reason)
            }
            Absence::CutOff(ref refused) => (t!(self, "why-cut-off"), self.obstacles(recording, refused)),
            Absence::WaysTaken => (t!(self, "why-never"), t!(self, "why-ways-taken")),
            Absence::StoppedFirst { pop } => (t!(self, "why-never"), t!(self, "why-stopped", pop = self.count(pop))),
            Absence::NeverQueued => (t!(self, "why-never"), t!(self, "why-program")),
        }
    }

    /// Names the piece of `state` that does not fit, and what it runs into.
    fn why_impossible(self, recording: &Recording, state: StateId) -> String {
        let world = recording.world();
        let Some(map) = world.map() else { return t!(self, "why-impossible") };
        for piece in world.pieces(state).into_iter().take(world.axes().pieces().len()) {
            let reach = i32::from(piece.look.figure == Figure::Bar);
            let covered = |step| if piece.horizontal { piece.cell.offset(0, step) } else { piece.cell.offset(step, 0) };
            let name = self.look(piece.look);
            for cell in (-reach..=reach).map(covered) {
                let look = map.look_at(map.in_grid(piece.floor, cell));
                let is_obstacle = look.figure == Figure::Block || (reach > 0 && look.figure == Figure::Disc);
                if !map.grid.contains(cell) {
                    return t!(self, "why-sticks-out", piece = self.as_subject(name));
                } else if is_obstacle && reach > 0 {
                    return t!(self, "why-blocked", piece = self.as_subject(name), thing = self.look(look));
                } else if is_obstacle {
                    return t!(self, "why-on-wall", cell, thing = self.look(look));
                }
            }
        }
        t!(self, "why-impossible")
    }

    fn obstacles(self, recording: &Recording, refused: &[(StateId, Attempt)]) -> String {
        /// One for each side of a cell.
        const MAX_TOLD: usize = 4;

        if refused.is_empty() {
            return t!(self, "why-cut-off-further");
        }
        let reasons = refused.iter().map(|&(from, attempt)| self.outcome(recording, from, attempt));
        let mut reasons = reasons.unique().take(MAX_TOLD + 1).collect_vec();
        if let Some(rest) = reasons.get_mut(MAX_TOLD) {
            "…".clone_into(rest);
        }
        t!(self, "why-refused-here", moves = reasons.join("; "))
    }

    pub fn until(self, recording: &Recording, until: &Until) -> String {
        let axes = recording.axes();
        let fields = axes.fields();
        match until {
            Until::Queued(state) => t!(self, "until-queued", state = self.state(axes, *state)),
            Until::Popped(state) => t!(self, "until-popped", state = self.state(axes, *state)),
            Until::Has(values) => self.until_has(recording, values),
            Until::NotZero(axis) => t!(self, "until-has", values = format!("{} ≠ 0", fields[*axis].name)),
            Until::Repeat => t!(self, "until-repeat"),
        }
    }

    fn until_has(self, recording: &Recording, values: &[(usize, i64)]) -> String {
        let axes = recording.axes();
        let fields = axes.fields();
        if let [(axis, row), (_, col)] = *values
            && let Role::Row(piece) = fields[axis].role
            && let Some(puzzle) = recording.puzzle()
        {
            // Any state has the same pieces. A trace may have no entry to take one from.
            let any_state = puzzle.rules().starts().first().copied().unwrap_or(0);
            let look = puzzle.rules().pieces(any_state)[piece].look;
            return t!(self, "until-cell", piece = self.look(look), cell = format!("({row}, {col})"));
        }
        let spelled = |value: i64| axes.notation().map_or_else(|| value.to_string(), |own| own.value(value));
        let values =
            values.iter().map(|&(axis, value)| format!("{} = {}", fields[axis].name, spelled(value))).join(", ");
        t!(self, "until-has", values)
    }

    /// `1,398,100`, or for more than a trillion `1.5×10^18`.
    pub fn large_count(self, count: f64) -> String {
        if count < 1e12 { self.count(count as u64) } else { format!("{count:.1e}").replace('e', "×10^") }
    }

    /// In the decimal units that judges use.
    pub fn bytes(self, bytes: f64) -> String {
        let units = [(1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
        match units.into_iter().find(|&(unit, _)| bytes >= unit) {
            Some((unit, name)) if bytes < 100.0 * unit => format!("{:.1} {name}", bytes / unit),
            Some((unit, name)) => format!("{} {name}", self.large_count((bytes / unit).round())),
            None => format!("{bytes} B"),
        }
    }
}
