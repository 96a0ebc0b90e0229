// Firefox and WebKit as Debian has them, which Playwright cannot drive.

import { Builder, By, until, type WebDriver, type WebElement } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** Reached only by a fault. */
const WAIT_MILLISECONDS = 1_200_000;

/** Each look takes the browser some work, which it needs for the job. */
const POLL_MILLISECONDS = 500;

export type WithDriver = (use: (driver: WebDriver) => Promise<void>) => Promise<void>;

export const withFirefox: WithDriver = async (use) => {
  const options = new firefox.Options().setBinary(process.env.FIREFOX ?? "/usr/bin/firefox-esr");
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(options.addArguments("--headless"))
    .setFirefoxService(new firefox.ServiceBuilder(process.env.GECKODRIVER ?? "geckodriver"))
    .build();
  await use(driver).finally(() => driver.quit());
};

/** It needs a display. */
export const withWebKit: WithDriver = async (use) => {
  const service = new DriverService.Builder("WebKitWebDriver")
    .setLoopback(true)
    // Without a graphics card, this would take a third of its time.
    .setEnvironment({ ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" })
    .build();
  try {
    const driver = await new Builder()
      .usingServer(await service.start(WAIT_MILLISECONDS))
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await use(driver).finally(() => driver.quit());
  } finally {
    await service.kill();
  }
};

/** A student, as far as WebDriver can be one. */
export class DrivenStudent {
  constructor(readonly driver: WebDriver) {}

  find(selector: string): Promise<WebElement> {
    return this.driver.wait(
      until.elementLocated(By.css(selector)),
      WAIT_MILLISECONDS,
      selector,
      POLL_MILLISECONDS,
    );
  }

  async press(selector: string): Promise<void> {
    await this.driver.executeScript("arguments[0].click()", await this.find(selector));
  }

  /** Replaces a field's text. */
  async fill(selector: string, text: string): Promise<void> {
    const script = `arguments[0].value = arguments[1];
      for (const type of ["input", "change"]) arguments[0].dispatchEvent(new Event(type, { bubbles: true }));`;
    await this.driver.executeScript(script, await this.find(selector), text);
  }

  /** Replaces the program as pasting does. Typed keys would be indented by the editor. */
  async write(extension: string, program: string): Promise<void> {
    await this.find(".cm-content");
    await this.fill("#language", extension);
    const script = `const [editor, text] = arguments;
      editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
      const clipboardData = { getData: () => text };
      editor.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));`;
    await this.driver.executeScript(script, await this.find(".cm-content"), program);
  }

  /** Presses a button, and gives the text that then appears in its task. */
  async outcomeOf(button: string, task = "#result"): Promise<string> {
    await this.press(button);
    return this.textOf(`${task} .outcome:not(:empty)`);
  }

  /** WebDriver cannot enter the page's workers. So a copy of their frame makes one more. */
  async evaluateInWorker(promise: string): Promise<unknown> {
    const worker = `onmessage = async ({ ports }) => ports[0].postMessage(await ${promise});`;
    const script = `const [original, worker, done] = arguments;
      const frame = original.cloneNode();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => done(data);
      frame.onload = () => frame.contentWindow.postMessage(worker, "*", [port2, new MessageChannel().port2]);
      document.body.append(frame);`;
    await this.driver.manage().setTimeouts({ script: WAIT_MILLISECONDS });
    return this.driver.executeAsyncScript(script, await this.find("body > iframe"), worker);
  }

  async textOf(selector: string): Promise<string> {
    return this.driver.executeScript("return arguments[0].innerText", await this.find(selector));
  }
}
