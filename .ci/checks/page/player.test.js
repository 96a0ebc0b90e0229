// The controls of `upruns explain --html`, and how the page behaves as it is stepped.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESK, NARROWEST, PHONE, TWELVE, folder, generated, withExplanation } from "./harness.js";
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
        await page.evaluate(() => window.scrollTo(0, document.documentElement.scrollHeight));
        await page.hover("#previous");
        const layout = () => boxes(page, "main, svg, #controls > *, #sentences, h2");
        const atFirst = await layout();
        for (let expected = (await step(page)) - 1; expected >= 0; expected--) {
          await page.mouse.down();
          await page.mouse.up();
          assert.equal(await step(page), expected);
          assert.deepEqual(await layout(), atFirst);
        }
      }));

    test(`${what}: Play brings the whole picture into view, beside its sentence`, () =>
      withExplanation({ ...setup, device }, async (page) => {
        await page.evaluate(() => window.scrollTo(0, document.documentElement.scrollHeight));
        await page.click("#play");
        const [picture, player] = await boxes(page, "svg, #player");
        const edges = [0, picture.top, picture.bottom, player.top, player.bottom];
        const pixels = [...edges, device.viewport.height].map(Math.round);
        assert.ok(
          pixels.every((edge, i) => i === 0 || pixels[i - 1] <= edge + 1),
          `${pixels}`,
        );
      }));
  }
}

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
