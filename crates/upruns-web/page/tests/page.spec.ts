// All that runs no program, and Python's failure to load.

import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { SITE } from "./servers";
import { PYTHON_FILES, test } from "./site";

test("the statement shows after under 1 MB, and spoils nothing", async ({ newcomer }) => {
  const { page } = newcomer;
  const files = new Set(["index.html"]);
  await page.route(/assets\/program-tab/, () => undefined);
  page.on("response", (request) => {
    const asset = /assets\/.*/.exec(request.url())?.[0];
    if (asset) files.add(asset);
  });
  await page.goto(`${newcomer.address}#dictator`);
  await expect(page.getByRole("heading", { name: "Safe Dictator Sort" })).toBeVisible();

  const sizes = [...files].map((file) => gzipSync(readFileSync(join(SITE, file))).length);
  expect([...files].join()).toContain(".wasm");
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);

  await page.unroute(/assets\/program-tab/);
  await page.reload();
  await expect(page.getByText("Loading Python")).toBeVisible();
  expect(await page.content()).not.toMatch(/bisect|binary search/);
});

test("a draft survives a reload and a switch of problem", async ({ newcomer }) => {
  const { page, editor } = newcomer;
  await newcomer.open("dictator");
  await newcomer.write("print('één')");
  await page.getByRole("link", { name: /Cat Groups/ }).click();
  await expect(editor).not.toContainText("één");
  await newcomer.write("print('meow')");
  await page.reload();
  await expect(editor).toHaveText("print('meow')");
  await page.goBack();
  await expect(editor).toHaveText("print('één')");
  // Every later release must find it here, as plain text.
  expect(await page.evaluate('localStorage["upruns/draft/dictator"]')).toBe("print('één')");
});

test("each language keeps its own text, beside a draft of the first release", async ({
  newcomer,
}) => {
  const { page, editor } = newcomer;
  await newcomer.open("meow");
  await page.evaluate(`localStorage.clear(); localStorage["upruns/draft/meow"] = "print('old')"`);
  await page.reload();
  await expect(editor).toHaveText("print('old')");
  for (const language of ["C++", "C"] as const) {
    await newcomer.choose(language);
    await newcomer.write(`// in ${language}`);
  }
  await page.reload();
  await expect(editor).toHaveText("// in C");
  await newcomer.choose("C++");
  await expect(editor).toHaveText("// in C++");
  await newcomer.choose("Python");
  await expect(editor).toHaveText("print('old')");
});

test("tabs that indent pasted Python become spaces", async ({ newcomer }) => {
  await newcomer.open("meow");
  await newcomer.write("if a:\n\tb = '\t'\n    if b:\n    \tc = 1");
  expect(await newcomer.downloadWith("Save")).toBe("if a:\n    b = '\t'\n    if b:\n        c = 1");
});

test("a file that is dropped on the editor opens in its language", async ({ newcomer }) => {
  const { page, editor } = newcomer;
  await newcomer.open("meow");
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(["int main() {}"], "CATS.CPP"));
    return dragged;
  });
  await editor.dispatchEvent("drop", { dataTransfer });
  await expect(editor).toHaveText("int main() {}");
  await expect(editor).toHaveAccessibleName("Your C++ program");
});

test("a file replaces a draft only if the student agrees", async ({ newcomer }) => {
  const { page, editor } = newcomer;
  const file = Buffer.from("\uFEFFa = 'å'\r\nb = 2\r\n", "utf16le");
  await newcomer.open("meow");
  await newcomer.write("mine = 1");
  page.once("dialog", (dialog) => void dialog.dismiss());
  await newcomer.chooseFile("Open…", "cats.py", file);
  await expect(page.getByText("Your program was kept.")).toBeAttached();
  await expect(editor).toHaveText("mine = 1");

  page.once("dialog", (dialog) => void dialog.accept());
  await newcomer.chooseFile("Open…", "cats.py", file);
  await expect(editor).toContainText("b = 2");
  expect(await newcomer.downloadWith("Save")).toBe("a = 'å'\nb = 2\n");
});

/** A browser that is really closed waits only a moment for the page to object. */
const WOULD_WARN = `!dispatchEvent(new Event("beforeunload", { cancelable: true }))`;

test("with storage blocked, the page says so, and warns before it is left", async ({
  newcomer,
}) => {
  await newcomer.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await newcomer.open("meow");
  await expect(newcomer.page.getByText("won't keep your program")).toBeVisible();
  await newcomer.write("mine = 1");
  await newcomer.open("dictator");
  await newcomer.open("meow");
  await expect(newcomer.editor).toHaveText("mine = 1");

  expect(await newcomer.page.evaluate(WOULD_WARN)).toBe(true);
  await newcomer.downloadWith("Save");
  expect(await newcomer.page.evaluate(WOULD_WARN)).toBe(false);
});

