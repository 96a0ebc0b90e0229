// The compiler's and the linker's flags. The site's build uses them too, for the precompiled header.

import type { Form } from "../runs/run.ts";

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Where the precompiled `<bits/stdc++.h>` lies below `/usr`. */
export const PRECOMPILED_HEADER = "upruns/stdc++.pch";

/** The sources in library/. Each is compiled to `/usr/upruns/NAME.o`. */
export const OWN_SOURCES = ["streams", "optimised", "pointers"];

/** The size of the stack that holds local arrays. The browser has its own for the calls. */
export const STACK_BYTES = 64 << 20;

/** A program's memory cannot grow past this. A phone refuses to promise much more. */
const MOST_MEMORY_BYTES = 1 << 30;

/** WASI has these parts of POSIX only on request. */
const EMULATED = ["getpid", "mman", "process-clocks", "signal"];

/** An endless loop without effects must stay one, as under GCC. */
const COMMON = words(`clang -DONLINE_JUDGE -isystem /usr/upruns -fno-finite-loops
  -fno-color-diagnostics -Wno-unknown-pragmas
  ${EMULATED.map((it) => `-D_WASI_EMULATED_${it.toUpperCase().replace("-", "_")}`).join(" ")}`);

/** The judges' GCC only warns of what the last flags name. */
const C = words(`-x c
  -Wno-error=implicit-function-declaration -Wno-error=implicit-int -Wno-error=int-conversion
  -Wno-error=incompatible-pointer-types -Wno-error=incompatible-function-pointer-types
  -Wno-error=return-mismatch`);

/**
 * The library cannot unwind the stack, so `try` compiles and its handlers are dropped. The rest
 * lets through what GCC does.
 */
const CPP = words(`-x c++ -fexceptions -fignore-exceptions
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE -D_LIBCPP_DISABLE_DEPRECATION_WARNINGS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
  -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -D_LIBCPP_ENABLE_CXX20_REMOVED_NEGATORS
  -Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal -Wno-vla-cxx-extension`);

/**
 * The language's flags, for each dialect in the order in which they are tried. The first is the
 * command's, since one text can mean different things in two of them.
 */
export const DIALECTS = {
  c: [
    [...COMMON, ...C, "-std=gnu17"],
    [...COMMON, ...C, "-std=gnu23"],
  ],
  cpp: [
    [...COMMON, ...CPP, "-std=gnu++20", ...words(`-include-pch /usr/${PRECOMPILED_HEADER}`)],
    [...COMMON, ...CPP, "-std=gnu++14"],
    [...COMMON, ...CPP, "-std=gnu++23"],
  ],
};

export const PRECOMPILE = [
  ...COMMON,
  ...CPP,
  ...words("-std=gnu++20 -O2 -x c++-header -fpch-instantiate-templates"),
];

/** The checks that `checks.ts` and library/pointers.cpp answer. */
const CHECKS = `-DUPRUNS_CHECKED -fsanitize-coverage=func,trace-loads,trace-stores
  -fsanitize=array-bounds,bool,integer-divide-by-zero,return,shift-exponent,signed-integer-overflow`;

/** All forms share one precompiled header, which Clang would refuse for their different flags. */
const TO_ASSEMBLY = "-S -Xclang -fno-validate-pch -include /usr/upruns/prelude.h";

export const FORMS: Record<Form, string[]> = {
  judged: words(`${TO_ASSEMBLY} -O2 -Wall -Wfatal-errors -fno-verbose-asm`),
  debug: words(`${TO_ASSEMBLY} -O1 -w -gline-directives-only -fverbose-asm ${CHECKS}
    -fsanitize=unsigned-integer-overflow -fno-sanitize-merge`),
  // With the checks, a function that holds a hundred variants would take minutes to compile.
  quick: words(`${TO_ASSEMBLY} -O0 -w -ferror-limit=0 -fno-verbose-asm`),
};

export const ASSEMBLE = words("clang -c -x assembler -Wa,--no-type-check");

/** With the stack first, one that overflows leaves the memory, and so cannot spoil the data. */
export const LINK = words(`wasm-ld /usr/lib/wasm32-wasip1/crt1-command.o -L/usr/lib/wasm32-wasip1
  -lc-printscan-long-double -lc ${EMULATED.map((it) => `-lwasi-emulated-${it}`).join(" ")}
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --strip-all
  --stack-first -z stack-size=${STACK_BYTES} --max-memory=${MOST_MEMORY_BYTES}
  --export=__stack_pointer --allow-undefined-file=imports`);

export const COMPILE_OWN = words("clang -x c++ -std=c++17 -O2 -fno-exceptions -c");

/** The functions that library/streams.cpp stands in for. */
const WRAPPED = [
  "_ZNSt3__28ios_base15sync_with_stdioEb",
  ...words("i j m x y").flatMap((type) => [
    `_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER${type}`,
    `_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE${type}`,
  ]),
];

/** What the linker needs besides, for C++. */
export const LINK_CPP = [
  ...words("/usr/upruns/streams.o /usr/upruns/optimised.o"),
  ...WRAPPED.map((symbol) => `--wrap=${symbol}`),
  ...words("-lc++ -lc++abi"),
];

/** What the linker needs besides, for the debug form. */
export const LINK_DEBUG = words(`/usr/upruns/pointers.o
  --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free`);
