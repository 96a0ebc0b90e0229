// The main jobs, in the two other browsers. Each is started once, since that takes seconds.

import { expect } from "@playwright/test";
import { writeFile } from "node:fs/promises";
import { openWaysOut, STORE_DECOY } from "./escapes";
import { C_QUEUE, CPP_QUEUE, PYTHON_QUEUE } from "./programs";
import { test } from "./site";
import { DrivenStudent, withFirefox, withWebKit } from "./webdriver";

for (const [name, withDriver] of Object.entries({ Firefox: withFirefox, WebKit: withWebKit })) {
  test(`the main jobs work in ${name}`, async ({ address, decoy }, testInfo) => {
    test.slow();
    await withDriver(async (driver) => {
      const student = new DrivenStudent(driver);
      const runOnOne = async (extension: string, program: string) => {
        await student.write(extension, program);
        await student.fill("#own-input", "1\n1\n");
        return student.outcomeOf("#run-input");
      };
      await driver.get(`${address}#meow`);

      await test.step("the statement shows", async () => {
        expect(await student.textOf("#statement h1")).toContain("Cat Groups");
      });

      await test.step("a file is solved, and never as it was before a correction", async () => {
        const path = testInfo.outputPath("list.txt");
        await writeFile(path, "3\n2 3 1\n");
        await student.press("#solver-tab");
        // The dialog cannot be driven, so it is kept from opening.
        await driver.executeScript("HTMLInputElement.prototype.click = () => {}");
        await student.press("#solver-list .caption button");
        await (await student.find("input[type=file]")).sendKeys(path);
        await student.find("#solver-list .chosen:not([hidden])");
        expect(await student.outcomeOf("#solve", "#solver-task")).toContain("1 3 2");
        await writeFile(path, "4\n2 1 4 3\n");
        expect(await student.outcomeOf("#solve", "#solver-task")).toMatch(
          /1 4 2 3|Choose it again/,
        );
        await student.press("#program-tab");
      });

      await test.step("a worker reaches neither the network nor the storage", async () => {
        await driver.executeScript(`return ${STORE_DECOY}`);
        expect(await student.evaluateInWorker(openWaysOut(decoy.address))).toEqual([]);
        expect(decoy.connections).toBe(0);
      });

      await test.step("Python is judged and stopped", async () => {
        await student.write("py", PYTHON_QUEUE);
        expect(await student.outcomeOf("#run-samples")).toMatch(/Accepted: \d of \d samples pass/);
        expect(await runOnOne("py", "while True: pass")).toContain("Time limit");
      });

      await test.step("C++ is scored", async () => {
        await student.write("cpp", CPP_QUEUE);
        expect(await student.outcomeOf("#test")).toContain("Score: 100 of 100");
      });

      await test.step("a fault in C gets its line, and deep calls no verdict", async () => {
        const divides = C_QUEUE.replace("int latest = 0", "int latest = n / (n - 1)");
        expect(await runOnOne("c", divides)).toContain("Runtime error");
        expect(await student.textOf(".marked-line")).toContain("n / (n - 1)");
        const recurses = "volatile int n; void f() { if (!n) f(); n++; } int main() { f(); }";
        expect(await runOnOne("c", recurses)).toContain("nest deeper");
      });

      await test.step("a reload keeps the program", async () => {
        await driver.navigate().refresh();
        expect(await student.textOf(".cm-content")).toContain("volatile int n;");
      });
    });
  });
}
