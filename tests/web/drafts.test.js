// The safety copies of unsaved edits.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { linkTo } from "./site.js";

const test = useBrowser();
const RECOVER = ["Enter"];
const DISCARD = ["Tab", "Enter"];

for (const isPlainHttp of [false, true]) {
  test("a tab is offered its own work and a closed tab's, and never an open tab's", async (open) => {
    const a = await open(linkTo("A"));
    await a.edit("A");
    await a.keeps("A");
    const b = await open(linkTo("B"));
    await b.offersNothing();
    await b.edit("B");
    await b.keeps("A", "B");

    await a.reload();
    await a.offers("A");
    await a.photograph("recover");
    await a.press(...RECOVER);
    await a.shows("*A");
    await a.says("(0, 0) must be free");
    await a.keeps("A", "B");

    // A's copy is now the newer one.
    await b.close();
    const c = await open();
    await c.offers("B");
    await c.press(...DISCARD);
    await c.keeps("A");

    await a.close();
    await c.reload();
    await c.offers("A");
  }, { isPlainHttp });
}

test("a reloaded tab is offered its own work before a closed tab's newer work", async (open) => {
  const a = await open(linkTo("A"));
  await a.edit("A");
  const b = await open(linkTo("B"));
  await b.edit("B");
  await b.keeps("A", "B");
  await b.close();
  await a.reload();
  await a.offers("A");
});

test("a duplicated tab is not offered the first one's work, which outlasts being discarded", async (open) => {
  const a = await open(linkTo("A"));
  await a.edit("A");
  await a.keeps("A");
  const twin = await a.duplicate();
  await twin.offersNothing();
  await twin.keeps("A");

  // What Discard does on plain http, if the first tab was frozen when it was asked for its keys.
  await twin.page.evaluate(() => Object.keys(localStorage).forEach((key) => localStorage.removeItem(key)));
  await twin.keeps("A");
});

test("a copy that an earlier release left is recovered", async (open) => {
  const tab = await open("", {
    prepare: () => {
      const fields = ["version: 1", 'puzzle: "walls"', 'title: "Old"', 'board: [\n        "010",\n    ]', 'limit: "none"', "pop: 1"];
      localStorage.setItem("bfscope.unsaved.1766000000000", `(\n${fields.map((field) => `    ${field},\n`).join("")})\n`);
    },
  });
  await tab.offers("Old");
  await tab.press(...RECOVER);
  await tab.shows("*Old");
  await tab.says("Pop 1 ");
  await tab.keeps("Old");
});

test("Ctrl+Q does not remove the copy of an edit that stays on screen", async (open) => {
  const tab = await open(linkTo("A"));
  await tab.edit("A");
  await tab.keeps("A");
  const drafts = await tab.drafts();
  await tab.press("Control+q");
  if ((await tab.text("#sentence")).includes("not saved")) await tab.press(...DISCARD);
  await tab.shows("*A");
  assert.deepEqual(await tab.drafts(), drafts);
});
