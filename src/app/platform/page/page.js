// What the app asks of the page around it. src/app/platform/web.rs declares these.

let hasUnsavedEdits = false;
let wantsFullScreen = false;

addEventListener("beforeunload", (event) => {
  if (hasUnsavedEdits) event.preventDefault();
});

// A clicker's start button sends F5, which here means Present and not reload.
addEventListener(
  "keydown",
  (event) => {
    const isOurs = event.ctrlKey || event.metaKey ? "os=+-0".includes(event.key.toLowerCase()) : ["F1", "F5"].includes(event.key);
    if (isOurs && element("status").hidden) event.preventDefault();
  },
  { capture: true },
);

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string[]} lines */
function showStatus(lines) {
  element("status").replaceChildren(...lines.map((line) => Object.assign(document.createElement("p"), { textContent: line })));
}

export function showRunning() {
  element("status").hidden = true;
  element("bfscope").focus();
}

export function showMissingWebGl() {
  showStatus([
    "bfscope draws with WebGL, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.",
    "이 브라우저에는 WebGL이 없거나 꺼져 있습니다. 하드웨어 가속을 켜거나 다른 브라우저를 써 보세요.",
  ]);
}

/** @param {string} detail */
export function showFailure(detail) {
  showStatus(["bfscope could not start. Reload the page to try again.", "bfscope를 시작하지 못했습니다. 새로 고쳐 보세요.", detail]);
}

/**
 * @param {string} title
 * @param {boolean} isUnsaved
 */
export function setTitle(title, isUnsaved) {
  document.title = title;
  hasUnsavedEdits = isUnsaved;
}

/** @param {boolean} isFull */
export function setFullScreen(isFull) {
  wantsFullScreen = isFull;
  if (!document.fullscreenEnabled || isFull === Boolean(document.fullscreenElement)) return;
  // A browser may refuse, and Present works in a window too.
  (isFull ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/** @param {(isReduced: boolean) => void} tell called at once, and whenever the wish for less motion changes */
export function onMotionWish(tell) {
  const wish = matchMedia("(prefers-reduced-motion: reduce)");
  wish.addEventListener("change", () => tell(wish.matches));
  tell(wish.matches);
}

/** @param {() => void} tell called when the browser leaves full screen by itself, as it does at Esc */
export function onLeavingFullScreen(tell) {
  document.addEventListener("fullscreenchange", () => {
    if (wantsFullScreen && !document.fullscreenElement) tell();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes a view into the app's memory, so it is copied
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} sentence for screen readers, which cannot see into a canvas */
export function announce(sentence) {
  element("sentence").textContent = sentence;
}

/** @param {() => void} tell called when an address of this page is entered, even its own, or reached by Back or Forward */
export function onEnteringAddress(tell) {
  addEventListener("popstate", tell);
  // Firefox sends no popstate if the address stays the same. Older browsers have no `navigation`.
  window.navigation?.addEventListener("navigate", ({ destination }) => {
    if (destination.sameDocument && destination.url === location.href) tell();
  });
}

/** @param {string} fragment from its `#` on, or nothing */
export function setFragment(fragment) {
  history.replaceState(null, "", location.pathname + location.search + fragment);
}

/**
 * Whether the clipboard took `text`. If not, it is shown in a field of the browser's own, where a finger can copy it.
 * @param {string} text
 * @param {string} advice
 * @param {string} close
 * @returns {Promise<boolean>}
 */
export async function copyOrShow(text, advice, close) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    element("copy-advice").textContent = advice;
    element("copy-close").textContent = close;
    const field = /** @type {HTMLTextAreaElement} */ (element("copy-text"));
    field.value = text;
    /** @type {HTMLDialogElement} */ (element("copy")).showModal();
    field.select();
    return false;
  }
}

/**
 * What the user pastes or types into a field of the browser's own. Nothing if they cancel.
 * @param {string} advice
 * @param {string} open
 * @param {string} cancel
 * @returns {Promise<string | undefined>}
 */
export function askForText(advice, open, cancel) {
  element("paste-advice").textContent = advice;
  element("paste-open").textContent = open;
  element("paste-cancel").textContent = cancel;
  const dialog = /** @type {HTMLDialogElement} */ (element("paste"));
  const field = /** @type {HTMLTextAreaElement} */ (element("paste-text"));
  field.value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "open" ? field.value : undefined), { once: true });
  });
}

// The app listens for pastes on the whole page, and must leave this one to the field.
element("paste").addEventListener("paste", (event) => event.stopPropagation());

for (const id of ["copy", "paste"]) element(id).addEventListener("close", () => element("bfscope").focus());
