//! What a changed search and the correct one beside it are called.

use itertools::Itertools as _;

use super::{Lang, t};
use crate::puzzle::{Role, Schema, Variation};
use crate::search::{Recording, Settings};

impl Lang {
    pub fn variation_title(self, schema: &Schema, variation: Variation) -> String {
        match variation {
            Variation::Stack => t!(self, "title-stack"),
            Variation::MarkOnPop => t!(self, "title-mark-on-pop"),
            Variation::NoVisited => t!(self, "title-no-visited"),
            Variation::UnmarkedStart => t!(self, "title-unmarked-start"),
            Variation::Drain => t!(self, "title-drain"),
            Variation::Forget(axis) => t!(self, "title-forget", axis = self.axis(schema, axis)),
            Variation::Own(mistake) => self.phrase(mistake.title),
        }
    }

    /// What an axis holds, in words.
    fn axis(self, schema: &Schema, axis: usize) -> String {
        let field = &schema.axes.fields()[axis];
        let is_pair = schema.axes.is_pair();
        match field.role {
            Role::Row(piece) if is_pair => t!(self, "axis-row-of", piece = self.piece_of_pair(schema, piece)),
            Role::Col(piece) if is_pair => t!(self, "axis-col-of", piece = self.piece_of_pair(schema, piece)),
            Role::Row(_) => t!(self, "axis-row"),
            Role::Col(_) => t!(self, "axis-col"),
            Role::Floor => t!(self, "axis-floor"),
            _ => field.meaning.map_or_else(|| field.name.clone(), |meaning| self.phrase(meaning)),
        }
    }

    fn piece_of_pair(self, schema: &Schema, piece: usize) -> String {
        let row = schema.axes.fields().iter().find(|field| field.role == Role::Row(piece));
        row.and_then(|row| row.meaning).map_or_else(|| (piece + 1).to_string(), |meaning| self.phrase(meaning))
    }

    /// What a changed search forgets, if that is all that is wrong with it.
    fn forgotten(self, schema: &Schema, settings: &Settings) -> Option<String> {
        let axis_of = |variation| if let Variation::Forget(axis) = variation { Some(axis) } else { None };
        let axes: Vec<usize> = settings.variations(schema).map(axis_of).collect::<Option<_>>()?;
        let fields = schema.axes.fields();
        match axes[..] {
            [axis] => Some(self.axis(schema, axis)),
            [row, col] if schema.axes.is_pair() && fields[row].piece() == fields[col].piece() => {
                Some(self.piece_of_pair(schema, fields[row].piece()?))
            }
            _ => None,
        }
    }

    /// The name of the changed one of two searches, by what it is.
    pub fn name_of_changed(self, changed: &Recording) -> String {
        match only_variation(changed) {
            Some(Variation::Stack) => t!(self, "pane-stack"),
            // The order is left out, since the correct search has the same.
            Some(_) if has_usual_limit(changed) => self.variation_titles(changed).join(", "),
            _ => self.changes_in_words(changed),
        }
    }

    /// The name of the correct search beside `changed`, by what sets it apart.
    pub fn name_beside(self, changed: &Recording) -> String {
        let forgotten = changed.rules().and_then(|(puzzle, settings)| self.forgotten(puzzle.schema(), settings));
        match (only_variation(changed), forgotten) {
            (_, Some(axis)) => t!(self, "side-keeps", axis),
            (Some(Variation::Stack), _) if !changed.may_requeue() => t!(self, "pane-queue"),
            (Some(Variation::MarkOnPop), _) => t!(self, "side-mark-on-push"),
            (Some(Variation::NoVisited), _) => t!(self, "side-with-visited"),
            _ => t!(self, "side-right"),
        }
    }

    /// How `settings` differ from the plain search, with the variations as a command line names them.
    pub fn changes(self, schema: &Schema, settings: &Settings) -> String {
        self.changes_named(schema, settings, settings.variation_names(schema))
    }

    /// How a search differs from the plain one, in words. A watched program differs from nothing.
    pub fn changes_in_words(self, recording: &Recording) -> String {
        let Some((puzzle, settings)) = recording.rules() else { return String::new() };
        self.changes_named(puzzle.schema(), settings, self.variation_titles(recording))
    }

    fn variation_titles(self, recording: &Recording) -> Vec<String> {
        let Some((puzzle, settings)) = recording.rules() else { return Vec::new() };
        let schema = puzzle.schema();
        match self.forgotten(schema, settings) {
            Some(axis) => vec![t!(self, "title-forget", axis)],
            None => settings.variations(schema).map(|variation| self.variation_title(schema, variation)).collect(),
        }
    }

    fn changes_named(self, schema: &Schema, settings: &Settings, variations: Vec<String>) -> String {
        let plain = Settings::plain(schema);
        let mut changes = variations;
        if settings.limit != plain.limit {
            changes.push(match settings.limit {
                Some(limit) => t!(self, "change-limit", limit),
                None => t!(self, "change-no-limit"),
            });
        }
        if settings.order != plain.order {
            let order = settings.order.moves().iter().map(|&step| self.phrase(*step.name)).join(" → ");
            changes.push(t!(self, "change-order", order));
        }
        changes.join(", ")
    }
}

fn has_usual_limit(recording: &Recording) -> bool {
    recording.rules().is_some_and(|(puzzle, settings)| settings.limit == Settings::plain(puzzle.schema()).limit)
}

fn only_variation(recording: &Recording) -> Option<Variation> {
    let (puzzle, settings) = recording.rules()?;
    settings.variations(puzzle.schema()).exactly_one().ok()
}
