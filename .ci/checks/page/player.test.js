// The controls of `upruns explain --html`, and how the page behaves as it is stepped.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESK, NARROWEST, PHONE, SIDEWAYS, SMALL_PHONE, SMALL_SIDEWAYS } from "./harness.js";
import { TWELVE, folder, generated, withExplanation, withPage, writeExplanation } from "./harness.js";
import { boxes, scrollsSideways, sentence, shownAnswer } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

const SAMPLE = { problem: "dictator", values: [2, 1, 4, 5, 3, 7] };
const TWELVE_VALUES = { problem: "dictator", values: TWELVE };
const SIXTY_CATS = { problem: "meow", values: generated("meow -n 60 --seed 1") };
const LONG_LIST = { problem: "dictator", values: generated("dictator -n 5000") };
const LONG_ROW = { problem: "meow", values: generated("meow -n 5000") };

/** @param {Page} page */
async function step(page) {
  return Number(await page.locator("#slider").inputValue());
}

test("the buttons and the slider move the sentence, the picture and the answer", () =>
  withExplanation(SAMPLE, async (page) => {
    await page.locator("#slider").fill("3");
    await page.click("#next");
    await page.click("#next");
    await page.click("#previous");
    assert.match(await sentence(page), /^Position 4 holds 5\./);
    assert.equal(await page.locator("circle.disc:visible").count(), 4);
    assert.deepEqual(await shownAnswer(page), ["2 4 5", "1"]);
  }));

test("the keyboard alone plays, pauses and works the slider", () =>
  withExplanation(SAMPLE, async (page, answer) => {
    for (const key of ["Tab", "Tab", "Enter", "Enter"]) await page.keyboard.press(key);
    await page.clock.runFor(120_000);
    assert.equal(await step(page), 1);

    await page.keyboard.press("Space");
    await page.clock.runFor(120_000);
    assert.deepEqual(await shownAnswer(page), answer);
    assert.equal(await page.locator("#play").innerText(), "Play");

    for (const key of ["Tab", "Tab", "ArrowLeft"]) await page.keyboard.press(key);
    assert.equal(await page.locator(":focus").getAttribute("id"), "slider");
    assert.equal(await step(page), 6);
  }));

for (const setup of [TWELVE_VALUES, SIXTY_CATS, LONG_LIST, LONG_ROW]) {
  for (const device of [PHONE, DESK]) {
    const what = `${setup.problem}, ${setup.values.length} values, ${device.viewport.width} px`;
    test(`${what}: nothing moves while a resting pointer clicks Previous`, () =>
      withExplanation({ ...setup, device }, async (page) => {
        await page.keyboard.press("End");
        await page.hover("#previous");
        const controls = () => boxes(page, "main, #controls *, #sentences");
        const others = () => boxes(page, "svg, h2");
        const atFirst = { controls: await controls(), others: await others() };
        for (let expected = (await step(page)) - 1; expected >= 0; expected--) {
          await page.mouse.down();
          await page.mouse.up();
          assert.equal(await step(page), expected);
          assert.deepEqual(await controls(), atFirst.controls);
          // At the start, a phone shows the rule in place of the answer.
          if (expected > 0 || device === DESK) assert.deepEqual(await others(), atFirst.others);
        }
      }));
  }

  for (const device of [NARROWEST, SMALL_PHONE, SIDEWAYS, SMALL_SIDEWAYS, DESK]) {
    const { width, height } = device.viewport;
    const what = `${setup.problem}, ${setup.values.length} values, ${width} by ${height} px`;
    test(`${what}: each step is whole in the window, and the start comes back`, () =>
      withExplanation({ ...setup, device }, async (page) => {
        const atStart = await boxes(page, "#rule, .paper, #player");
        assert.equal(atStart.length, 3);
        await assertInView(page, "#rule, .paper, #player");

        const last = Number(await page.getAttribute("#slider", "max"));
        for (const current of [1, last >> 1, last - 1]) {
          await page.locator("#slider").fill(String(current));
          await assertInView(page, ".paper, #player, #answer-box, #copy");
          const [box] = await boxes(page, "#answer-box");
          const [added] = await boxes(page, `#answer b[data-from="${current}"]`);
          assert.ok(added.top >= box.top - 1 && added.bottom <= box.bottom + 1);
          const [picture, slider] = await boxes(page, ".paper, #slider");
          assert.ok(picture.width >= 250 && slider.width >= 120, `${picture.width}`);
        }

        await page.keyboard.press("End");
        await page.keyboard.press("Home");
        assert.deepEqual(await boxes(page, "#rule, .paper, #player"), atStart);
      }));
  }
}

