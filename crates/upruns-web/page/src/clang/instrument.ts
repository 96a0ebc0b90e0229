// Adds two things to the assembly of a program, between the compiler and the assembler.
//
// - Nothing can interrupt WebAssembly. So each loop and function counts down, and calls the page
//   when the count runs out. The page can then stop the program.
// - Safari's stack traces have no positions. So the debug form keeps its line in a global.

/** The imported function that gives a new count, unless it ends the run. */
export const POLL = "upruns_poll";

/** The exported global that holds the line of the student's source that was reached last. */
export const LINE = "upruns_line";

const DECLARATIONS = `
  .functype ${POLL} () -> (i32)
  .globaltype upruns_count, i32
upruns_count:
  .globl ${LINE}
  .globaltype ${LINE}, i32
${LINE}:`;

const COUNT_DOWN = `
  global.get upruns_count
  i32.eqz
  if
  call ${POLL}
  global.set upruns_count
  end_if
  global.get upruns_count
  i32.const 1
  i32.sub
  global.set upruns_count`;

/** The instructions at which a program can fail. */
const MAY_FAIL = /^(call|unreachable|memory\.|\w+\.(load|store|div|rem))/;

/** The instructions after which the program may have come from another line. */
const JOINS = /^(call|loop|end_|else)/;

/** `name` is the source's. Its lines are known only if it was compiled with debugging directives. */
export function instrumented(assembly: string, name: string): string {
  const result = [DECLARATIONS];
  let isAtLabel = false;
  let isAtEntry = false;
  /** The line that the instructions now come from. There is none in a library's function. */
  let line: number | undefined;
  let storedLine: number | undefined;

  const storeLine = () => {
    if (line === undefined || line === storedLine) return;
    result.push(`i32.const ${line}`, `global.set ${LINE}`);
    storedLine = line;
  };

  for (const text of assembly.split("\n")) {
    const statement = text.trim();
    if (statement === "" || statement.startsWith("#") || /^\.file\s+\d/.test(statement)) continue;
    if (/^\.loc\s/.test(statement)) {
      line = lineAfter(statement, name, line);
      continue;
    }
    // A function starts with its label and its type. The type alone only declares one.
    if (statement.startsWith(".functype")) isAtEntry = isAtLabel;
    isAtLabel = !text.startsWith("\t");
    if (isAtLabel || statement.startsWith(".")) {
      result.push(text);
      continue;
    }

    if (isAtEntry) {
      result.push(COUNT_DOWN);
      isAtEntry = false;
    }
    if (MAY_FAIL.test(statement)) storeLine();
    result.push(text);
    if (JOINS.test(statement)) storedLine = undefined;
    if (statement.startsWith("loop")) {
      storeLine();
      result.push(COUNT_DOWN);
    }
    if (statement.startsWith("end_function")) line = undefined;
  }
  return `${result.join("\n")}\n`;
}

/**
 * The student's line from a directive such as `.loc 2 40 5 # vector.h:40:5 @[ my.cpp:9:3 ]`, whose
 * comment lists the inlined calls from the innermost out. Line 0 means that it does not change.
 */
function lineAfter(
  directive: string,
  name: string,
  before: number | undefined,
): number | undefined {
  const place = directive.split(/\s+/).find((word) => word.startsWith(`${name}:`));
  if (place === undefined) return before;
  return Number(place.split(":")[1]) || before;
}
