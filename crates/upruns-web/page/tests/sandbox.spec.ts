// What a program can reach: neither the network nor the page's storage.

import { expect } from "@playwright/test";
import { openWaysOut, STORE_DECOY } from "./escapes";
import { test } from "./site";

test("Python has no bridge to the browser", async ({ programmer, decoy }) => {
  await programmer.open("meow", "Python");
  const program = `import pyodide_js\npyodide_js.loadPackage("${decoy.address}/a-1-py3-none-any.whl")`;
  const report = await (await programmer.runOn("1\n1\n", program)).innerText();
  expect(report).toContain("No module named 'pyodide_js'");
  expect(decoy.connections).toBe(0);
});

test("a program that took over its worker would get no further", async ({
  browser,
  address,
  decoy,
}) => {
  const page = await browser.newPage();
  await page.goto(address);
  await expect(page.getByText("Python is ready")).toBeVisible();
  expect(page.workers()).toHaveLength(2);
  await page.evaluate(STORE_DECOY);
  for (const worker of page.workers()) {
    expect(await worker.evaluate(openWaysOut(decoy.address))).toEqual([]);
  }
  expect(decoy.connections).toBe(0);
  await page.close();
});
