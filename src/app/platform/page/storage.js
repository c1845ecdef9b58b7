// The settings, and the safety copies of unsaved edits. src/app/platform/web_store.rs declares these.
//
// Each tab keeps its copy twice: in session storage, which survives a reload and which no other tab can reach, and in
// local storage, which survives the tab. A tab holds a lock on each key that it uses, so that others leave it alone.

const SETTINGS = "bfscope.settings";
const DRAFT_PREFIX = "bfscope.unsaved.";
/** In session storage: the copies that are this tab's, as JSON from key to text. */
const TABS_DRAFTS = "bfscope.tab";
/** In session storage: what this tab keeps for a reload. Each published course has its own. */
const KEPT_PREFIX = `bfscope.kept.${new URLSearchParams(location.search).get("course") ?? ""}.`;

const ownKey = `${DRAFT_PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
/** @type {string | undefined} The key of the copy that the user is being offered. */
let claimedKey;

/** @type {Set<string>} */
const keysInUseElsewhere = new Set();

/**
 * Plain http has no locks, so there the tabs ask each other which keys they use. Throws where storage is blocked.
 * @param {boolean} asks false only answers
 */
async function joinRollCall(asks) {
  const channel = new BroadcastChannel("bfscope.tabs");
  channel.addEventListener("message", ({ data }) => {
    if (data === "who is there?") channel.postMessage([ownKey, claimedKey]);
    else for (const key of data) keysInUseElsewhere.add(key);
  });
  if (!asks) return;
  channel.postMessage("who is there?");
  await new Promise((resolve) => setTimeout(resolve, 1500));
}

/**
 * Takes `key` for as long as this page lives. False if another open tab has it.
 * @param {string} key
 * @returns {Promise<boolean>}
 */
async function take(key) {
  if (keysInUseElsewhere.has(key)) return false;
  if (!navigator.locks) return true;
  return new Promise((resolve) => {
    const hold = (/** @type {Lock | null} */ lock) => (resolve(Boolean(lock)), lock && new Promise(() => {}));
    navigator.locks.request(key, { ifAvailable: true }, hold).catch(() => resolve(true));
  });
}

/** @returns {Record<string, string>} */
function tabsDrafts() {
  return JSON.parse(sessionStorage.getItem(TABS_DRAFTS) ?? "{}");
}

/**
 * @param {string} key
 * @param {string | undefined} text
 */
function store(key, text) {
  try {
    sessionStorage.setItem(TABS_DRAFTS, JSON.stringify({ ...tabsDrafts(), [key]: text }));
  } finally {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  }
}

// A tab that the browser had frozen misses a roll call, and may find its copy discarded.
addEventListener("storage", ({ key, newValue }) => {
  if (key === ownKey && newValue === null && tabsDrafts()[key]) store(key, tabsDrafts()[key]);
});

/** @returns {string | undefined} */
export function readSettings() {
  try {
    return localStorage.getItem(SETTINGS) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} text */
export function writeSettings(text) {
  localStorage.setItem(SETTINGS, text);
}

/** @param {string | undefined} text nothing removes the copy */
export function writeDraft(text) {
  store(ownKey, text);
}

/**
 * The copy to offer: this tab's own from before a reload, or else the newest that a closed tab left.
 * @param {(text: string) => boolean} canRead
 * @returns {Promise<string | undefined>}
 */
export async function claimDraft(canRead) {
  try {
    await take(ownKey);
    const own = tabsDrafts();
    const newestFirst = (/** @type {object} */ drafts) => Object.keys(drafts).filter((key) => key.startsWith(DRAFT_PREFIX)).sort().reverse();
    const keys = [...newestFirst(own), ...newestFirst(localStorage)];
    if (!navigator.locks) await joinRollCall(keys.length > 0);
    for (const key of keys) {
      const text = localStorage.getItem(key) ?? own[key];
      if (text && canRead(text) && (await take(key))) {
        claimedKey = key;
        return text;
      }
      // A duplicated tab starts with the session storage of one that is still open.
      if (key in own) sessionStorage.setItem(TABS_DRAFTS, JSON.stringify({ ...tabsDrafts(), [key]: undefined }));
    }
  } catch {
    // Storage is blocked. The app says so at the first edit.
  }
  return undefined;
}

export function removeClaimedDraft() {
  if (claimedKey) store(claimedKey, undefined);
  claimedKey = undefined;
}

/**
 * What the tab kept before it was reloaded. An address that is entered means what it says, so then it is dropped.
 * @param {string} what
 * @returns {string | undefined}
 */
export function readKept(what) {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    if (navigation?.type === "navigate") sessionStorage.removeItem(KEPT_PREFIX + what);
    return sessionStorage.getItem(KEPT_PREFIX + what) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} what
 * @param {string | undefined} text
 */
export function writeKept(what, text) {
  try {
    sessionStorage.removeItem(KEPT_PREFIX + what);
    if (text !== undefined) sessionStorage.setItem(KEPT_PREFIX + what, text);
  } catch {
    // Where storage is blocked or full, a reload starts afresh.
  }
}
