// What a judge's GCC on 64-bit Linux has, and Clang in a browser lacks. A program that fails for
// one of these may be right, so it gets the reason in place of a verdict.

import type { SizeWrap } from "./checks.ts";
import { STACK_BYTES } from "./flags.ts";

/** Words in the compiler's or the linker's messages, and the reason that they mean. */
const IN_BUILD: [RegExp, string][] = [
  [
    /'((ext|bits|tr1|tr2|debug|sys|linux|asm)\/\S+|\w*intrin\.h|(cxxabi|cpuid|omp|pwd|termios|execinfo)\.h)' file not found/,
    "It includes a header that only GCC or Linux has.",
  ],
  [
    /error: .*'(__gnu_\w+|_Find_first|_Find_next|_M_\w+|__builtin_ia32\w+|_Exit|__float128)'/,
    "It uses a part of GCC's library that Clang's lacks.",
  ],
  [
    /error: (.*undeclared \w+ '|.*undefined symbol: )(v?fork|exec[lv]p?e?|popen|pipe|dup2?|alarm|kill|wait(pid)?|syscall|[gs]etrlimit|_*(sig)?(set|long)jmp)\b|Setjmp|WASI lacks|\basm\b/,
    "It asks for something of the operating system or the processor that a browser lacks.",
  ],
  [
    /error: variable-sized object may not be initialized/,
    "Only GCC lets an array have both a variable length and first values. A vector works in both.",
  ],
  [
    /error: a type specifier is required.*\n.*\bmain\b|function signature mismatch: \w*main/,
    "Clang needs `main` to be written as `int main()`.",
  ],
  [/function signature mismatch/, "It calls a function whose header it does not include."],
  [
    /error: function definition is not allowed here[^]*\.c:|\.c:\d+:\d+: .*function definition is not allowed/,
    "Only GCC lets a function stand inside another. If you did not mean that, a `}` is missing.",
  ],
  [
    /^\/usr\/.*error: [^]*method is not marked const/m,
    "Clang's library needs a comparison to be `const`, as in `bool operator<(const T& other) const`.",
  ],
  [
    /^\/usr\/.*error: .*(__wrap_iter|__bit_(const_)?reference)|error: .*__bit_(const_)?reference/m,
    "It relies on how GCC's library makes its iterators or its `vector<bool>`.",
  ],
  [
    /deduced conflicting types.*\('(long|unsigned long)' vs\. '\1 long'|'((unsigned )?long) long' vs\. '\2'\)/,
    "It mixes a size with a 64-bit number in one call, and sizes have 32 bits in a browser.",
  ],
  [
    /error: .*(array is too large|maximum memory too small)/,
    "Its arrays are larger than a browser allows.",
  ],
];

/** Why a build with these `messages` may have worked on a judge. */
export function inBuild(messages: string): string | undefined {
  return IN_BUILD.find(([sign]) => sign.test(messages))?.[1];
}

/** Clang's warning on `printf` and `scanf`, with the line and the two types. */
const WRONG_FORMAT =
  /:(\d+):\d+: warning: format specifies type (.*) but the argument has type (.*) \[/g;

/**
 * Why a program that was built into this `assembly`, with these `warnings`, may fail only here. A
 * judge passes each integer in 64 bits, and so forgives a format of the wrong width.
 */
export function inProgram(assembly: string, warnings: string): string | undefined {
  if (/^\s*call\s+mmap$/m.test(assembly)) return "It uses `mmap`, which a browser only imitates.";
  for (const [, line, ...types] of warnings.matchAll(WRONG_FORMAT)) {
    const count = (pattern: RegExp) => types.filter((type) => pattern.test(type)).length;
    if (count(/\b(int|long)\b/) === 2 && count(/long long/) === 1 && count(/\*/) !== 1) {
      return (
        `On line ${line} a format does not fit its value, which a judge may forgive and a ` +
        "browser does not. Use `%d` for an `int`, `%lld` for a `long long` and `%zu` for a size."
      );
    }
  }
  return undefined;
}

export const COMPILER_BROKE = "It is too large or too deeply nested for the compiler in a browser.";

export const DEEP_CALLS =
  "Its calls nest deeper than a browser allows, which is some thousands. If you did not mean " +
  "them to, a recursion never ends.";

export const LARGE_LOCALS =
  `Its local arrays take more than the ${STACK_BYTES >> 20} MiB that they can have here. ` +
  "An array outside the functions can be larger.";

export const UNSEEN_MEMORY =
  "It asks for more memory than the limit. A judge counts only what is used, which a browser " +
  "cannot see.";

export const OTHER_PROGRAM = "It starts another program, which a browser cannot.";

/** Why a program that ended with this `stderr` may have gone on at a judge. */
export function inCrash(stderr: string, source: string): string | undefined {
  if (stderr.includes("thread constructor failed")) {
    return "It starts a thread, which it cannot here.";
  }
  if (stderr.includes("'std::bad_alloc'")) return UNSEEN_MEMORY;
  if (stderr.includes("terminate called after throwing") && /\bcatch\b/.test(source)) {
    return "It throws an exception, and here `catch` cannot catch one.";
  }
  return undefined;
}

/**
 * Why a size that wrapped around may have made the program fail. One that went below zero, as in
 * `int last = v.size() - 1`, comes out the same unless it goes into a 64-bit number.
 */
export function inWrap({ line, isBelowZero }: SizeWrap, source: string): string | undefined {
  if (isBelowZero && !/\blong\b|int64_t/.test(source)) return undefined;
  const what = isBelowZero ? "goes below zero" : "grows past 32 bits";
  return (
    `On line ${line} a size ${what}. Sizes have 32 bits in a browser and 64 on a judge, so the ` +
    "result may differ. Put `(long long)` before the size."
  );
}
