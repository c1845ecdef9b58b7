// What a user does in one tab, and what they are told.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const WELCOME = "Breadth-first search, one pop at a time.";

/**
 * @typedef {object} Options
 * @property {import("puppeteer-core").Viewport} [viewport]
 * @property {() => void} [prepare] an arrow or a plain function, which runs in the page before the app
 */

/**
 * Waits until what `read` gives passes `check`, and returns it.
 * @template T
 * @param {() => T | Promise<T>} read
 * @param {(value: T) => unknown} check
 * @param {string} [wanted]
 */
export async function until(read, check, wanted = String(check)) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await setTimeout(50)) {
    const value = await read();
    if (check(value)) return value;
    assert.ok(Date.now() < deadline, `waited for ${wanted}, and found ${JSON.stringify(value)}`);
  }
}

export class Tab {
  /**
   * @param {import("puppeteer-core").Page} page
   * @param {string} downloads
   */
  constructor(page, downloads) {
    this.page = page;
    this.downloads = downloads;
    /** @type {string[]} what the browser's own dialogs have asked */
    this.questions = [];
    this.agrees = true;
  }

  /**
   * @param {import("puppeteer-core").Page} page
   * @param {string} address
   * @param {string} downloads
   * @param {Options} options
   */
  static async open(page, address, downloads, { viewport = { width: 900, height: 560 }, prepare }) {
    page.setDefaultTimeout(PATIENCE_MS);
    const tab = new Tab(page, downloads);
    page.on("dialog", (dialog) => {
      tab.questions.push(dialog.message());
      // Firefox may already have answered the question before leaving with unsaved edits.
      (tab.agrees ? dialog.accept() : dialog.dismiss()).catch(() => {});
    });
    await page.setViewport(viewport);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(address);
    return tab;
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (element) => element.textContent ?? "");
  }

  /**
   * Waits for the app to announce `words`, and returns all that it announced with them.
   * @param {string} words
   */
  says(words) {
    return until(() => this.text("#sentence"), (sentence) => sentence.includes(words), `“${words}”`);
  }

  /** @param {string} title */
  offers(title) {
    return this.says(`before the edits to “${title}” were saved`);
  }

  /** An offer would be announced in place of these sentences, from the first frame on. */
  offersNothing() {
    return until(() => this.text("#sentence"), (sentence) => sentence.includes("Before the first pop") || sentence.includes(WELCOME));
  }

  welcomes() {
    return this.says(WELCOME);
  }

  /** @param {string} title with `*` in front while there are unsaved edits */
  shows(title) {
    return until(() => this.page.title(), (shown) => shown === `${title} – bfscope`, `the title “${title}”`);
  }

  /** Lets the app finish what it has begun. A dialog takes three frames to give its first button the focus. */
  settle() {
    return this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** @param {string[]} chords such as `Control+s` */
  async press(...chords) {
    await this.page.bringToFront();
    await this.settle();
    for (const chord of chords) {
      const keys = /** @type {import("puppeteer-core").KeyInput[]} */ (chord.split("+"));
      for (const key of keys) await this.page.keyboard.down(key);
      for (const key of keys.reverse()) await this.page.keyboard.up(key);
      await this.settle();
    }
  }

  /** @param {string} text */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.press("Control+v");
  }

  /**
   * Waits for the board of `linkTo(title)`, and paints a wall on its start.
   * @param {string} title
   */
  async edit(title) {
    await this.shows(title);
    await this.press("e", "Control+ArrowRight", "Enter");
    await this.shows(`*${title}`);
  }

  async reload() {
    await this.page.bringToFront();
    await this.page.reload();
  }

  /** Opens the same address in a tab that starts with a copy of this one's session storage. */
  async duplicate() {
    const context = this.page.browserContext();
    const before = await context.pages();
    await this.page.evaluate(() => void open(location.href));
    const [page] = await until(async () => (await context.pages()).filter((page) => !before.includes(page)), (added) => added.length, "a new tab");
    await page.waitForSelector("#sentence");
    return new Tab(page, this.downloads);
  }

  close() {
    return this.page.close();
  }

  /** The safety copies in local storage. */
  drafts() {
    return this.page.evaluate(() => Object.entries(localStorage).flatMap(([key, text]) => (key.startsWith("bfscope.unsaved.") ? [String(text)] : [])));
  }

  /** @param {string[]} titles of all the safety copies that there should be, in alphabetical order */
  keeps(...titles) {
    const read = async () => (await this.drafts()).map((draft) => draft.match(/title: "(.*)"/)?.[1]).sort();
    return until(read, (kept) => kept.join() === titles.join(), `copies of [${titles}]`);
  }

  /** @param {string} extension */
  async downloaded(extension) {
    const files = () => readdirSync(this.downloads).map((name) => join(this.downloads, name));
    const isWhole = (/** @type {string} */ file) => file.endsWith(extension) && statSync(file).size > 0;
    return readFileSync((await until(files, (all) => all.some(isWhole), `a ${extension} file`)).filter(isWhole)[0]);
  }

  /** @param {string} name */
  async photograph(name) {
    const { BFSCOPE_SCREENSHOTS, BFSCOPE_BROWSER = "chromium" } = process.env;
    if (!BFSCOPE_SCREENSHOTS) return;
    // Dialogs fade in.
    await setTimeout(1000);
    await this.page.screenshot({ path: `${join(BFSCOPE_SCREENSHOTS, `${BFSCOPE_BROWSER}-${name}`)}.png` });
  }
}
