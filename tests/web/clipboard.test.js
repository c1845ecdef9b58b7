// Copying, where the browser does not let the page do it.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { linkTo } from "./site.js";
import { until } from "./tab.js";

const test = useBrowser();

function refuseToCopy() {
  const writeText = () => Promise.reject(new DOMException("Write permission denied.", "NotAllowedError"));
  if (navigator.clipboard) Object.assign(navigator.clipboard, { writeText });
}

/**
 * Waits for the dialog, and returns the text that is selected in it.
 * @param {import("./tab.js").Tab} tab
 */
async function shownToCopy(tab) {
  await tab.page.waitForSelector("#copy[open]");
  await tab.settle();
  assert.doesNotMatch(await tab.text("body"), /on the clipboard/);
  return tab.page.$eval("textarea#copy-text", (field) => field.value.slice(field.selectionStart, field.selectionEnd));
}

for (const isPlainHttp of [false, true]) {
  test("what the clipboard does not take is shown to copy by hand", async (open) => {
    const tab = await open(linkTo("A"), { prepare: refuseToCopy });
    await tab.shows("A");
    await tab.press("End", "Shift+L");
    const link = await shownToCopy(tab);
    await tab.photograph("copy");

    // In the dialog, Ctrl+C is the browser's. After it, the keys are the app's again.
    await tab.press("Control+c", "Escape", "Home", "Control+c");
    assert.match(await shownToCopy(tab), /^3 3.*\n000\n000\n000\n$/);
    await tab.page.click("#copy-close");
    await until(() => tab.page.evaluate(() => document.activeElement?.id), (id) => id === "bfscope");
    await tab.press("Control+v");
    await tab.says("The answer is 5.");

    const other = await open(link);
    await other.shows("A");
    await other.says("The answer is 5.");
  }, { isPlainHttp });
}
