import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { useBrowser } from "./browser.js";
import { until } from "./tab.js";

const test = useBrowser();
const releasedLink = new URL(readFileSync(new URL("../fixtures/version-1.link", import.meta.url), "utf8").trim()).hash;

test("opens links, steps, saves, exports, copies and pastes", async (open) => {
  const tab = await open(releasedLink, { viewport: { width: 1280, height: 720 } });
  await tab.says("Pop 3 takes (1, 0, 0) at depth 1. Right:");
  await tab.photograph("link");
  const before = await tab.page.screenshot();
  await tab.press("End");
  await tab.says("It prints 6.");
  assert.notDeepEqual(await tab.page.screenshot(), before);

  await tab.press("Control+s");
  assert.match((await tab.downloaded(".ron")).toString(), /"ko": "모든 항목"/);
  await tab.press("x", "Enter");
  assert.equal((await tab.downloaded(".png")).subarray(1, 4).toString(), "PNG");
  await tab.press("Shift+L");
  await tab.says("The link is on the clipboard.");
  const link = await tab.page.evaluate(() => navigator.clipboard.readText());

  await tab.paste("1 3\n.oo");
  await tab.says("Before the first pop");
  await tab.press("ArrowRight");
  await tab.says("Solved in 1 press.");
  await tab.page.goto(link);
  await tab.says("It prints 6.");
  await tab.page.goto(link.slice(0, -20));
  await tab.says("link is damaged");
  await tab.photograph("damaged");
});

test("speaks a tablet's language, and takes its taps", async (open) => {
  const tab = await open("", {
    viewport: { width: 820, height: 1180, hasTouch: true },
    prepare: () => Object.defineProperties(navigator, { language: { value: "ko-KR" }, languages: { value: ["ko-KR"] } }),
  });
  await tab.says("너비 우선 탐색을 한 단계씩 봅니다");
  await tab.settle();
  const forwardButton = { x: 143, y: 1152 };
  await tab.page.touchscreen.tap(forwardButton.x, forwardButton.y);
  await tab.says("1단계: 깊이가 0인 (1, 0) 세로");
  await tab.photograph("tablet");
});

test("on a phone, takes a paste by touch, and keeps the lesson and the pop through a reload", async (open) => {
  const tab = await open("", { viewport: { width: 390, height: 844, hasTouch: true } });
  await tab.welcomes();
  await tab.press("Shift+PageDown", "ArrowRight", "ArrowRight");
  await tab.says("Pop 2 takes B at depth 1.");
  await tab.reload();
  await tab.says("Pop 2 takes B at depth 1.");
  await tab.press("n");
  await tab.says("Which vertex is popped next?");
  await tab.photograph("phone");

  const [lessonsButton, pasteButton] = [{ x: 40, y: 20 }, { x: 175, y: 122 }];
  for (const { x, y } of [lessonsButton, pasteButton]) {
    await tab.page.touchscreen.tap(x, y);
    await tab.settle();
    await tab.photograph(`phone-tap-${x}`);
  }
  await tab.page.waitForSelector("#paste[open]");
  await tab.page.evaluate(() => navigator.clipboard.writeText("1 3\n.oo"));
  await tab.press("Control+v");
  await tab.page.tap("#paste-open");
  await tab.shows("Two coins 1×3");
  await tab.reload();
  await tab.shows("Two coins 1×3");
});

test("keeps a link's pop through a reload, and ends Present with full screen", async (open) => {
  const tab = await open(releasedLink);
  await tab.says("Pop 3 takes");
  await tab.press("End");
  await tab.says("It prints 6.");
  await tab.reload();
  await tab.says("It prints 6.");

  // Only Present tells the title under the first note.
  await tab.press("Home", "f");
  await tab.says("Every field");
  await until(() => tab.page.evaluate(() => Boolean(document.fullscreenElement)), Boolean, "full screen");
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.says("Before the first pop");
});

test("plays the first screen unless the browser asks for less motion", async (open) => {
  for (const isReduced of [false, true]) {
    const lessMotion = () => {
      const ask = matchMedia.bind(window);
      window.matchMedia = (query) => ask(query.includes("prefers-reduced-motion") ? "all" : query);
    };
    const tab = await open("", isReduced ? { prepare: lessMotion } : {});
    await tab.welcomes();
    await tab.settle();
    const before = await tab.page.screenshot({ encoding: "base64" });
    await tab.settle();
    assert.equal((await tab.page.screenshot({ encoding: "base64" })) === before, isReduced);
    await tab.close();
  }
});

test("says that it needs WebGL", async (open) => {
  const tab = await open("", { prepare: () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }) });
  await until(() => tab.text("#status"), (status) => status.includes("bfscope draws with WebGL"));
});
