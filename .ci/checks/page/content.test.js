// What the pages of `upruns explain --html` and `upruns statement --html` say and draw.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESK,
  NARROWEST,
  PHONE,
  TWELVE,
  generated,
  upruns,
  withExplanation,
  withPage,
} from "./harness.js";
import { boxes, scrollsSideways, sentence, shownAnswer } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} selector
 */
function pictureTexts(page, selector) {
  return page.locator(`svg text${selector}:visible`).allTextContents();
}

/**
 * Fails if the page scrolls sideways, or a text sticks out of the picture.
 * @param {Page} page
 */
async function assertFits(page) {
  assert.equal(await scrollsSideways(page), false);
  const [frame] = await boxes(page, "svg");
  for (const { left, right, bottom } of await boxes(page, "svg text")) {
    assert.ok(left >= frame.left && right <= frame.right && bottom <= frame.bottom);
  }
}

/**
 * Fails unless `shown` is the start of `line`, with a count in the place of each part left out.
 * Returns how many numbers it accounts for.
 * @param {string} shown
 * @param {string} line
 */
function accountedFor(shown, line) {
  const numbers = line.split(" ");
  let place = 0;
  for (const [, omitted, number] of shown.matchAll(/and ([\d,]+) more(?: in group \d+)?|(\d+)/g)) {
    if (number) assert.equal(number, numbers[place]);
    place += number ? 1 : Number(omitted.replaceAll(",", ""));
  }
  return place;
}

/**
 * How many sheets of this paper the page prints on.
 * @param {Page} page
 * @param {string} format
 */
