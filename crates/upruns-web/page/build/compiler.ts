// The two files from which the page gets its C and C++ compiler. Both are compressed here, since
// a plain server would send all of their 130 MB.

import { createTar, parseTar } from "nanotar";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { COMPILE_OWN, OWN_SOURCES, PRECOMPILE, PRECOMPILED_HEADER } from "../src/clang/flags.ts";
import { Llvm, type Installed } from "../src/clang/llvm.ts";

const PACKAGE = "node_modules/@yowasp/clang";

/** Not `.gz`, which some servers take as an order to the browser to unpack it. */
export const COMPILER_FILES = ["compiler/llvm.bin", "compiler/library.bin"] as const;

/** Holds a hash of all that the files were made from. */
const STAMP = "compiler/stamp";

/** Our own additions to the library, and where each is installed. */
const ADDITIONS = {
  "bits/stdc++.h": "upruns/bits/stdc++.h",
  "prelude.h": "upruns/prelude.h",
  "optimised.cpp": "upruns/optimised.cpp",
  "pointers.cpp": "upruns/pointers.cpp",
  "streams.cpp": "upruns/streams.cpp",
  __assertion_handler: "include/c++/v1/__assertion_handler",
};

/** The package also has headers for other processors, and libraries that are never linked. */
const USED = [
  /^include\/c\+\+\/v1\/(?!__cxx03)/,
  /^include\/wasm32-wasip1\//,
  /^include\/(__std|__float|std|float|inttypes|iso646|limits|tgmath)\w*\.h$/,
  /^lib\/.*\/(crt1-command\.o|lib(c|c\+\+|c\+\+abi|c-printscan-long-double|wasi-.*|.*builtins)\.a)$/,
];

/** Makes the files, unless they are up to date. That takes most of a minute. */
export function packCompiler(): void {
  const additions = Object.entries(ADDITIONS).map(([source, name]) => ({
    name,
    data: readFileSync(`src/clang/library/${source}`),
  }));
  const hash = createHash("sha256").update([...PRECOMPILE, ...COMPILE_OWN].join(" "));
  for (const { data } of additions) hash.update(data);
  for (const path of [`${PACKAGE}/package.json`, "build/compiler.ts"]) {
    hash.update(readFileSync(path));
  }
  const stamp = hash.digest("hex");
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === stamp) return;

  const llvm = readFileSync(`${PACKAGE}/gen/llvm.core.wasm`);
  const library = [...packagedLibrary(), ...additions];
  const tools = new Llvm(new WebAssembly.Module(llvm), library);
  const make = (name: string, words: string[]) => {
    const { output, messages } = tools.run(words, {});
    if (!output) throw new Error(`${name} could not be made:\n${messages}`);
    library.push({ name, data: output });
  };
  for (const name of OWN_SOURCES) {
    make(`upruns/${name}.o`, [...COMPILE_OWN, `/usr/upruns/${name}.cpp`]);
  }
  make(PRECOMPILED_HEADER, [...PRECOMPILE, "/usr/upruns/bits/stdc++.h"]);

  mkdirSync("compiler", { recursive: true });
  writeFileSync(COMPILER_FILES[0], gzipSync(llvm));
  writeFileSync(COMPILER_FILES[1], gzipSync(createTar(library, { attrs: { mtime: 0 } })));
  writeFileSync(STAMP, stamp);
}

function packagedLibrary(): Installed[] {
  const files = parseTar(readFileSync(`${PACKAGE}/gen/llvm-resources.tar`));
  return files
    .filter(({ name, type }) => type === "file" && USED.some((it) => it.test(name)))
    .map(({ name, data, text }) => ({
      name,
      data: name === "include/c++/v1/deque" ? withBlocksOfGcc(text) : data,
    }));
}

/**
 * A deque takes 4096 bytes at a time in libc++, and 512 under GCC. A right program with a queue for
 * each value would pass the memory limit only here.
 */
function withBlocksOfGcc(header: string): Uint8Array {
  const size = "sizeof(_ValueType) < 256 ? 4096 / sizeof(_ValueType) : 16";
  if (!header.includes(size)) throw new Error("libc++'s <deque> has changed");
  return Buffer.from(
    header.replace(size, "sizeof(_ValueType) < 256 ? 512 / sizeof(_ValueType) : 2"),
  );
}
