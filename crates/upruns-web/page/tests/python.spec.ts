// Single runs of ordinary and unruly programs. They share one Python, in the order given here, so
// each also shows that the one before left it sound.

import { expect } from "@playwright/test";
import { test } from "./site";

/** Its answer is 7. */
const INPUT = "1\n7\n";

test.beforeEach(({ programmer }) => programmer.open("dictator", "Python"));

const right: Record<string, string> = {
  "input()": "input()\nprint(input())",
  "sys.stdin": "import sys\nprint(sys.stdin.read().split()[1])",
  "the buffers": "import sys\nsys.stdout.buffer.write(sys.stdin.buffer.readlines()[1])",
  "open(0) and open(1)": "out = open(1, 'w')\nout.write(open(0).readlines()[1])",
  "the file's size": "import os\nos.write(1, os.read(0, os.fstat(0).st_size)[2:])",
  "exit()": "print(7)\nexit()\nprint(8)",
  atexit: "import atexit\natexit.register(print, 7)",
  "a __main__ guard": "if __name__ == '__main__':\n    print(7)",
  "deep recursion in a thread": `import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
def down(n):
    return down(n - 1) if n else 7
threading.Thread(target=lambda: print(down(200000))).start()`,
};

for (const [name, program] of Object.entries(right)) {
  test(`a program may use ${name}`, async ({ programmer }) => {
    expect(await (await programmer.runOn(INPUT, program)).innerText()).toContain("Accepted");
  });
}

/** Each program, its verdict, and the line that is marked. */
const unruly: Record<string, [string, string, string?]> = {
  "catches every exception in an endless loop": [
    "while True:\n    try: n = abs(7)\n    except BaseException: pass",
    "Time limit",
    "while True:",
  ],
  "never returns from C": ["sum(range(10**15))", "Time limit"],
  "prints without end": ["while True: print('7' * 100000)", "Output limit"],
  "asks for gigabytes at once": ["a = [0] * (4 * 10**8)", "Memory limit", "a = [0]"],
  "recurses without end": ["def f(): f()\nf()", "Runtime error", "def f()"],
  "recurses through C": [
    "import functools, sys\nsys.setrecursionlimit(10**9)\nf = functools.cache(lambda n: f(n + 1))\nf(0)",
    "Runtime error",
    "lambda",
  ],
  "exits with a status": ["print(7)\nexit(3)", "Runtime error"],
  aborts: ["import os\nos.abort()", "Runtime error"],
  "has a syntax error": ["print(7)\nif True\n", "Python cannot read", "if True"],
};

for (const [name, [program, verdict, line]] of Object.entries(unruly)) {
  test(`a program that ${name} gets its verdict`, async ({ programmer }) => {
    const outcome = await programmer.runOn(INPUT, program);
    expect(await outcome.locator(".verdict").innerText()).toContain(verdict);
    const marked = await programmer.markedLines.allInnerTexts();
    expect(marked).toEqual(line ? [expect.stringContaining(line)] : []);
  });
}

test("a program that keeps growing is stopped at the memory limit", async ({ programmer }) => {
  // A long input gets a time limit that suits the machine, so the memory runs out first.
  const input = `100000\n${"1 ".repeat(100_000)}`;
  const outcome = await programmer.runOn(input, "a = []\nwhile True: a.append(bytes(10**5))");
  expect(await outcome.locator(".verdict").innerText()).toContain("Memory limit");
  await expect(programmer.markedLines).toContainText("a.append");
});

test("nothing that one run changes reaches the next", async ({ programmer }) => {
  await programmer.write(`import builtins, math, os, sys
state = [hasattr(builtins, "seen"), math.pi == 3, sys.getrecursionlimit() == 77]
state += [os.path.exists("/tmp/a"), os.getcwd() == "/tmp", "SEEN" in os.environ]
print("fresh" if not any(state) else state, len(sys.stdin.readlines()), flush=True)
builtins.seen, math.pi, os.environ["SEEN"] = 1, 3, "1"
sys.setrecursionlimit(77)
os.makedirs("/tmp/a/b")
os.chdir("/tmp")
os.close(0)
sys.stdout.close()`);
  const outcome = await programmer.outcomeOf("Run the samples");
  const outputs = await outcome.locator(".output pre").allTextContents();
  expect(outputs).toEqual(Array(4).fill("fresh·2↵"));
});

test("source and output stay text", async ({ programmer }) => {
  const outcome = await programmer.runOn(INPUT, "print('<img/src=x>')\nraise Exception('<h1>')");
  expect(await outcome.innerText()).toContain("<img/src=x>");
  expect(await outcome.innerText()).toContain("Exception: <h1>");
  expect(await outcome.locator("img, h1").count()).toBe(0);
});

test("a test can be stopped, and the page answers meanwhile", async ({ programmer }) => {
  await programmer.write("while True: pass");
  await programmer.press("Test and score");
  await programmer.write("input()\nprint(input())");
  await expect(await programmer.outcomeOf("Stop")).toHaveText("Stopped.");
  expect(await (await programmer.outcomeOf("Run the samples")).innerText()).toContain("0 of 4");
});
