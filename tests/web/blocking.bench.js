// Prints the longest that each large input holds up the page. See docs/performance.md.

import { setTimeout as sleep } from "node:timers/promises";
import { useBrowser } from "./browser.js";
import { ones, openMaze, trace } from "./large.js";

const measure = useBrowser();

/** Times every frame, timer and paste of the page, and keeps the longest in the body's `data-longest`. */
function timeCallbacks() {
  /** @type {(callback: Function) => (...given: unknown[]) => void} */
  const timed = (callback) => (...given) => {
    const start = performance.now();
    callback(...given);
    const { dataset } = document.body;
    dataset.longest = String(Math.max(Number(dataset.longest ?? 0), Math.round(performance.now() - start)));
  };
  const [frame, timer, listen] = [requestAnimationFrame, window.setTimeout, document.addEventListener.bind(document)];
  Object.assign(window, {
    requestAnimationFrame: (/** @type {Function} */ callback) => frame(timed(callback)),
    setTimeout: (/** @type {Function} */ callback, /** @type {number} */ wait) => timer(timed(callback), wait),
  });
  Object.assign(document, {
    addEventListener: (/** @type {string} */ name, /** @type {Function} */ callback) => listen(name, timed(callback)),
  });
}

/** @type {[name: string, maze: [number, number], act: (tab: import("./tab.js").Tab) => Promise<unknown>][]} */
const CASES = [
  ["a step on a small board", [3, 3], (tab) => tab.press("ArrowRight")],
  ["the largest board", [3, 3], (tab) => tab.paste(ones(885, 885))],
  ["the tallest board", [3, 3], (tab) => tab.paste(ones(390_000, 1))],
  ["a scenario of that size", [3, 3], (tab) => openMaze(tab, 880, 880)],
  ["the longest trace", [1, 8_300], (tab) => tab.paste(trace(8_300))],
  ["a trace of the largest array", [700, 700], (tab) => tab.paste("0 0 0\n1 0 1\n")],
];

for (const [name, size, act] of CASES) {
  measure(name, async (open) => {
    const tab = await open("", { prepare: timeCallbacks });
    await tab.welcomes();
    await openMaze(tab, ...size);
    await tab.settle();
    await tab.page.evaluate(() => (document.body.dataset.longest = "0"));
    await act(tab);
    await sleep(2000);
    console.log(`${name}: ${await tab.page.evaluate(() => document.body.dataset.longest)} ms`);
  });
}
