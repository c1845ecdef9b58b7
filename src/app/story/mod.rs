//! What is said above the panes, and the buttons that go with it.

mod narration;
mod offers;

pub(crate) use narration::Narration;
pub(crate) use offers::{ChoiceCard, Offer, lesson_on};
