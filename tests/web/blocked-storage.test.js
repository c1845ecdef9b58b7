// A browser that is set to block all cookies and site data.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { linkTo } from "./site.js";

const test = useBrowser({ blocksStorage: true });

for (const isPlainHttp of [false, true]) {
  test("with storage blocked, the app runs and says that recovery is off", async (open) => {
    const tab = await open(linkTo("A"));
    await assert.rejects(tab.drafts(), /SecurityError|insecure/);
    await tab.edit("A");
    await tab.says("Recovery is off");
    await tab.photograph("blocked");
  }, { isPlainHttp });
}
