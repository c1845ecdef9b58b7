//! Where a tab keeps its [`Place`], and a course that it was given, for a reload.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::app::place::{KeptCourse, Place};
use crate::scenario::Course;

// Defined in src/app/platform/page/storage.js.
#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = readKept)]
    fn read_kept(what: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writeKept)]
    fn write_kept(what: &str, text: Option<&str>);
}

const PLACE: &str = "place";
const COURSE: &str = "course";

thread_local! {
    static WRITTEN: RefCell<Option<Place>> = const { RefCell::new(None) };
}

pub(crate) fn keep_place(place: Option<Place>) {
    if WRITTEN.with_borrow(|written| *written != place) {
        write_kept(PLACE, place.as_ref().map(Place::text).as_deref());
        WRITTEN.set(place);
    }
}

pub(crate) fn kept_place() -> Option<String> {
    read_kept(PLACE)
}

pub(crate) fn keep_course(course: &Course) {
    write_kept(COURSE, KeptCourse::text_of(course).as_deref());
}

pub(crate) fn kept_course() -> Option<Course> {
    KeptCourse::read(&read_kept(COURSE)?)
}
