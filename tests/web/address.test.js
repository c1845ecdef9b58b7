// The link in the address bar.

import { useBrowser } from "./browser.js";
import { linkTo } from "./site.js";
import { until } from "./tab.js";

const test = useBrowser();

test("neither #top nor a damaged link blocks the offer to recover", async (open) => {
  const first = await open(linkTo("A"));
  await first.edit("A");
  await first.keeps("A");
  await first.close();

  const top = await open("#top");
  await top.offers("A");
  await top.close();

  const damaged = await open(linkTo("B").slice(0, -20));
  await damaged.says("link is damaged");
  await damaged.press("Enter");
  await damaged.offers("A");
  await damaged.press("Enter");
  await damaged.shows("*A");
});

test("the address holds a link only while its board is open", async (open) => {
  const tab = await open(linkTo("A"));
  await tab.shows("A");
  await tab.reload();
  await tab.shows("A");

  await tab.paste("1 3\n.oo");
  await until(() => tab.page.evaluate(() => location.hash), (hash) => hash === "");
  await tab.reload();
  await tab.says("Before the first pop");
  await until(() => tab.page.title(), (title) => title.endsWith(" – bfscope") && title !== "A – bfscope");
});

test("a link that is entered again opens where it was copied", async (open) => {
  const tab = await open(linkTo("A"));
  await tab.shows("A");
  await tab.press("ArrowRight");
  await tab.says("Pop 1 ");
  await tab.page.evaluate(() => location.assign(location.href));
  await tab.says("Before the first pop");
});
