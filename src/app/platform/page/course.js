// The files of a course. src/app/platform/web_course.rs declares these.

/** @typedef {{ path: string, read: (mostBytes: number) => Promise<Uint8Array | undefined> }} GivenFile */

const picker = Object.assign(document.createElement("input"), { id: "folder", type: "file", webkitdirectory: true, hidden: true });
document.body.append(picker);

export function pickFolder() {
  picker.value = "";
  picker.click();
}

/**
 * @param {number} mostFiles a dropped folder is listed only a little further than this
 * @param {(folder: string, files: GivenFile[]) => void} take called with each folder that is picked or dropped
 */
export function onFolder(mostFiles, take) {
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])];
    const folder = files[0]?.webkitRelativePath.split("/")[0] ?? "";
    take(folder, files.map((file) => given(file.webkitRelativePath.slice(folder.length + 1), async () => file)));
  });
  addEventListener(
    "drop",
    (event) => {
      const entry = event.dataTransfer?.items[0]?.webkitGetAsEntry();
      if (!entry?.isDirectory) return;
      event.preventDefault();
      event.stopPropagation();
      void filesIn(/** @type {FileSystemDirectoryEntry} */ (entry), mostFiles).then((files) => take(entry.name, files));
    },
    { capture: true },
  );
}

/**
 * @param {string} path
 * @param {() => Promise<File>} open
 * @returns {GivenFile}
 */
function given(path, open) {
  // One byte more shows that the file is too large.
  const read = (/** @type {number} */ mostBytes) => open().then((file) => file.slice(0, mostBytes + 1).arrayBuffer());
  return { path, read: (mostBytes) => read(mostBytes).then((bytes) => new Uint8Array(bytes), () => undefined) };
}

/**
 * @param {FileSystemDirectoryEntry} root
 * @param {number} mostFiles
 * @returns {Promise<GivenFile[]>}
 */
async function filesIn(root, mostFiles) {
  /** @type {GivenFile[]} */
  const files = [];
  const readers = [root.createReader()];
  for (let reader; files.length <= mostFiles && (reader = readers.pop()); ) {
    const current = reader;
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve) => current.readEntries(resolve, () => resolve([])));
    // A reader gives its entries a hundred at a time.
    if (entries.length > 0) readers.push(reader);
    for (const entry of entries.filter((each) => !each.name.startsWith("."))) {
      const open = () => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      if (entry.isDirectory) readers.push(/** @type {FileSystemDirectoryEntry} */ (entry).createReader());
      else files.push(given(entry.fullPath.slice(root.fullPath.length + 1), open));
    }
  }
  return files;
}

/** @returns {string | undefined} */
export function publishedFolder() {
  return new URLSearchParams(location.search).get("course") || undefined;
}

/**
 * @param {string} path from the page's own folder. Each name is escaped, so it cannot lead to another origin.
 * @returns {Promise<Uint8Array | undefined>}
 */
export async function fetchFile(path) {
  try {
    const address = path.split("/").filter(Boolean).map(encodeURIComponent).join("/");
    const response = await fetch(address, { cache: "no-cache", mode: "same-origin" });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}
