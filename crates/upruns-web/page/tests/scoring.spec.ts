// The full test, and the search for the line to change.

import { expect } from "@playwright/test";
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

/** A right solution of `meow`. */
const QUEUE = `n = int(input())
times = [0, *map(int, input().split()), 0]
queue = []
for cat in sorted(range(1, n + 1), key=times.__getitem__):
    step = 1 if times[cat + 1] > times[cat - 1] else -1
    latest = 0
    while times[cat] > latest:
        latest = times[cat]
        times[cat] = 0
        queue.append(latest)
        cat += step
print(" ".join(map(str, queue)))
`;

test("a right solution scores 100, and is told its time limit", async ({ programmer }) => {
  await programmer.open("meow");
  await programmer.write(QUEUE);
  const report = await (await programmer.outcomeOf("Test and score")).innerText();
  expect(report).toContain("Score: 100 of 100");
  expect(report).toMatch(/a plain solution takes [\d.]+ s here/);
});

test("a wrong answer is shrunk, and its difference marked", async ({ programmer }) => {
  await programmer.open("dictator");
  await programmer.write(PASSES.replace("value > kept", "value >= kept"));
  const outcome = await programmer.outcomeOf("Test and score");
  expect(await outcome.innerText()).toContain("Score: 0 of 100");
  expect(await outcome.locator(".output mark").count()).toBe(1);
  expect(await programmer.downloadWith("Download the failing input")).toBe("2\n1 1\n");

  await programmer.press("Stuck? Get help");
  await expect(programmer.page.locator("#steps-input")).toHaveValue("2\n1 1\n");
});

test("the line to change is marked, and the change is held back", async ({ programmer }) => {
  await programmer.open("meow");
  await programmer.write(QUEUE.replace("cat += step", "cat -= step"));
  await programmer.openTab("Help");
  const outcome = await programmer.outcomeOf("Find the line", "#lead");
  expect(await outcome.innerText()).toMatch(/A small change on line \d+/);
  expect(await programmer.markedLines.innerText()).toContain("step");
  expect(await outcome.locator("ins").count()).toBe(0);
  await programmer.press("Show the change");
  await expect(outcome.locator("ins")).toContainText("step");
});

test("a quadratic solution gets only the groups of short inputs", async ({ programmer }) => {
  await programmer.open("meow");
  const slow = "    for other in range(n):\n        pass\n    latest = 0";
  await programmer.write(QUEUE.replace("    latest = 0", slow));
  const report = await (await programmer.outcomeOf("Test and score")).innerText();
  expect(report).toContain("Time limit");
  expect(report).toContain("Score: 49 of 100");
});
