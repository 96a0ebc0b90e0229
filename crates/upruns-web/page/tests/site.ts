// The built site on a bare static server, and a student who visits it.

import { test as base, expect, type Browser, type Page } from "@playwright/test";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

export const SITE = resolve(process.env.SITE ?? "dist");

const SUBFOLDER = "/club/upruns/";

/** What every server knows. It has no type for WebAssembly, and sends no other header. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

async function serve(use: (address: string) => Promise<void>): Promise<void> {
  const server = createServer(({ url = "" }, response) => {
    const file = url.replace(SUBFOLDER, "") || "index.html";
    readFile(join(SITE, file)).then(
      (bytes) => {
        response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
        response.end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}`);
  server.close();
}

export class Student {
  /** Requests outside the site's folder, and errors that no script caught. */
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    private readonly address: string,
  ) {
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(address)) this.faults.push(request.url());
    });
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "Your Python program" });
  }

  get markedLines() {
    return this.page.locator(".marked-line");
  }

  async open(problem: string): Promise<void> {
    await this.page.goto(`${this.address}#${problem}`);
    await expect(this.page.locator(`a[aria-current][href="#${problem}"]`)).toBeVisible();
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

  async chooseFile(button: string, name: string, buffer: Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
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
  /** In a new browser profile. Python's download never ends, which saves the time to start it. */
  newcomer: Student;
}

interface PerWorker {
  address: string;
  /** One for many tests, since Python takes seconds to start. */
  programmer: Student;
}

export const PYTHON_FILES = /python_stdlib|pyodide\.asm/;

export const test = base.extend<PerTest, PerWorker>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  address: [({}, use) => serve(use), { scope: "worker" }],
  programmer: [({ browser, address }, use) => visit(browser, address, use), { scope: "worker" }],
  newcomer: ({ browser, address }, use) =>
    visit(browser, address, async (student) => {
      await student.page.route(PYTHON_FILES, () => undefined);
      await use(student);
    }),
});
