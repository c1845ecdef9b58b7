// Work that would hold up the page is done only if the user agrees.

import assert from "node:assert/strict";
import { useBrowser } from "./browser.js";
import { ones, openMaze, trace } from "./large.js";
import { until } from "./tab.js";

const test = useBrowser();

test("a board past the limit is asked about, and No keeps the open search", async (open) => {
  const tab = await open();
  await tab.welcomes();
  await openMaze(tab, 3, 3);
  assert.deepEqual(tab.questions, []);
  tab.agrees = false;
  await tab.paste(ones(900, 900));
  await tab.says("768 KiB");
  assert.match(tab.questions.join(), /768 KiB[^]*Continue anyway/);
  await tab.shows("3 by 3");
});

test("a scenario past the limit opens after Yes", async (open) => {
  const tab = await open();
  await tab.welcomes();
  await openMaze(tab, 900, 900);
  assert.equal(tab.questions.length, 1);
});

test("a long trace and a large array are each asked about", async (open) => {
  const tab = await open();
  await tab.welcomes();
  await openMaze(tab, 1, 10_000);
  await tab.paste(trace(10_000));
  await until(() => tab.questions.join(), (asked) => asked.includes("96 KiB"));
  await openMaze(tab, 710, 710);
  await tab.paste("0 0 0\n1 0 1\n2 0 2\n3 0 3\n");
  await until(() => tab.questions.join(), (asked) => asked.includes("500,000 cells"));
});
