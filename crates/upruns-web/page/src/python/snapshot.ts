// A copy of the interpreter's memory. To restore it undoes all that a program did inside Python,
// even if the program was cut off in the middle of a C function. It takes about 2 ms, where
// starting Python takes seconds.

import type { CFunctions } from "./pyodide";

export class Snapshot {
  private readonly parts: { start: number; bytes: Uint8Array }[];
  private readonly stackPointer: number;

  constructor(private readonly c: CFunctions) {
    this.stackPointer = c.emscripten_stack_get_current();
    // Memory holds the static data, then the stack, which grows down, and then the heap.
    const used: [number, number][] = [
      [0, c.emscripten_stack_get_end()],
      [this.stackPointer, c.sbrk(0)],
    ];
    const memory = new Uint8Array(c.memory.buffer);
    this.parts = used.map(([start, end]) => ({ start, bytes: memory.slice(start, end) }));
  }

  restore(): void {
    const memory = new Uint8Array(this.c.memory.buffer);
    for (const { start, bytes } of this.parts) {
      memory.set(bytes, start);
    }
    this.c._emscripten_stack_restore(this.stackPointer);
  }
}
