// Starts the browser for a file of tests. docs/web.md lists the variables that it reads.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { PLAIN_HOST, serve } from "./site.js";
import { Tab } from "./tab.js";

const { BFSCOPE_SITE = "target/site", BFSCOPE_BROWSER = "chromium", PATH = "" } = process.env;

/** @param {string[]} names */
function program(...names) {
  const found = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  return found ?? assert.fail(`${names.join(" or ")} is not on PATH`);
}

/** @type {Record<string, (profile: string, blocksStorage: boolean) => import("puppeteer-core").LaunchOptions>} */
const LAUNCH_OPTIONS = {
  chromium(profile, blocksStorage) {
    const preferences = { profile: { default_content_setting_values: { cookies: blocksStorage ? 2 : 1 } } };
    mkdirSync(join(profile, "Default"));
    writeFileSync(join(profile, "Default", "Preferences"), JSON.stringify(preferences));
    return {
      executablePath: program("chromium", "google-chrome"),
      args: [
        // Chromium does not start as root with its sandbox on. It opens nothing but the site.
        "--no-sandbox",
        "--disable-quic",
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
        `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      ],
    };
  },
  firefox: (_profile, blocksStorage) => ({
    browser: "firefox",
    executablePath: program("firefox-esr", "firefox"),
    // Firefox has WebGL only with a display.
    headless: false,
    extraPrefsFirefox: {
      "network.dns.localDomains": PLAIN_HOST,
      "dom.events.testing.asyncClipboard": true,
      ...(blocksStorage && { "network.cookie.cookieBehavior": 2 }),
    },
  }),
};

/** @typedef {(address?: string, options?: import("./tab.js").Options) => Promise<Tab>} Open opens a new tab */

/** Returns what declares a test. The tabs of one test share their storage, which starts empty. */
export function useBrowser({ blocksStorage = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bfscope-browser-"));
  /** @type {import("puppeteer-core").Browser} */
  let browser;
  before(async () => {
    assert.ok(existsSync(join(BFSCOPE_SITE, "index.html")), `${BFSCOPE_SITE} is not a built site`);
    assert.ok(BFSCOPE_BROWSER in LAUNCH_OPTIONS, "BFSCOPE_BROWSER is chromium or firefox");
    browser = await puppeteer.launch({ userDataDir: folder, ...LAUNCH_OPTIONS[BFSCOPE_BROWSER](folder, blocksStorage) });
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });

  /**
   * @param {string} name
   * @param {(open: Open) => Promise<void>} body
   */
  return (name, body, { isPlainHttp = false } = {}) =>
    test(`${BFSCOPE_BROWSER}: ${name}${isPlainHttp ? ", on plain http" : ""}`, async (t) => {
      const origin = `http://${isPlainHttp ? PLAIN_HOST : "127.0.0.1"}:${await serve(BFSCOPE_SITE)}`;
      const downloads = mkdtempSync(join(folder, "downloads-"));
      const context = await browser.createBrowserContext({ downloadBehavior: { policy: "allow", downloadPath: downloads } });
      t.after(() => context.close());
      if (BFSCOPE_BROWSER === "chromium" && !isPlainHttp) {
        await context.overridePermissions(origin, ["clipboard-read", "clipboard-sanitized-write"]);
      }

      /** @type {string[]} */
      const faults = [];
      await body(async (address = "", options = {}) => {
        const page = await context.newPage();
        page.on("pageerror", (error) => faults.push(String(error)));
        page.on("request", (request) => {
          const url = new URL(request.url());
          if (url.origin !== origin && url.protocol !== "data:") faults.push(`a request to ${url}`);
        });
        const tab = await Tab.open(page, new URL(address, origin).href, downloads, options);
        assert.equal(await page.evaluate(() => Boolean(navigator.locks || navigator.clipboard)), !isPlainHttp);
        return tab;
      });
      assert.deepEqual(faults, []);
    });
}
