// Time in which the browser did not run is never the program's.

import { chromium, expect } from "@playwright/test";
import { setTimeout } from "node:timers/promises";
import { withoutPauses } from "../src/runs/stopwatch";
import { PYTHON_QUEUE } from "./programs";
import { Student, test } from "./site";

/** Past the samples' time limit, and past the time after which a stuck worker is ended. */
const PAUSE_MILLISECONDS = 5000;

test("a right program passes, though the browser is suspended in a run", async ({ address }) => {
  const server = await chromium.launchServer({ executablePath: process.env.CHROMIUM });
  // The browser leads a group of processes of its own.
  const group = -Number(server.process().pid);
  try {
    const browser = await chromium.connect(server.wsEndpoint());
    const student = new Student(await browser.newPage(), address);
    await student.open("meow");
    // From its first sample to its last, nearly all of the time is then the program's.
    await student.write(`import time\ntime.sleep(0.4)\n${PYTHON_QUEUE}`);
    await student.press("Run the samples");
    await student.page.waitForFunction(
      () => /sample \d|pass/.exec(document.querySelector("#result")?.textContent ?? ""),
      null,
      { timeout: 0 },
    );
    process.kill(group, "SIGSTOP");
    await setTimeout(PAUSE_MILLISECONDS);
    process.kill(group, "SIGCONT");
    expect(await (await student.outcome()).innerText()).toMatch(/Accepted: \d of \d samples pass/);
  } finally {
    await server.kill();
  }
});

/** The time that counts, if each try's looks at the stopwatch come after these milliseconds. */
function timeOf(...tries: number[][]): number {
  const realNow = performance.now.bind(performance);
  let now = 0;
  performance.now = () => now;
  try {
    return withoutPauses(1500, (stopwatch) => {
      let time = 0;
      for (const gap of tries.shift() ?? []) {
        now += gap;
        time = stopwatch.look();
      }
      return time;
    });
  } finally {
    performance.now = realNow;
  }
}

test("a long call counts, and a pause does not, even inside such a call", () => {
  expect(timeOf([1, 2, 3])).toBe(6);
  expect(timeOf([1, 9000], [1, 2, 3])).toBe(6);
  expect(timeOf([1, 9000], [9000], [1, 2, 3])).toBe(6);
  expect(timeOf([1, 700, 3], [1, 800, 3])).toBe(804);
  expect(timeOf([1, 700, 3], [1, 9000], [1, 750, 3])).toBe(754);
});
