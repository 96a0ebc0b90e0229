// A result never outlives what it came from, and a student's work outlives a reload.

import { expect } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import { test } from "./site";

test("a check is old once its input or its output changes", async ({ newcomer }) => {
  const { page } = newcomer;
  const notice = page.locator("#check-task .old-notice");
  await newcomer.open("meow");
  await newcomer.openTab("Other languages");
  await page.getByLabel("Its output").fill("1 3 2");
  const outcome = await newcomer.outcomeOf("Check the output", "#check-task");
  await expect(outcome).toContainText("the right answer");
  await expect(notice).toBeHidden();

  await page.getByLabel("Its output").fill("1 3");
  await expect(notice).toBeVisible();
  await page.getByLabel("Its output").fill("1 3 2");
  await expect(notice).toBeHidden();
  await newcomer.press("Make an input");
  await expect(notice).toBeVisible();
});

test("an answer cannot be downloaded once its list or an option changes", async ({ newcomer }) => {
  const { page } = newcomer;
  await newcomer.open("dictator");
  await newcomer.openTab("Solve a list");
  const changes = [
    () => page.getByLabel("Your list").fill("3\n1 1 2"),
    () => page.getByLabel("Let equal values share a line").check(),
  ];
  await page.getByLabel("Your list").fill("2\n1 1");
  for (const change of changes) {
    const outcome = await newcomer.outcomeOf("Solve", "#solver-task");
    const download = outcome.getByRole("button", { name: "Download" });
    await expect(download).toBeVisible();
    await change();
    await expect(page.locator("#solver-task .old-notice")).toBeVisible();
    await expect(download).toBeHidden();
  }
});

test("a verdict is old once the program or its input changes", async ({ programmer }) => {
  const notice = programmer.page.locator("#result .old-notice");
  await programmer.open("meow", "Python");
  await programmer.runOn("1\n1\n", "print(one)");
  await expect(notice).toBeHidden();
  await expect(programmer.markedLines).toHaveCount(1);
  await programmer.write("print(1)");
  await expect(notice).toBeVisible();
  await expect(programmer.markedLines).toHaveCount(0);

  await programmer.outcomeOf("Run on this input");
  await expect(notice).toBeHidden();
  await programmer.page.getByLabel("Your input").fill("2\n2 1\n");
  await expect(notice).toBeVisible();
});

test("a reload keeps the input that was taken, and the hints", async ({ newcomer }) => {
  const { page } = newcomer;
  await newcomer.open("meow");
  await newcomer.openTab("Help");
  await page.getByRole("button", { name: "Show hint 1" }).click();
  await page.getByRole("button", { name: "Show hint 2" }).click();
  await newcomer.openTab("Other languages");
  await page.getByLabel("Kind of list").selectOption("falling");
  await page.getByLabel("Length").fill("4");
  await newcomer.press("Make an input");
  await expect(page.getByText("falling, N = 4")).toBeVisible();

  await page.reload();
  await expect(page.locator("#hints li")).toHaveCount(2);
  await newcomer.openTab("Other languages");
  await expect(page.locator("#other-input pre")).toHaveText("4\n4 3 2 1\n");
  await page.getByLabel("Its output").fill("1 2 3 4");
  const outcome = await newcomer.outcomeOf("Check the output", "#check-task");
  expect(await outcome.innerText()).toContain("the right answer");
});

test("an output is checked against an input of one's own, which is kept", async ({ newcomer }) => {
  const { page } = newcomer;
  await newcomer.open("meow");
  await newcomer.openTab("Other languages");
  await page.getByLabel("an input of my own").check();
  await page.getByLabel("Your own input").fill("4\n2 1 4 3");
  await page.reload();
  await newcomer.openTab("Other languages");
  await page.getByLabel("Its output").fill("1 4 2 3");
  const outcome = await newcomer.outcomeOf("Check the output", "#check-task");
  expect(await outcome.innerText()).toContain("the right answer");
});

test("a file that is corrected on disk is asked for again", async ({ newcomer }, testInfo) => {
  const { page } = newcomer;
  const path = testInfo.outputPath("list.txt");
  await writeFile(path, "2\n2 1\n");
  await newcomer.open("dictator");
  await newcomer.openTab("Solve a list");
  await newcomer.chooseFile("Choose a file…", path);
  const outcome = await newcomer.outcomeOf("Solve", "#solver-task");
  expect(await outcome.locator("pre").textContent()).toBe("2\n1\n");

  await writeFile(path, "3\n1 2 3\n");
  await page.evaluate('dispatchEvent(new Event("focus"))');
  await expect(page.locator("#solver-task .old-notice")).toBeVisible();
  await newcomer.outcomeOf("Solve", "#solver-task");
  expect(await outcome.innerText()).toContain("list.txt has changed or moved");

  await newcomer.chooseFile("Choose again…", path);
  await newcomer.outcomeOf("Solve", "#solver-task");
  expect(await outcome.locator("pre").textContent()).toBe("1 2 3\n");
});
