// Opens the pages that upruns writes. UPRUNS and CHROMIUM name the two programs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const NARROWEST = { viewport: { width: 320, height: 568 } };
/** What a browser's bars leave of a phone's screen. */
export const PHONE = { viewport: { width: 390, height: 664 } };
export const SMALL_PHONE = { viewport: { width: 375, height: 553 } };
export const SIDEWAYS = { viewport: { width: 844, height: 340 } };
export const SMALL_SIDEWAYS = { viewport: { width: 667, height: 320 } };
export const DESK = { viewport: { width: 1280, height: 800 } };

export const TWELVE = [4, 9, 2, 6, 11, 3, 7, 12, 1, 7, 5, 10];

export const folder = mkdtempSync(join(tmpdir(), "upruns-page-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string[]} args */
export function upruns(...args) {
  const options = { cwd: folder, maxBuffer: 1 << 24 };
  return execFileSync(String(process.env.UPRUNS), args, options).toString();
}

/**
 * The list that `upruns generate` makes from these space-separated arguments.
 * @param {string} args
 */
export function generated(args) {
  return upruns("generate", ...args.split(" "))
    .split("\n")[1]
    .split(" ")
    .map(Number);
}

/**
 * Runs `use` on page.html with the clock stopped. Fails on any console message, error or request.
 * @param {Device} device
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(device, use) {
  const url = pathToFileURL(join(folder, "page.html")).href;
  const page = await browser.newPage(device);
  /** @type {string[]} */
  const surprises = [];
  page.on("console", (message) => surprises.push(message.text()));
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("request", (request) => request.url() === url || surprises.push(request.url()));
  await page.clock.install({ time: "2000-01-01" });
  await page.clock.pauseAt("2000-01-02");
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(surprises, []);
}

/** @typedef {{ problem: string, values: (number | bigint)[], name?: string }} List */

/**
 * Writes the page of `upruns explain` for a list to page.html. Returns the lines of `upruns solve`.
 * @param {List} list
 */
export function writeExplanation({ problem, values, name = "list.in" }) {
  const input = join(folder, name);
  writeFileSync(input, `${values.length}\n${values.join(" ")}\n`);
  upruns("explain", problem, input, "--html", "page.html");
  return upruns("solve", problem, input).split("\n").filter(Boolean);
}

/**
 * Runs `use` on the page of `upruns explain` for a list, with the lines of `upruns solve`.
 * @param {List & { device?: Device }} setup
 * @param {(page: Page, answer: string[]) => Promise<void>} use
 */
export function withExplanation(setup, use) {
  const answer = writeExplanation(setup);
  return withPage(setup.device ?? DESK, (page) => use(page, answer));
}

/** @param {Page} page */
export async function shownAnswer(page) {
  const lines = await page.locator("#answer li:visible").allInnerTexts();
  return lines.map((line) => line.replace(/\s+/g, " ").trim());
}

/** @param {Page} page */
export function sentence(page) {
  return page.locator("#sentences p:visible").innerText();
}

/**
 * Where the visible elements that match are, in the window.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<DOMRect[]>}
 */
export function boxes(page, selector) {
  const visible = page.locator(selector).filter({ visible: true });
  return visible.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
}

/** @param {Page} page */
export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > window.innerWidth);
}
