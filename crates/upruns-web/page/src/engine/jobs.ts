// The core's functions, with the types of their JSON results. src/lib.rs of the crate has the
// other side.

import * as core from "../../bindings/upruns_web";

export interface Problem {
  name: string;
  title: string;
  /** The statement, as a whole HTML document. */
  handout: string;
  sampleInput: string;
  maxN: number;
  canTie: boolean;
  hints: string[];
  shapes: { name: string; description: string }[];
  solutions: { language: string; fileName: string; text: string }[];
}

/** A pasted list or a chosen file, and how to read it. */
export interface List {
  name: string;
  bytes: Uint8Array;
  /** `input` is counted too, in a field that offers no other layout. */
  layout: "input" | "counted" | "uncounted" | "column";
  column: string;
}

/** The student's program. The extension of its name tells its language. */
export interface Program {
  name: string;
  text: string;
}

/** A line of the student's program that a report points to. */
export interface Mark {
  line: number;
  message: string;
}

export interface Report {
  /** One line, for a screen reader. */
  summary: string;
  html: string;
  marks: Mark[];
  isAccepted: boolean;
  failingInput: string | null;
  /** The change that mends the program, as HTML. It is shown only when the student asks. */
  change: string | null;
}

/** A text that the core made from a list, and the reader's notes on that list. */
export interface Noted {
  text: string;
  notes: string[];
}

export const jobs = {
  problems: () => JSON.parse(core.problems()) as Problem[],
  decode: core.decode,
  generate: core.generate,
  solve: (problem: string, list: List, keepEqual: boolean) =>
    JSON.parse(core.solve(problem, list, keepEqual)) as Noted,
  explain: (problem: string, list: List) => JSON.parse(core.explain(problem, list)) as Noted,
  check: (problem: string, input: List, output: Uint8Array) =>
    JSON.parse(core.check(problem, input, output)) as Report,
  runSamples: (problem: string, { name, text }: Program) =>
    JSON.parse(core.runSamples(problem, name, text)) as Report,
  runInput: (problem: string, { name, text }: Program, input: List) =>
    JSON.parse(core.runInput(problem, name, text, input)) as Report,
  test: (problem: string, { name, text }: Program) =>
    JSON.parse(core.test(problem, name, text)) as Report,
  findLine: (problem: string, { name, text }: Program) =>
    JSON.parse(core.findLine(problem, name, text)) as Report,
};

export type Jobs = typeof jobs;
