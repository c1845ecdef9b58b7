//! Finds a form of the table and of visited in which they share a page, since a student fills them in together.

use super::array::{Array, Extent};
use super::pages::HEIGHT;
use super::sheet::{Handout, TooLarge};
use super::table::Table;
use crate::picture::canvas::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// This is best, since the student looks at the board for every pop.
    UnderProblem,
    OwnPage,
    SeveralPages,
}

/// The best first. To leave out a cell that could get a mark gives a little away, so another page is taken before that.
const TRIES: [(Place, Extent); 9] = [
    (Place::UnderProblem, Extent::Nested),
    (Place::UnderProblem, Extent::Possible),
    (Place::OwnPage, Extent::Nested),
    (Place::OwnPage, Extent::Possible),
    (Place::UnderProblem, Extent::Marked),
    (Place::UnderProblem, Extent::Cropped),
    (Place::OwnPage, Extent::Marked),
    (Place::OwnPage, Extent::Cropped),
    (Place::OwnPage, Extent::Scattered),
];

/// What the student fills in.
pub(super) struct Work<'a> {
    pub place: Place,
    pub table: Table<'a>,
    pub array: Array<'a>,
}

impl<'a> Work<'a> {
    /// `room` is the height that the problem leaves on its page.
    pub fn fitted(sheet: &'a Handout<'a>, style: Style, room: f32) -> Result<Self, TooLarge> {
        let tables = Table::forms(sheet, style);
        for (place, extent) in TRIES {
            let Some(array) = Array::new(sheet, style, extent) else { continue };
            let room = if place == Place::UnderProblem { room } else { HEIGHT };
            for table in &tables {
                if let Some(array) = array.shrunk_to(room - table.height()) {
                    return Ok(Self { place, table: table.clone(), array });
                }
            }
        }
        Ok(Self {
            place: Place::SeveralPages,
            table: Table::roomy(sheet, style),
            array: Array::unbounded(sheet, style)?,
        })
    }
}
