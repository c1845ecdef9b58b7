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

pub(super) fn listen(mailbox: Mailbox) {
    const MAX_LISTED: usize = 10 * Course::MAX_FILES;
    let take = move |folder: String, files: Array| {
        let (mailbox, folder) = (mailbox.clone(), PathBuf::from(folder));
        wasm_bindgen_futures::spawn_local(async move {
            let listed = files.iter().map(|file| file.unchecked_into::<GivenFile>()).map(|file| (file.path(), file));
            let files = if files.length() as usize > MAX_LISTED {
                Err(Cause::FolderTooLarge.into())
            } else {
                read_all(&folder, listed.collect(), |file| file.read(MAX_FILE_BYTES)).await
            };
            mailbox.send(FileCommand::ReceivedCourse(folder, files));
        });
    };
    on_folder(MAX_LISTED, Closure::<dyn Fn(String, Array)>::new(take).into_js_value());
}

/// The folder that the address names, and its files.
pub(in crate::app) async fn published_course() -> Option<(PathBuf, Result<Vec<CourseFile>, ReadError>)> {
    let folder = published_folder()?;
    let fetch = |path: &str| fetch_file(&format!("{folder}/{path}"));
    let files = async {
        let index = bytes_of(fetch(Course::INDEX_FILE)).await.map_err(|_| Cause::NoIndex)?;
        let paths = decode(&index)?.lines().map(|line| line.trim().to_owned()).unique().collect_vec();
        read_all(folder.as_ref(), paths.iter().map(|path| (path.clone(), path)).collect(), |path| fetch(path)).await
    };
    Some((PathBuf::from(&folder), files.await))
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
    match bytes.ok_or(Cause::File(FileError::Io(ErrorKind::NotFound)))? {
        bytes if bytes.length() as usize > MAX_FILE_BYTES => Err(FileError::TooLarge.into()),
        bytes => Ok(bytes.to_vec()),
    }
}
