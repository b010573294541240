// Links, reloads, and that no work is lost.
import assert from "node:assert/strict";
import { address, pageTest, ready, shows, visit } from "./browser.js";

// Links are out in the world: never change this one.
const OLD_LINK =
  "#v1=eJyrVipILMlQslIqzy_K1itIzFHSUSpJrShRslJKz0_MUSgpKi3JsFKITow936bwqG2Swvm2mDwlHaXiyuKS1FwlK6WU1LTE0pwSpVoA1Woa3A";

async function reload(page) {
  await page.reload();
  await ready(page);
}

const savedWork = (page) =>
  page.$$eval('optgroup[label="Your work"] option', (all) => all.map((one) => one.value));

pageTest("a link carries the text, its place and its axioms", async (page) => {
  await page.selectOption("#menu", "library/k.pal");
  await page.selectOption("#system", "pac");
  const text = "# 😀 & % #\ngoal g: ⟨a⟩φ → φ\n";
  await page.fill("#text", text);
  await page.click("#share");
  await shows(page, "#notice", "whole text");
  const link = await page.inputValue("#link");
  await page.evaluate(() => localStorage.clear());
  const other = await visit(page.context(), link);
  assert.equal(await other.inputValue("#text"), text);
  assert.equal(await other.inputValue("#system"), "pac");
  assert.equal(await other.textContent("#path"), "library/k.pal");
});

pageTest("a link of the first release opens, and edits to it survive a reload", async (page) => {
  const other = await visit(page.context(), address() + OLD_LINK);
  assert.equal(await other.inputValue("#text"), "goal truth: [a]φ → φ\n");
  await other.fill("#text", "goal edited: p");
  await reload(other);
  assert.equal(await other.inputValue("#text"), "goal edited: p");
});

pageTest("a link that is cut short, or from a later release, is refused", async (page) => {
  await page.fill("#text", "mine");
  await page.goto(address() + OLD_LINK.slice(0, -8));
  await shows(page, "#notice", "cut short");
  await page.goto(`${address()}#v99=abc`);
  await shows(page, "#notice", "later release");
  assert.equal(await page.inputValue("#text"), "mine");
});

pageTest("work survives a reload, a new tab, an example and a link, until it is deleted", async (page) => {
  await page.fill("#text", "mine");
  await reload(page);
  assert.equal(await page.inputValue("#text"), "mine");
  assert.equal(await (await visit(page.context())).inputValue("#text"), "mine");
  const [key] = await savedWork(page);
  for (const leave of [
    () => page.selectOption("#menu", "course/sheet.pal"),
    () => page.goto(address() + OLD_LINK),
  ]) {
    await leave();
    await shows(page, "#notice", "is kept");
    await page.fill("#text", "something else");
    await page.selectOption("#menu", key);
    assert.equal(await page.inputValue("#text"), "mine");
  }
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#discard");
  assert.ok(!(await savedWork(page)).includes(key));
});

pageTest("two tabs do not overwrite each other", async (page) => {
  await page.fill("#text", "start");
  const other = await visit(page.context());
  await other.fill("#text", "second tab");
  await page.waitForFunction(() => JSON.stringify(localStorage).includes("second tab"));
  await page.fill("#text", "first tab");
  const texts = await page.evaluate(() => Object.values(localStorage).map((entry) => JSON.parse(entry).text));
  assert.deepEqual(texts.sort(), ["first tab", "second tab"]);
});

pageTest("a failure of the storage is said, and unsaved work is replaced only by consent", async (page) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await page.fill("#text", "mine");
  await shows(page, "#storage-warning", "not being saved");
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.selectOption("#menu", "course/sheet.pal");
  assert.equal(await page.inputValue("#text"), "mine");
  page.once("dialog", (dialog) => dialog.accept());
  await page.selectOption("#menu", "course/sheet.pal");
  assert.match(await page.inputValue("#text"), /^# Exercises/);
});
