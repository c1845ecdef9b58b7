//! The axes of visited as rulers, which leave out the walls round a board of two pieces.

use super::sheet::{AxisRun, Ruler, Sheet};
use crate::picture::board::Rim;
use crate::picture::canvas::Canvas;
use crate::picture::pane::{Side, color_of_axis};
use crate::puzzle::Map;

pub(super) fn run(side: &Side<'_>, axis: usize) -> AxisRun {
    AxisRun::of(side.recording.projection().axes(), axis..axis + 1)
}

/// The ruler for one axis, in the colour of its piece.
pub(super) fn ruler(canvas: &Canvas, side: &Side<'_>, axis: usize) -> Ruler {
    Ruler { inner_color: color_of_axis(canvas.style.theme, side.recording, axis), ..Ruler::plain(run(side, axis)) }
}

/// Leaves the walls round the board out of a ruler that lists the board's cells.
pub(super) fn without_rim(mut ruler: Ruler, side: &Side<'_>) -> Ruler {
    let is_listed = |map: &&Map| ruler.outer.len == map.rows() && ruler.inner.len == map.grid.cols();
    if let Some(map) = side.moment.map().filter(is_listed) {
        let rim = Rim::of(map, side.knows_possible_states());
        ruler.crop(&rim.rows, &rim.cols);
    }
    ruler
}

/// Crops a sheet of two pieces to the inside of the board, if each of its rulers runs along the board.
pub(super) fn with_thin_walls(sheet: Sheet, side: &Side<'_>) -> Sheet {
    let Some(map) = side.moment.map().filter(|_| side.recording.axes().is_pair()) else { return sheet };
    let runs_along = |ruler: &Ruler, len| ruler.inner.len == len && (!ruler.has_blocks() || ruler.outer.len == len);
    if !runs_along(&sheet.x, map.grid.cols()) || !runs_along(&sheet.y, map.rows()) {
        return sheet;
    }
    // A program may walk into walls.
    sheet.cropped(Rim::of(map, side.knows_possible_states()))
}
