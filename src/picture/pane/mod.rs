//! What every pane is given, and the parts that the panes share.

mod emphasis;
mod heading;
mod route;
mod side;
mod spans;
pub(crate) mod values;
mod view_state;

pub(crate) use emphasis::Emphasis;
pub(crate) use heading::Heading;
pub(crate) use route::Route;
pub(crate) use side::Side;
pub(crate) use spans::{Spans, color_of_axis};
pub(crate) use view_state::{ViewState, staging_at};
