use super::args::WindowArgs;
use super::{Outcome, Status};
use crate::text::Lang;
pub(super) fn run(_args: &WindowArgs, _lang: Option<Lang>) -> Outcome {
    Ok(Status::Done)
}