async function sheets(page, format) {
  const pdf = await page.pdf({ format });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

/** @type {[string, string, (number | bigint)[]][]} */
const LISTS = [
  ["dictator", "no values", []],
  ["dictator", "one value", [4]],
  ["dictator", "equal values", [7, 7, 7, 7]],
  ["dictator", "the 64-bit extremes", [-(2n ** 63n), 2n ** 63n - 1n, 0, -5, 2n ** 63n - 2n]],
  ["dictator", "60 values", generated("dictator -n 60")],
  ["meow", "one cat", [1]],
  ["meow", "8 cats", generated("meow -n 8")],
  ["meow", "60 cats", generated("meow -n 60")],
];

for (const [problem, what, values] of LISTS) {
  for (const device of [NARROWEST, DESK]) {
    test(`${problem}, ${what}, ${device.viewport.width} px: the arrow key steps to the answer`, () =>
      withExplanation({ problem, values, device }, async (page, answer) => {
        assert.deepEqual(await shownAnswer(page), []);
        for (const expected of await page.locator("#sentences p").allTextContents()) {
          assert.equal(await sentence(page), expected);
          await page.keyboard.press("ArrowRight");
        }
        assert.deepEqual(await shownAnswer(page), answer);
        await assertFits(page);
      }));
  }
}

for (const args of ["dictator", "dictator --shape long-runs", "meow", "meow --shape mountain"]) {
  test(`${args}, at full size: the last step shows or counts every number`, () => {
    const setup = { problem: args.split(" ")[0], values: generated(args), device: NARROWEST };
    return withExplanation(setup, async (page, answer) => {
      assert.match(await sentence(page), /only (the first )?20 (values|groups) get a step/i);
      await page.keyboard.press("End");
      const lines = await shownAnswer(page);
      lines.forEach((line, i) =>
        assert.equal(accountedFor(line, answer[i]), answer[i].split(" ").length),
      );
      const later =
        (await page.innerText("#closing")).match(/Left out: ([\d,]+) later line/)?.[1] ?? "0";
      assert.equal(lines.length + Number(later.replace(",", "")), answer.length);
      await assertFits(page);
    });
  });
}

for (const shape of ["mountain", "long-groups"]) {
  test(`meow, ${shape}: each step counts what it leaves out of its group and its picture`, () => {
    const values = generated(`meow --shape ${shape}`);
    return withExplanation({ problem: "meow", values }, async (page, [queue]) => {
      let cats = 0;
      for (let step = 1; step < Number(await page.getAttribute("#slider", "max")); step++) {
        await page.keyboard.press("ArrowRight");
        const ends = (await sentence(page)).match(/is cat (\d+)(?:.* stops at cat (\d+))?/);
        assert.ok(ends);
        cats += Math.abs(Number(ends[1]) - Number(ends[2] ?? ends[1])) + 1;
        assert.equal(accountedFor((await shownAnswer(page))[0], queue), cats);
        assert.match((await pictureTexts(page, ".note"))[0], /^Drawn: 1[23] of 100,000 cats/);
      }
      assert.ok(cats > 250);
    });
  });
}

for (const n of [60, 250]) {
  test(`meow, ${n} cats on a phone: a group of one cat has a halo, in the row and in the queue`, () => {
    const values = generated(`meow -n ${n} --seed 1`);
    return withExplanation({ problem: "meow", values, device: PHONE }, async (page) => {
      const sentences = await page.locator("#sentences p").allTextContents();
      const step = sentences.map((text) => text.includes("stays alone")).lastIndexOf(true);
      await page.locator("#slider").fill(String(step));
      const [halos, bars] = [
        await boxes(page, ".halo"),
        await boxes(page, `[data-from="${step}"] path.solid`),
      ];
      assert.deepEqual([halos.length, bars.length], [2, 2]);
      halos.forEach((halo, i) => {
        assert.ok(halo.width >= 20);
        assert.ok(
          Math.hypot(halo.x + halo.width / 2 - bars[i].x, halo.y + halo.height / 2 - bars[i].y) < 4,
        );
      });
    });
  });
}

for (const n of [250, 251]) {
  test(`meow, ${n} cats: step 0 says what a free cat is, and draws no group`, () =>
    withExplanation({ problem: "meow", values: generated(`meow -n ${n}`) }, async (page) => {
      assert.match(
        await sentence(page),
        /^A cat is free until it is in a group\..* the queue is empty/,
      );
      assert.notDeepEqual(await boxes(page, ".faint"), []);
      assert.deepEqual(await boxes(page, ".solid, .band"), []);
      await page.keyboard.press("ArrowRight");
      assert.notDeepEqual(await boxes(page, ".band"), []);
    }));
}

for (const n of [251, 5000, 100_000]) {
  test(`meow, ${n} cats on a phone: each cat that is drawn has its time`, () => {
    const values = generated(`meow -n ${n}`);
    return withExplanation({ problem: "meow", values, device: PHONE }, async (page) => {
      const { labels } = await page.evaluate(readStep, 1);
      const times = labels.sort((a, b) => a.box.left - b.box.left).map(({ value }) => value);
      assert.ok(times.includes("1") && ` ${values.join(" ")} `.includes(` ${times.join(" ")} `));
      assert.match((await pictureTexts(page, ".note"))[0], new RegExp(`^Drawn: ${times.length} of`));
    });
  });
}

test("meow, a long row: the last picture counts the groups of each size", () => {
  // The blocks start at the earliest times, from left to right, and each rises: they are the groups.
  const sizes = [...Array(100).fill(2), ...Array(30).fill(3), 40, 50];
  let late = sizes.length + 1;
  const blocks = sizes.map((size, i) => [i + 1, ...Array.from({ length: size - 1 }, () => late++)]);
  return withExplanation({ problem: "meow", values: blocks.flat() }, async (page) => {
    await page.keyboard.press("End");
    assert.deepEqual(await pictureTexts(page, ".value"), [
      "2 cats",
      "100",
      "3 cats",
      "30",
      "40 to 50 cats",
      "2",
    ]);
  });
});

test("dictator, a long list: a colour is the same run in the picture and in the answer", () =>
  withExplanation(
    { problem: "dictator", values: generated("dictator -n 5000") },
    async (page, answer) => {
      await page.keyboard.press("End");
      /** @param {string} selector */
      const colours = (selector) =>
        page.locator(selector).evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
      const lines = await colours("#answer b:first-child");
      const grey = lines[6];
      assert.equal(new Set(lines.slice(0, 7)).size, 7);
      assert.deepEqual(new Set(lines.slice(6)), new Set([grey]));

      // A run's line starts at a dot, and the first run is drawn last.
      const [drawn, dots] = [
        (await colours("circle.solid:visible")).reverse(),
        (await boxes(page, "circle.solid")).reverse(),
      ];
      assert.deepEqual(
        drawn,
        drawn.map((_, run) => lines[run] ?? grey),
      );
      const starts = answer.slice(0, 6).map((line) => parseInt(line));
      const byHeight = [0, 1, 2, 3, 4, 5].sort((a, b) => dots[a].y - dots[b].y);
      assert.deepEqual(
        byHeight.map((run) => starts[run]),
        [...starts].sort((a, b) => b - a),
      );
    },
  ));

for (const scale of [1, 1000, 80_000]) {
  for (const device of [PHONE, DESK]) {
    const values = TWELVE.map((value) => value * scale);
    test(`dictator, values to ${12 * scale}, ${device.viewport.width} px: dots and proof have their numbers`, () =>
      withExplanation({ problem: "dictator", values, device }, async (page) => {
        await page.keyboard.press("End");
        assert.ok(
          (await sentence(page)).includes([11, 7, 7, 5].map((value) => value * scale).join(", ")),
        );
        assert.deepEqual((await pictureTexts(page, ".value")).sort(), values.map(String).sort());
      }));
  }
}

/**
 * Goes to a step, and tells its sentence and the numbers written in the picture, with their places.
 * It runs in the page, since a call for each of hundreds of numbers would be slow.
 * @param {number} step
 */
function readStep(step) {
  const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
  slider.valueAsNumber = step;
  slider.dispatchEvent(new Event("input"));
  /** @param {string} selector */
  const visible = (selector) =>
    Array.from(document.querySelectorAll(selector)).filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  return {
    text: String(visible("#sentences p")[0].textContent),
    labels: visible("svg .value").map((label) => ({
      value: String(label.textContent),
      box: label.getBoundingClientRect().toJSON(),
    })),
  };
}

/**
 * The values or times that a sentence names.
 * @param {string} text
 */
function namedIn(text) {
  const proof = text.match(/from each run: (\d+(?:, \d+)*)/);
  if (proof) return proof[1].split(", ");
  return Array.from(text.matchAll(/(?:holds|greater than|\(time) (\d+)/g), (match) => match[1]);
}

/**
 * Whether two labels cover each other. A text's box has a few empty pixels above and below.
 * @param {DOMRect} a
 * @param {DOMRect} b
 */
function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top + 4 < b.bottom && b.top + 4 < a.bottom;
}

for (const args of [
  "dictator -n 30",
  "dictator -n 250",
  "dictator -n 60 --shape two-values",
  "dictator -n 5000",
  "meow -n 60",
  "meow -n 250",
  "meow",
  "meow --shape long-groups",
  "meow --shape long-left",
]) {
  test(`${args}, on a phone: what a sentence compares is labelled, and no label covers another`, () => {
    const setup = { problem: args.split(" ")[0], values: generated(args), device: PHONE };
    return withExplanation(setup, async (page) => {
      const last = Number(await page.getAttribute("#slider", "max"));
      let named = 0;
      for (let step = last; step > 0; step -= Math.ceil(last / 15)) {
        const { text, labels } = await page.evaluate(readStep, step);
        for (const value of namedIn(text)) {
          assert.ok(
            labels.some((label) => label.value === value),
            `${value} in: ${text}`,
          );
          named++;
        }
        labels.forEach(({ value, box }, i) => {
          assert.ok(box.left >= 0 && box.right <= PHONE.viewport.width);
          const covered = labels.slice(0, i).find((other) => overlap(box, other.box));
          assert.equal(covered, undefined, `${value} in: ${text}`);
        });
      }
      assert.ok(named >= 3);
    });
  });
}

for (const shape of ["long-right", "long-left"]) {
  test(`meow, ${shape} on a phone: the frame holds both ends of a group of 99,999 cats`, () => {
    const values = generated(`meow --shape ${shape}`);
    return withExplanation({ problem: "meow", values, device: PHONE }, async (page) => {
      const { labels } = await page.evaluate(readStep, 1);
      const [frame] = await boxes(page, ".frame");
      const framed = labels.filter(({ box }) => box.left > frame.left && box.right < frame.right);
      const times = framed.map(({ value }) => Number(value)).sort((a, b) => a - b);
      assert.deepEqual(times, [1, 3, 99_998, 99_999, 100_000]);
      const note = (await pictureTexts(page, ".note")).join(" ");
      assert.equal(note, "Drawn: 6 of 100,000 cats. The dots stand for 99,994 more.");
    });
  });
}

for (const problem of ["dictator", "meow"]) {
  test(`${problem}, 8 values: one sheet has the picture, each step and the answer, in dark ink`, () => {
    const values = generated(`${problem} -n 8`);
    /** @type {import("./harness.js").Device} */
    const device = { ...DESK, colorScheme: "dark" };
    return withExplanation({ problem, values, device }, async (page, answer) => {
      await page.keyboard.press("ArrowRight");
      await page.emulateMedia({ media: "print" });
      const sentences = await boxes(page, "#sentences p");
      assert.equal(sentences.length, Number(await page.getAttribute("#slider", "max")) + 1);
      sentences.slice(1).forEach(({ top }, i) => assert.ok(top >= sentences[i].bottom));
      assert.deepEqual(await boxes(page, "button, input, .halo, .frame, .faint"), []);
      assert.deepEqual(await shownAnswer(page), answer);
      const inks = await page
        .locator("body, #wide svg")
        .evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
      assert.deepEqual(inks, ["rgb(31, 35, 40)", "rgb(31, 35, 40)"]);
      assert.equal(await sheets(page, "A4"), 1);
    });
  });
}

for (const problem of ["dictator", "meow"]) {
  test(`${problem}: the handout fits a phone, and one sheet of A4 or Letter`, () => {
    upruns("statement", problem, "--html", "page.html");
    return withPage(NARROWEST, async (page) => {
      assert.equal(await scrollsSideways(page), false);
      for (const format of ["A4", "Letter"]) {
        assert.equal(await sheets(page, format), 1);
      }
    });
  });
}
