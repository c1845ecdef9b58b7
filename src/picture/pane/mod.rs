//! What every pane is given, and the parts that the panes share.

mod heading;
mod side;
mod spans;
pub(crate) mod values;

pub(crate) use heading::Heading;
pub(crate) use side::{Route, Side, ViewState};
pub(crate) use spans::Spans;
