//! A course in a browser: a folder that the user hands over, or one that is published beside the page.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools as _;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::app::command::FileCommand;
use crate::app::mailbox::Mailbox;
use crate::input::{FileError, MAX_FILE_BYTES, decode};
use crate::scenario::{Cause, Course, CourseFile, ReadError};

/// A folder may hold other files besides a course's. One with more than this is not looked through.
const MAX_LISTED: usize = 10 * Course::MAX_FILES;

// Defined in src/app/platform/page/course.js.
#[wasm_bindgen(raw_module = "./course.js")]
extern "C" {
    #[wasm_bindgen(js_name = pickFolder)]
    pub(super) fn pick_folder();
    #[wasm_bindgen(js_name = onFolder)]
    fn on_folder(most_files: usize, take: JsValue);
    #[wasm_bindgen(js_name = publishedFolder)]
    fn published_folder() -> Option<String>;
    #[wasm_bindgen(js_name = fetchFile)]
    fn fetch_file(path: &str) -> Promise;

    /// A file of a folder that was picked or dropped.
    type GivenFile;
    #[wasm_bindgen(method, getter)]
    fn path(this: &GivenFile) -> String;
    #[wasm_bindgen(method)]
    fn read(this: &GivenFile, most_bytes: usize) -> Promise;
}

/// Has each folder that is picked or dropped read, and sent to `mailbox`.
pub(super) fn listen(mailbox: Mailbox) {
    let take = move |folder: String, files: Array| {
        wasm_bindgen_futures::spawn_local(send_folder(PathBuf::from(folder), files, mailbox.clone()));
    };
    on_folder(MAX_LISTED, Closure::<dyn Fn(String, Array)>::new(take).into_js_value());
}

async fn send_folder(folder: PathBuf, given: Array, mailbox: Mailbox) {
    let files = if given.length() as usize > MAX_LISTED {
        Err(Cause::FolderTooLarge.into())
    } else {
        let listed = given.iter().map(|file| file.unchecked_into::<GivenFile>()).map(|file| (file.path(), file));
        read_all(&folder, listed.collect(), |file| file.read(MAX_FILE_BYTES)).await
    };
    mailbox.send(FileCommand::ReceivedCourse(folder, files));
}

/// The folder that the address names, and its files.
pub(crate) async fn published_course() -> Option<(PathBuf, Result<Vec<CourseFile>, ReadError>)> {
    let folder = published_folder()?;
    let files = fetch_folder(&folder).await;
    Some((PathBuf::from(folder), files))
}

/// Fetches the files that the folder's index lists.
async fn fetch_folder(folder: &str) -> Result<Vec<CourseFile>, ReadError> {
    let fetch = |path: &str| fetch_file(&format!("{folder}/{path}"));
    let index = bytes_of(fetch(Course::INDEX_FILE)).await.map_err(|_| Cause::NoIndex)?;
    let paths = decode(&index)?.lines().map(|line| line.trim().to_owned()).unique().collect_vec();
    let listed: Vec<(String, &String)> = paths.iter().map(|path| (path.clone(), path)).collect();
    read_all(Path::new(folder), listed, |path| fetch(path)).await
}

/// Each of `listed` has its path within the folder. The wanted ones are all asked for before any is waited for.
async fn read_all<T>(
    folder: &Path,
    mut listed: Vec<(String, T)>,
    read: impl Fn(&T) -> Promise,
) -> Result<Vec<CourseFile>, ReadError> {
    listed.retain(|(path, _)| Course::wants(path.as_ref()));
    if listed.len() > Course::MAX_FILES {
        return Err(Cause::FolderTooLarge.into());
    }
    let mut files = Vec::new();
    for (path, promise) in listed.iter().map(|(path, file)| (path, read(file))).collect_vec() {
        files.push((folder.join(path), bytes_of(promise).await));
    }
    Ok(files)
}

/// The page gives nothing for a file that it could not read.
async fn bytes_of(promise: Promise) -> Result<Vec<u8>, ReadError> {
    let bytes = JsFuture::from(promise).await.ok().and_then(|value| value.dyn_into::<Uint8Array>().ok());
    let bytes = bytes.ok_or(Cause::File(FileError::Io(ErrorKind::NotFound)))?;
    if bytes.length() as usize > MAX_FILE_BYTES {
        return Err(FileError::TooLarge.into());
    }
    Ok(bytes.to_vec())
}
