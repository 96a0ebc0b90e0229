// Steps through pages of `upruns explain --html`. UPRUNS and CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "upruns-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} args */
function upruns(...args) {
  const options = { cwd: folder, maxBuffer: 1 << 24 };
  return execFileSync(String(process.env.UPRUNS), args, options).toString();
}

/**
 * A permutation of 1..n in no simple order.
 * @param {number} n
 */
function scrambled(n) {
  return Array.from({ length: n }, (_, i) => i + 1).sort((a, b) => Math.sin(a * a) - Math.sin(b * b));
}

/**
 * Runs `use` on the page for a list, and fails on any console message, error or request.
 * @param {{ problem: string, values: (number | bigint)[], width?: number, name?: string }} setup
 * @param {(page: Page, answer: string[]) => Promise<void>} use
 */
async function withPage({ problem, values, width = 1000, name = "list.in" }, use) {
  writeFileSync(join(folder, name), `${values.length}\n${values.join(" ")}\n`);
  upruns("explain", problem, name, "--html", "page.html");
  const answer = upruns("solve", problem, name).split("\n").filter(Boolean);
  const url = pathToFileURL(join(folder, "page.html")).href;
  const page = await browser.newPage({ viewport: { width, height: 700 } });
  /** @type {string[]} */
  const surprises = [];
  page.on("console", (message) => surprises.push(message.text()));
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("request", (request) => request.url() === url || surprises.push(request.url()));
  await page.clock.install();
  await page.goto(url);
  await use(page, answer);
  await page.close();
  assert.deepEqual(surprises, []);
}

/** @param {Page} page */
async function shownAnswer(page) {
  const lines = await page.locator("#answer li:visible").allInnerTexts();
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** @param {Page} page */
async function step(page) {
  return Number(await page.locator("#slider").inputValue());
}

/**
 * Whether the page scrolls sideways, and the texts that stick out of the picture.
 * @param {Page} page
 */
function overflow(page) {
  return page.locator("svg:visible").evaluate((picture) => {
    const frame = picture.getBoundingClientRect();
    const outside = [...picture.querySelectorAll("text")].filter((text) => {
      const { left, right, bottom } = text.getBoundingClientRect();
      return left < frame.left || right > frame.right || bottom > frame.bottom;
    });
    const scrolls = document.documentElement.scrollWidth > window.innerWidth;
    return { scrolls, outside: outside.map((text) => text.textContent) };
  });
}

/** @type {[string, string, (number | bigint)[]][]} */
const LISTS = [
  ["dictator", "no values", []],
  ["dictator", "one value", [4]],
  ["dictator", "equal values", [7, 7, 7, 7]],
  ["dictator", "the 64-bit extremes", [-(2n ** 63n), 2n ** 63n - 1n, 0, -5, 2n ** 63n - 2n]],
  ["dictator", "60 values", scrambled(60)],
  ["meow", "one cat", [1]],
  ["meow", "8 cats", scrambled(8)],
  ["meow", "60 cats", scrambled(60)],
];

for (const [problem, what, values] of LISTS) {
  for (const width of [320, 1000]) {
    test(`${problem}, ${what}, ${width} px: the arrow key steps to the answer`, () =>
      withPage({ problem, values, width }, async (page, answer) => {
        assert.deepEqual(await shownAnswer(page), []);
        const sentences = await page.locator("#sentences p").allTextContents();
        for (const sentence of sentences) {
          assert.deepEqual(await page.locator("#sentences p:visible").allTextContents(), [sentence]);
          await page.keyboard.press("ArrowRight");
        }
        assert.equal(await step(page), sentences.length - 1);
        assert.deepEqual(await shownAnswer(page), answer);
        assert.deepEqual(await overflow(page), { scrolls: false, outside: [] });
      }));
  }
}

for (const problem of ["dictator", "meow"]) {
  test(`${problem}, 100,000 values: the page shows the answer's start and counts the rest`, () =>
    withPage({ problem, values: scrambled(100_000), width: 320 }, async (page, answer) => {
      await page.keyboard.press("End");
      assert.match(await page.locator("#sentences p:visible").innerText(), /^Left out/);
      const lines = await shownAnswer(page);
      assert.ok(lines.length > 0);
      lines.forEach((line, index) => {
        const [start, rest = "0"] = line.replace(/,| more/g, "").split(" and ");
        const whole = answer[index].split(" ");
        assert.equal(start, whole.slice(0, whole.length - Number(rest)).join(" "));
      });
      assert.deepEqual(await overflow(page), { scrolls: false, outside: [] });
    }));
}

const SAMPLE = { problem: "dictator", values: [2, 1, 4, 5, 3, 7] };

test("the buttons and the slider move the sentence, the picture and the answer", () =>
  withPage(SAMPLE, async (page) => {
    await page.locator("#slider").fill("3");
    await page.click("#next");
    await page.click("#next");
    await page.click("#previous");
    assert.match(await page.locator("#sentences p:visible").innerText(), /^Position 4 holds 5\./);
    assert.equal(await page.locator("circle.disc:visible").count(), 4);
    assert.deepEqual(await shownAnswer(page), ["2 4 5", "1"]);
  }));

test("the keyboard alone plays, pauses and works the slider", () =>
  withPage(SAMPLE, async (page, answer) => {
    for (const key of ["Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    const paused = await step(page);
    await page.clock.runFor(60_000);
    assert.equal(await step(page), paused);

    await page.keyboard.press("Space");
    await page.clock.runFor(60_000);
    assert.deepEqual(await shownAnswer(page), answer);
    assert.equal(await page.locator("#play").innerText(), "Play");

    for (const key of ["Tab", "Tab", "ArrowLeft"]) await page.keyboard.press(key);
    assert.equal(await page.locator(":focus").getAttribute("id"), "slider");
    assert.equal(await step(page), 6);
  }));

test("a file's name stays text", () => {
  const name = `<img src=x onerror="console.log(1)">&amp;{title}<!--${"long".repeat(30)}.in`;
  return withPage({ ...SAMPLE, name, width: 320 }, async (page) => {
    assert.equal(await page.locator("#name").textContent(), name);
    assert.ok((await page.title()).includes(name));
    assert.equal((await overflow(page)).scrolls, false);
  });
});