test("if Python fails to load, the page says so and tries again", async ({ newcomer }) => {
  const { page } = newcomer;
  await page.route(PYTHON_FILES, (route) => route.abort());
  await newcomer.open("meow");
  await expect(page.getByText("Python did not load")).toBeVisible();
  await page.unroute(PYTHON_FILES);
  await newcomer.press("Try again");
  await expect(page.getByText("Python is ready")).toBeVisible();
});

test("opened as a file, the page says how to serve it", async ({ page }) => {
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await expect(page.getByText("python3 -m http.server")).toBeVisible();
});

test("each step of help comes only when it is asked for", async ({ newcomer }) => {
  const { page } = newcomer;
  await newcomer.open("dictator");
  await newcomer.openTab("Help");
  await expect(page.locator("#hints li")).toHaveCount(0);
  await page.getByRole("button", { name: "Show hint 1" }).click();
  await expect(page.locator("#hints li")).toHaveCount(1);

  await page.locator("#steps-input").fill("5 3 1 4");
  const refusal = await newcomer.outcomeOf("Show the steps", "#steps-task");
  expect(await refusal.innerText()).toContain("put the count on a line above");

  await page.locator("#steps-input").fill("4\n5 3 1 4");
  await newcomer.press("Show the steps");
  const steps = page.frameLocator("#steps iframe");
  await expect(steps.locator("#count")).not.toBeEmpty();
  const before = await steps.locator("#count").innerText();
  await steps.getByRole("button", { name: "Next" }).click();
  await expect(steps.locator("#count")).not.toHaveText(before);
  await newcomer.press("Close");

  await newcomer.press("C++");
  await expect(page.locator("#solution")).toContainText("#include");
});

test("another language's output is checked against the input it was given", async ({
  newcomer,
}) => {
  const { page } = newcomer;
  await newcomer.open("meow");
  await newcomer.openTab("Other languages");
  await page.getByLabel("Kind of list").selectOption("falling");
  await page.getByLabel("Length").fill("3");
  await newcomer.press("Make an input");
  await expect(page.getByText("falling, N = 3")).toBeVisible();
  expect(await newcomer.downloadWith("Download")).toBe("3\n3 2 1\n");

  await page.getByLabel("Its output").fill("1 3 2");
  const outcome = await newcomer.outcomeOf("Check the output", "#check-task");
  await expect(outcome.locator("mark")).toHaveText(["2", "3"]);
  await page.getByLabel("Its output").fill("1 2 3");
  await newcomer.press("Check the output");
  await expect(outcome).toContainText("the right answer");
});

test("a list or a table's column is solved, or refused with the reason", async ({ newcomer }) => {
  const { page } = newcomer;
  await newcomer.open("dictator");
  await newcomer.openTab("Solve a list");
  await page.getByLabel("Your list").fill("Heights\n4\n5 3 1 4");
  const outcome = await newcomer.outcomeOf("Solve", "#solver-task");
  await expect(outcome).toContainText("skipped the title");
  expect(await outcome.locator("pre").textContent()).toBe("5\n3 4\n1\n");

  await newcomer.chooseFile("Choose a file…", "<b>.csv", Buffer.from("name;cm\na;2\nb;1\nc;4\n"));
  await newcomer.press("Solve");
  await expect(outcome.locator(".refusal")).toContainText("<b>.csv");
  expect(await outcome.innerText()).not.toContain("--column");

  await page.getByLabel("It holds").selectOption("column");
  await page.getByPlaceholder("name or number").fill("2");
  await newcomer.press("Solve");
  await expect(outcome.locator("pre")).toHaveText("2 4\n1\n");
});

test("the tabs and the editor can be passed by keyboard", async ({ newcomer }) => {
  const { page, editor } = newcomer;
  await newcomer.open("meow");
  await page.getByRole("tab", { name: "Problem" }).press("ArrowRight");
  await expect(page.getByRole("tab", { name: "Help", selected: true })).toBeFocused();
  await editor.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Run the samples" })).toBeFocused();
});

async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const [width, colorScheme] of [
  [390, "dark"],
  [1280, "light"],
] as const) {
  test(`every tab is accessible, and fits ${width} px`, async ({ newcomer }) => {
    const { page } = newcomer;
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    await newcomer.open("dictator");
    for (const tab of ["Program", "Help", "Other languages", "Solve a list"]) {
      await newcomer.openTab(tab);
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    }
  });
}

test("the licences of what is shipped are there", () => {
  const licenses = readFileSync(join(SITE, "LICENSES.txt"), "utf8");
  for (const name of [
    "upruns",
    "Pyodide",
    "CPython",
    "Clang",
    "wasi-libc",
    "@codemirror/view",
    "wasm-bindgen",
  ]) {
    expect(licenses).toContain(`\n${name}`);
  }
});
