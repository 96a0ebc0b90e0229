// C and C++. The tests share one compiler.

import { expect } from "@playwright/test";
import { C_QUEUE, CPP_QUEUE } from "./programs";
import { COMPILER_FILES, test } from "./site";

/** Its answer in `dictator` is 7. */
const INPUT = "1\n7\n";

/** A C++ program whose `main` has read the 7 into `x` when it comes to `body`. */
function cpp(body: string, above = ""): string {
  return `#include <bits/stdc++.h>\nusing namespace std;\n${above}
int main() {\n  int n, x;\n  cin >> n >> x;\n  ${body}\n}\n`;
}

/** The same in C, which builds several times as quickly. */
function c(body: string, above = ""): string {
  return `#include <stdio.h>\n#include <stdlib.h>\n${above}
int main(void) {\n  int n, x;\n  scanf("%d %d", &n, &x);\n  ${body}\n}\n`;
}

test("the compiler loads when it is chosen, and on one visit only", async ({ newcomer }) => {
  const { page } = newcomer;
  const requests: string[] = [];
  page.on("request", (request) => {
    if (COMPILER_FILES.test(request.url())) requests.push(request.url());
  });
  await page.unroute(COMPILER_FILES);
  await newcomer.open("meow");
  await expect(page.getByText("Loading Python")).toBeVisible();
  expect(requests).toHaveLength(0);

  await newcomer.choose("C");
  await expect(page.getByText("Clang is ready")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Clang is ready")).toBeVisible();
  expect(requests).toHaveLength(2);
});

test("a right C++ solution scores 100, with no finding", async ({ programmer }) => {
  await programmer.open("meow", "C++");
  await programmer.write(CPP_QUEUE);
  const report = await (await programmer.outcomeOf("Test and score")).innerText();
  expect(report).toContain("Score: 100 of 100");
  expect(await programmer.markedLines.count()).toBe(0);
});

test("the line to change is found in C", async ({ programmer }) => {
  await programmer.open("meow", "C");
  await programmer.write(C_QUEUE.replace("i < n", "i < n - 1"));
  await programmer.openTab("Help");
  await programmer.outcomeOf("Find the line", "#lead");
  expect(await programmer.markedLines.allInnerTexts()).toEqual([expect.stringContaining("n - 1")]);
});

test("what is right under GCC on a judge is right here", async ({ programmer }) => {
  await programmer.open("dictator", "C++");
  const program = cpp(
    `ios::sync_with_stdio(false);
  long wide = (long)x << 40;
  __int128 wider = (__int128)wide * wide;
  int local[n + 3000000];
  memset(local, n, sizeof local);
  try { x = stoi(to_string(wider / wide / (1L << 40) == x ? x : 0)); } catch (...) { x = 0; }
  system("pause");
  printf("%ld\\n", max(0L, wide >> 40) / __gcd(x, 14) * x * (__lg(x) - 1) * (local[x] & 1));`,
    '#pragma GCC optimize("O3")\n#pragma GCC target("avx2")',
  );
  expect(await (await programmer.runOn(INPUT, program)).innerText()).toContain("Accepted");
});

test("a name that a later C++ has taken is still the program's", async ({ programmer }) => {
  await programmer.open("dictator", "C++");
  const program = `#include <cstdio>\nusing namespace std;\nint size, data, count;
int main() { scanf("%d %d", &size, &data); printf("%d\\n", data + count); }`;
  expect(await (await programmer.runOn(INPUT, program)).innerText()).toContain("Accepted");
});

test("the dialect is the command's, unless a program needs a later one", async ({ programmer }) => {
  await programmer.open("dictator", "C++");
  const usual = cpp("cout << (__cplusplus == 202002 ? x : 0);");
  expect(await (await programmer.runOn(INPUT, usual)).innerText()).toContain("Accepted");
  const later = cpp("cout << ranges::fold_left(vector{x}, 0, plus{});");
  expect(await (await programmer.runOn(INPUT, later)).innerText()).toContain("Accepted");
});

/** Each program's language and text, words of its report, and the line that is marked. */
const faulty: Record<string, ["C" | "C++", string, string, string?]> = {
  "a vector's bad index": [
    "C++",
    cpp("vector<int> v(n);\n  cout << x + v[n] * 0;"),
    "outside an array or a vector",
    "v[n]",
  ],
  "an array's bad index": [
    "C",
    c('a[x] = 1;\n  printf("7");', "int a[7], b[9];"),
    "cannot judge what it would get elsewhere",
    "a[x]",
  ],
  "an index past a block that has grown": [
    "C",
    c(`int *a = realloc(calloc(1, sizeof *a), x * sizeof *a);
  for (int i = 0; i < x; i++) a[i] = i;
  a[x] = 1;
  printf("%d", a[n * x] + a[n + 5]);`),
    "outside an array or a vector",
    "a[x]",
  ],
  "an index past an array from new": [
    "C++",
    cpp("int* a = new int[x];\n  cin >> a[0];\n  cout << x + (a[x] == 12345);"),
    "outside an array or a vector",
    "a[x]",
  ],
  "an index into a null pointer": [
    "C",
    c('printf("%d", x + rows[n][x]);', "int* rows[9];"),
    "follows a null pointer",
    "rows[n][x]",
  ],
  "a bad index that leads to a request for too much memory": [
    "C++",
    cpp(
      "vector<int> sizes(n, INT_MAX);\n  sizes.clear();\n  cout << vector<char>(sizes[0]).at(x);",
    ),
    "outside an array or a vector",
    "sizes[0]",
  ],
  "an overflow": ["C", c('printf("%d", x * 1000000000);'), "integer overflow", "x * 1"],
  "a division by zero": ["C", c('printf("%d", x / (n - 1));'), "by zero", "x / "],
  "an endless loop": ["C", c("while (x) n = x;"), "Time limit", "while (x)"],
  "endless output": ["C", c('while (x) printf("%100000d", x);'), "Output limit"],
  "a typing mistake": ["C++", cpp("int y = x;\n  cout << z;"), "does not compile", "cout << z"],
};

for (const [name, [language, program, words, line]] of Object.entries(faulty)) {
  test(`${name} in ${language} is reported`, async ({ programmer }) => {
    await programmer.open("dictator", language);
    expect(await (await programmer.runOn(INPUT, program)).innerText()).toContain(words);
    const marked = await programmer.markedLines.allInnerTexts();
    expect(marked).toEqual(line ? [expect.stringContaining(line)] : []);
  });
}

/** Programs that are right on a judge, and words of the reason why the page cannot tell. */
const beyondThePage: Record<string, ["C" | "C++", string, string]> = {
  "catches an exception": [
    "C++",
    cpp("try { throw x; } catch (int thrown) { cout << thrown; }"),
    "cannot catch",
  ],
  "includes GCC's own header": [
    "C++",
    cpp("cout << x;", "#include <ext/pb_ds/assoc_container.hpp>"),
    "only GCC",
  ],
  "recurses deeply": [
    "C",
    c(
      'down(n * 500000);\n  printf("%d", x);',
      "volatile int seen;\nvoid down(int depth) { if (depth) down(depth - 1); seen = depth; }",
    ),
    "nest deeper",
  ],
  "reads a `long long` with `%ld`": [
    "C",
    `#include <stdio.h>
int main(void) { long long n = -1, x = -1; scanf("%ld %ld", &n, &x); printf("%lld", x); }`,
    "a format does not fit",
  ],
  "needs a size of 64 bits": [
    "C",
    c('printf("%lld", (long long)(sizeof(char) * x * 1000000000 / 1000000000));'),
    "32 bits",
  ],
};

for (const [name, [language, program, reason]] of Object.entries(beyondThePage)) {
  test(`a program that ${name} gets no verdict, and is told why`, async ({ programmer }) => {
    await programmer.open("dictator", language);
    const report = await (await programmer.runOn(INPUT, program)).innerText();
    expect(report).toContain("The page cannot judge this program");
    expect(report).toContain(reason);
  });
}