/**
 * Fails unless the page has no need to scroll, and these parts are in the window, clear of each other.
 * @param {Page} page
 * @param {string} selector
 */
async function assertInView(page, selector) {
  assert.equal(await scrollsSideways(page), false);
  const { pageHeight, height } = await page.evaluate(() => ({
    pageHeight: document.documentElement.scrollHeight,
    height: window.innerHeight,
  }));
  assert.ok(pageHeight <= height, `${pageHeight}`);
  const parts = await boxes(page, selector);
  parts.forEach((part, i) => {
    assert.ok(part.top >= -1 && part.bottom <= height + 1);
    for (const other of parts.slice(0, i)) {
      const isBeside = other.right <= part.left + 1 || part.right <= other.left + 1;
      assert.ok(isBeside || other.bottom <= part.top + 1 || part.bottom <= other.top + 1);
    }
  });
}

/**
 * The text on the clipboard, found by pasting it into the page.
 * @param {Page} page
 */
async function pasted(page) {
  const text = await page.evaluateHandle(() => {
    const holder = { text: "" };
    document.addEventListener("paste", (event) => {
      holder.text = String(event.clipboardData?.getData("text/plain"));
      event.preventDefault();
    });
    document.body.appendChild(document.createElement("textarea")).focus();
    return holder;
  });
  await page.keyboard.press("ControlOrMeta+V");
  return (await text.jsonValue()).text;
}

test("one click copies the whole answer, even the part that the page leaves out", () =>
  withExplanation(LONG_LIST, async (page, answer) => {
    await page.click("#copy");
    assert.equal(await page.innerText("#copy"), "Copied");
    assert.equal(await pasted(page), `${answer.join("\n")}\n`);
    await page.clock.runFor(2000);
    assert.equal(await page.innerText("#copy"), "Copy");
  }));

test("the page steps and copies in a frame that may only run scripts", async () => {
  writeExplanation(SAMPLE);
  const file = join(folder, "page.html");
  const escaped = readFileSync(file, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const attributes = `sandbox="allow-scripts" width="800" height="700" srcdoc="${escaped}"`;
  writeFileSync(file, `<iframe ${attributes}></iframe>`);
  await withPage(DESK, async (page) => {
    const frame = page.frameLocator("iframe");
    await frame.locator("#next").click();
    await page.keyboard.press("ArrowRight");
    assert.match(await frame.locator("#sentences p:visible").innerText(), /^Position 2 holds 1\./);
    await frame.locator("#copy").click();
    assert.equal(await pasted(page), "2 4 5 7\n1 3\n");
  });
});

test("Play leaves time to read each sentence at 240 words a minute", () =>
  withExplanation({ ...SIXTY_CATS, device: PHONE }, async (page) => {
    await page.click("#play");
    for (let current = 1; current <= 5; current++) {
      await page.clock.runFor(250 * (await sentence(page)).split(" ").length);
      assert.equal(await step(page), current);
      await page.clock.runFor(1000);
      assert.equal(await step(page), current + 1);
    }
  }));

for (const setup of [TWELVE_VALUES, SIXTY_CATS]) {
  test(`${setup.problem}, without JavaScript: each sentence in turn, and the result`, () =>
    withExplanation(
      { ...setup, device: { ...PHONE, javaScriptEnabled: false } },
      async (page, answer) => {
        const sentences = await boxes(page, "#sentences p");
        assert.equal(sentences.length, Number(await page.getAttribute("#slider", "max")) + 1);
        sentences.slice(1).forEach(({ top }, i) => assert.ok(top >= sentences[i].bottom));
        assert.deepEqual(await boxes(page, "button, input, .halo, .frame, .faint"), []);
        assert.deepEqual(await shownAnswer(page), answer);
      },
    ));
}

test("the page gives its input's name as text, and not its folder", () => {
  const name = `<img src=x onerror="console.log(1)">&amp;{title}<!--${"long".repeat(30)}.in`;
  return withExplanation({ ...SAMPLE, name, device: NARROWEST }, async (page) => {
    assert.equal(await page.locator("#name").textContent(), name);
    assert.ok((await page.title()).includes(name));
    assert.ok(!(await page.content()).includes(folder));
    assert.equal(await scrollsSideways(page), false);
  });
});
