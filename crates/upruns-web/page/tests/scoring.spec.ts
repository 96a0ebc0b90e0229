// The full test, and the search for the line to change.

import { expect } from "@playwright/test";
import { PYTHON_QUEUE } from "./programs";
import { test } from "./site";

/** The passes of `dictator`, just as its statement has them. Right, and quadratic. */
const PASSES = `input()
camp = list(map(int, input().split()))
while camp:
    kept, rest = [], []
    for value in camp:
        if not kept or value > kept[-1]:
            kept.append(value)
        else:
            rest.append(value)
    print(*kept)
    camp = rest
`;

test("a right solution scores 100, and is told its time limit", async ({ programmer }) => {
  await programmer.open("meow", "Python");
  await programmer.write(PYTHON_QUEUE);
  const report = await (await programmer.outcomeOf("Test and score")).innerText();
  expect(report).toContain("Score: 100 of 100");
  expect(report).toMatch(/a plain solution takes [\d.]+ s here/);
});

test("a wrong answer is shrunk, and its difference marked", async ({ programmer }) => {
  await programmer.open("dictator", "Python");
  await programmer.write(PASSES.replace("value > kept", "value >= kept"));
  const outcome = await programmer.outcomeOf("Test and score");
  expect(await outcome.innerText()).toContain("Score: 0 of 100");
  expect(await outcome.locator(".output mark").count()).toBe(1);
  expect(await programmer.downloadWith("Download the failing input")).toBe("2\n1 1\n");

  await programmer.press("Stuck? Get help");
  await expect(programmer.page.locator("#steps-input")).toHaveValue("2\n1 1\n");
});

test("the line to change is marked, and the change is held back", async ({ programmer }) => {
  await programmer.open("meow", "Python");
  await programmer.write(PYTHON_QUEUE.replace("cat += step", "cat -= step"));
  await programmer.openTab("Help");
  const outcome = await programmer.outcomeOf("Find the line", "#lead");
  expect(await outcome.innerText()).toMatch(/A small change on line \d+/);
  expect(await programmer.markedLines.innerText()).toContain("step");
  expect(await outcome.locator("ins").count()).toBe(0);
  await programmer.press("Show the change");
  await expect(outcome.locator("ins")).toContainText("step");

  await programmer.write(PYTHON_QUEUE);
  await expect(programmer.page.locator("#lead .old-notice")).toBeVisible();
  await expect(programmer.markedLines).toHaveCount(0);
});

test("a quadratic solution gets only the groups of short inputs", async ({ programmer }) => {
  await programmer.open("meow", "Python");
  const slow = "    for other in range(n):\n        pass\n    latest = 0";
  await programmer.write(PYTHON_QUEUE.replace("    latest = 0", slow));
  const report = await (await programmer.outcomeOf("Test and score")).innerText();
  expect(report).toContain("Time limit");
  expect(report).toContain("Score: 49 of 100");
});

test("a run says that it waits for Help, and goes on under another problem", async ({
  programmer,
}) => {
  const { page } = programmer;
  await programmer.open("meow", "Python");
  // No search for this ends before it is stopped.
  await programmer.write(`import time\ntime.sleep(0.2)\n${PYTHON_QUEUE}`);
  await programmer.openTab("Help");
  await programmer.press("Find the line");
  await programmer.write(PYTHON_QUEUE);
  await programmer.press("Run the samples");
  await expect(page.locator("#result")).toContainText("waiting for Help's search");

  await programmer.open("dictator");
  await programmer.open("meow");
  await page.locator("#lead").getByRole("button", { name: "Stop" }).click();
  expect(await (await programmer.outcome()).innerText()).toMatch(/Accepted: \d of \d samples pass/);
});
