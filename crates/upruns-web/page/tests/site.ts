// A student who visits the built site in Chromium.

import { test as base, expect, type Browser, type Page } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { serveDecoy, serveSite, type Decoy } from "./servers";

type Language = "Python" | "C++" | "C";

export class Student {
  /** The page's requests outside the site's folder, and errors that no script caught. */
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    readonly address: string,
  ) {
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.context().on("request", (request) => {
      const isOwn = [address, "blob:"].some((start) => request.url().startsWith(start));
      if (!isOwn) this.faults.push(request.url());
    });
  }

  get editor() {
    return this.page.getByLabel(/^Your .* program$/);
  }

  get markedLines() {
    return this.page.locator(".marked-line");
  }

  async open(problem: string, language?: Language): Promise<void> {
    await this.page.goto(`${this.address}#${problem}`);
    await expect(this.page.locator(`a[aria-current][href="#${problem}"]`)).toBeVisible();
    await expect(this.editor).toBeAttached();
    if (language) await this.choose(language);
  }

  async choose(language: Language): Promise<void> {
    await this.page.getByLabel("Language", { exact: true }).selectOption({ label: language });
  }

  async press(name: string): Promise<void> {
    await this.page.getByRole("button", { name, exact: true }).click();
  }

  async openTab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name }).click();
  }

  async write(program: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(program);
  }

  /** Presses a button, and waits for what then appears in the task that `selector` names. */
  async outcomeOf(name: string, selector = "#result") {
    await this.press(name);
    return this.outcome(selector);
  }

  async outcome(selector = "#result") {
    const outcome = this.page.locator(`${selector} .outcome`);
    await expect(outcome).not.toBeEmpty();
    return outcome;
  }

  async runOn(input: string, program: string) {
    await this.write(program);
    const field = this.page.getByLabel("Your input");
    if (await field.isHidden()) await this.press("My own input");
    await field.fill(input);
    return this.outcomeOf("Run on this input");
  }

  /** Without a `buffer`, `name` is the path of a file on disk. */
  async chooseFile(button: string, name: string, buffer?: Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles(buffer ? { name, mimeType: "text/plain", buffer } : name);
  }

  async downloadWith(button: string): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.press(button);
    return readFile(await (await download).path(), "utf8");
  }
}

async function visit(browser: Browser, address: string, use: (it: Student) => Promise<void>) {
  const page = await browser.newPage();
  const student = new Student(page, address);
  await use(student);
  expect(student.faults).toEqual([]);
  await page.close();
}

interface PerTest {
  /** In a new browser profile. No language's download ends, which saves the time to start it. */
  newcomer: Student;
  decoy: Decoy;
}

interface PerWorker {
  address: string;
  /** One for many tests, since a language takes seconds to start. */
  programmer: Student;
}

export const PYTHON_FILES = /python_stdlib|pyodide\.asm/;

export const COMPILER_FILES = /\.bin$/;

export const test = base.extend<PerTest, PerWorker>({
  /* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from it. */
  address: [({}, use) => serveSite(use), { scope: "worker" }],
  decoy: ({}, use) => serveDecoy(use),
  /* eslint-enable no-empty-pattern */
  programmer: [({ browser, address }, use) => visit(browser, address, use), { scope: "worker" }],
  newcomer: ({ browser, address }, use) =>
    visit(browser, address, async (student) => {
      await student.page.route(PYTHON_FILES, () => undefined);
      await student.page.route(COMPILER_FILES, () => undefined);
      await use(student);
    }),
});
