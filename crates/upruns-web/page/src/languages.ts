// The languages that run in the page.

export interface Language {
  name: string;
  /** That of a saved file. */
  extension: "py" | "cpp" | "c";
  /** Matches the names of its files. */
  files: RegExp;
  runtime: "python" | "clang";
  /** What a student should know before they write. */
  note: string;
  /** A program that only reads an input, to start from. */
  starter: string;
}

const COMPILED = "It is built here by Clang, which is stricter than GCC in a few things.";

export const PYTHON: Language = {
  name: "Python",
  extension: "py",
  files: /\.pyw?$/i,
  runtime: "python",
  note: "Python has only its standard library here, so no NumPy.",
  starter: `n = int(input())
values = list(map(int, input().split()))

# Work out the answer here, and print it.
`,
};

const CPP: Language = {
  name: "C++",
  extension: "cpp",
  // As for a compiler, `.C` is C++.
  files: /\.(C|[cC]([pP][pP]|[cC]|[xX][xX]|\+\+))$/,
  runtime: "clang",
  note: COMPILED,
  starter: `#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> values(n);
    for (int& value : values) cin >> value;

    // Work out the answer here, and print it.
}
`,
};

const C: Language = {
  name: "C",
  extension: "c",
  files: /\.c$/,
  runtime: "clang",
  note: COMPILED,
  starter: `#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int *values = malloc(n * sizeof(int));
    for (int i = 0; i < n; i++) scanf("%d", &values[i]);

    // Work out the answer here, and print it.
}
`,
};

export const LANGUAGES = [PYTHON, CPP, C];

/** The language with this extension, or else Python. */
export function languageOf(extension: string | null): Language {
  return LANGUAGES.find((it) => it.extension === extension) ?? PYTHON;
}
