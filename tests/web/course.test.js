// A teacher's own course, and a worksheet.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { useBrowser } from "./browser.js";
import { published } from "./site.js";

const test = useBrowser();

/** @param {string} title */
const lesson = (title) => `(version: 1, puzzle: "maze", title: "${title}", board: ["111"], bookmarks: [(pop: 1, note: "In ${title}")])`;

test("one address opens a published course, and a reload keeps the place in it", async (open) => {
  published.set("term/index.txt", "1 큐/2.ron\r\n1 큐/10 #.ron\r\ngone.ron\r\n");
  published.set("term/1 큐/2.ron", lesson("A")).set("term/1 큐/10 #.ron", lesson("B"));
  const tab = await open("?course=term");
  await tab.shows("A");
  await tab.says("gone.ron");
  await tab.press("n", "n", "n");
  await tab.says("In B");
  await tab.reload();
  await tab.says("In B");

  published.set("term/1 큐/10 #.ron", lesson("C"));
  await tab.reload();
  await tab.shows("C");
  await tab.press("Shift+N");
  await tab.shows("A");
});

test("a lesson that is saved after a reload still opens where its author chose", async (open) => {
  published.set("opens/index.txt", "1.ron\n").set("opens/1.ron", lesson("A").replace("board:", "pop: 2, board:"));
  const tab = await open("?course=opens");
  await tab.shows("A");
  await tab.press("ArrowLeft");
  await tab.says("In A");
  await tab.reload();
  await tab.says("In A");
  await tab.press("Control+s");
  assert.match((await tab.downloaded(".ron")).toString(), /^ {4}pop: 2,$/m);
});

test("a course that is not there, or on another site, gets a message", async (open) => {
  await (await open("?course=nowhere")).says("index.txt");
  await (await open("?course=//bfscope.test/term")).says("index.txt");
});

// Only Chromium lets a test hand over a folder.
if (process.env.BFSCOPE_BROWSER !== "firefox") {
  const folder = mkdtempSync(join(tmpdir(), "bfscope-course-"));
  after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "chapter"));
  writeFileSync(join(folder, "chapter", "1.ron"), lesson("Given"));
  writeFileSync(join(folder, "chapter", "2.ron"), lesson("Next"));

  test("a folder can be picked or dropped, and outlasts a reload", async (open) => {
    const picking = await open();
    await picking.welcomes();
    const [chooser] = await Promise.all([picking.page.waitForFileChooser(), picking.press("Control+Shift+O")]);
    await chooser.accept([folder]);
    await picking.shows("Given");

    const dropping = await open();
    // A new tab opens where the other has got to, so it first needs something else.
    await dropping.offersNothing();
    await dropping.press("Shift+PageDown");
    await dropping.shows("A queue grows a tree");
    const session = await dropping.page.createCDPSession();
    for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"])) {
      await session.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files: [folder], dragOperationsMask: 1 } });
    }
    await dropping.shows("Given");
    await dropping.reload();
    await dropping.shows("Given");
    await dropping.press("n", "n");
    await dropping.shows("Next");
  });
}

test("Export downloads a worksheet", async (open) => {
  const tab = await open();
  await tab.welcomes();
  // From the Export button, back past the checkbox and the panes to the last of the formats.
  await tab.press("x", ...Array(7).fill("Shift+Tab"), "Enter", ...Array(5).fill("Tab"), "Enter");
  assert.equal((await tab.downloaded(".pdf")).subarray(0, 4).toString(), "%PDF");
});

/** @param {number} right */
const quiz = (right) =>
  `(version: 5, puzzle: "maze", title: "Quiz", board: ["111"], bookmarks: [
    (pop: 1, ask: (question: "First?", choices: ["a", "b"], right: ${right})),
    (pop: 2, ask: (question: "Second?", choices: ["a", "b"], right: 1)),
  ])`;

test("a reload keeps the question and the score, unless the teacher has corrected the key", async (open) => {
  published.set("quiz/index.txt", "1.ron\n").set("quiz/1.ron", quiz(1));
  const tab = await open("?course=quiz");
  await tab.shows("Quiz");
  await tab.press("n", "1", "n");
  await tab.says("Second?");
  await tab.reload();
  await tab.says("Second?");
  await tab.press("1");
  await tab.says("2 of 2");

  published.set("quiz/1.ron", quiz(2));
  await tab.reload();
  await tab.says("Before the first pop");
  await tab.press("n", "2");
  await tab.says("Correct.");
});

test("a lesson stays in its course through Save, Recover and a link, and keeps its name", async (open) => {
  published.set("stay/index.txt", "1 first.ron\n2 second.ron\n");
  published.set("stay/1 first.ron", lesson("A")).set("stay/2 second.ron", lesson("B"));
  const tab = await open("?course=stay");
  await tab.shows("A");
  await tab.press("Shift+L");
  await tab.says("The link is on the clipboard.");
  const link = new URL(await tab.page.evaluate(() => navigator.clipboard.readText()));

  await tab.press("m", "Escape");
  await tab.keeps("A");
  await tab.reload();
  await tab.offers("A");
  await tab.press("Enter");
  await tab.shows("*A");
  await tab.press("Control+s");
  await tab.downloaded("1 first.ron");
  await tab.press("Shift+PageDown");
  await tab.shows("B");

  const linked = await open(link.search + link.hash);
  await linked.shows("A");
  await linked.press("n", "n");
  await linked.shows("B");
});

test("an address that is entered again opens what it names", async (open) => {
  published.set("again/index.txt", "1.ron\n2.ron\n").set("again/1.ron", lesson("A")).set("again/2.ron", lesson("B"));
  const tab = await open("?course=again");
  const address = tab.page.url();
  await tab.shows("A");
  await tab.press("Shift+PageDown");
  await tab.shows("B");
  await tab.page.goto("about:blank");
  await tab.page.goto(address);
  await tab.shows("A");
});
