// Builds a C or C++ source into a WebAssembly module.

import { isStackOverflow, type Form } from "../runs/run.ts";
import { ASSEMBLE, DIALECTS, FORMS, LINK, LINK_CPP, LINK_DEBUG } from "./flags.ts";
import { instrumented, LINE } from "./instrument.ts";
import * as limitations from "./limitations.ts";
import type { Llvm, ToolResult } from "./llvm.ts";
import { IMPORTS } from "./process.ts";

export interface Build {
  /** The program, unless the build failed. */
  module?: WebAssembly.Module;
  /** The warnings, or else the errors. */
  messages: string;
  /** Why the build, or else a run, may fail only in a browser. */
  limitation?: string;
  /** The number of the dialect that built it. */
  dialect?: number;
}

/**
 * Errors that another dialect may not give. In C++, the precompiled header also brings in names
 * that the source did not ask for. Other errors are final, since each further try takes seconds.
 */
const DEPENDS_ON_DIALECT = [
  /\.c:\d+:\d+: /,
  /error: .*(ambiguous|different kind of symbol|conflicts|unqualified-id|'gets'|char8_t)/,
  /error: .*(C\+\+\d|precompiled)/,
  // What C++23 adds to the library.
  /error: .*(in namespace 'std|named '(contains|\w+_range|and_then|or_else|transform)')/,
  /error: .*'(print|println|expected|flat_\w+|mdspan|byteswap|to_underlying|unreachable)'/,
];

/** `known` is the dialect that built a like source, if one did. No other is then tried. */
export function build(
  llvm: Llvm,
  name: string,
  source: string,
  form: Form,
  known: number | null,
): Build {
  const dialects = DIALECTS[isC(name) ? "c" : "cpp"];
  let firstErrors: string | undefined;
  try {
    for (const [dialect, flags] of dialects.entries()) {
      if (known !== null && dialect !== known) continue;
      const compiled = llvm.run([...flags, ...FORMS[form], name], { [name]: source });
      if (compiled.output) return { ...link(llvm, name, form, compiled), dialect };
      const errors = (firstErrors ??= compiled.messages);
      if (!DEPENDS_ON_DIALECT.some((sign) => sign.test(errors))) break;
    }
  } catch (thrown) {
    if (!isStackOverflow(thrown) && !(thrown instanceof WebAssembly.RuntimeError)) throw thrown;
    return { messages: "", limitation: limitations.COMPILER_BROKE };
  }
  return refused(firstErrors ?? "");
}

function link(llvm: Llvm, name: string, form: Form, compiled: ToolResult): Build {
  const assembly = instrumented(new TextDecoder().decode(compiled.output), name);
  const object = llvm.run([...ASSEMBLE, "program.s"], { "program.s": assembly });
  if (!object.output) return { messages: object.messages, limitation: limitations.COMPILER_BROKE };

  const files = { "program.o": object.output, imports: IMPORTS.join("\n") };
  const libraries = [...(form === "debug" ? LINK_DEBUG : []), ...(isC(name) ? [] : LINK_CPP)];
  const linked = llvm.run(
    [...LINK, ...libraries, `--export=${LINE}`, "--fatal-warnings", "program.o"],
    files,
  );
  if (!linked.output) return refused(linked.messages);
  if (!/^(__main_argc_argv|__main_void|__original_main|main):/m.test(assembly)) {
    return refused(`${name}: error: there is no function main\n`);
  }
  const { messages } = compiled;
  const module = new WebAssembly.Module(linked.output);
  return { module, messages, limitation: limitations.inProgram(assembly, messages) };
}

function refused(messages: string): Build {
  // Warnings may stand before the error.
  const firstError = messages.search(/^.*\berror: /m);
  const errors = messages.slice(Math.max(firstError, 0));
  return { messages: errors, limitation: limitations.inBuild(errors) };
}

function isC(name: string): boolean {
  return name.endsWith(".c");
}
