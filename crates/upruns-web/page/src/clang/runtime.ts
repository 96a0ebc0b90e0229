// C and C++, as the core's runner sees them. A source is built when it is first needed.

import { parseTarGzip } from "nanotar";
import { runWith, type Order, type Run, type Runtime, type RuntimeFiles } from "../runs/run.ts";
import type { Stopwatch } from "../runs/stopwatch.ts";
import { build, type Build } from "./compiler.ts";
import { Llvm } from "./llvm.ts";
import { Process } from "./process.ts";

/** More than one job has in use at once. The plain solution's then stays for the next test. */
const KEPT_BUILDS = 32;

/**
 * A browser translates each of the compiler's functions when it is first called, which makes the
 * first build seconds slower. So this is built at the start, while the student is still writing.
 */
const WARM_UP = `int main() {
  std::vector<int> values(1);
  while (std::cin >> values.back()) values.push_back(0);
  std::cout << values.size();
}`;

export class Clang implements Runtime {
  /** By form, name and text. The one that was used last comes last. */
  private readonly builds = new Map<string, Build>();

  /** The files are those that build/compiler.ts makes. */
  static async start({ tool, library }: RuntimeFiles): Promise<Clang> {
    const unpacked = new Response(tool).body?.pipeThrough(new DecompressionStream("gzip"));
    const [module, installed] = await Promise.all([
      new Response(unpacked).arrayBuffer().then((bytes) => WebAssembly.compile(bytes)),
      parseTarGzip(library),
    ]);
    const llvm = new Llvm(module, installed);
    build(llvm, "warm_up.cpp", WARM_UP, "judged", 0);
    return new Clang(llvm);
  }

  private constructor(private readonly llvm: Llvm) {}

  prepare(order: Order): (stopwatch: Stopwatch) => Run {
    const { module, messages, limitation, dialect } = this.built(order);
    if (order.action === "build") {
      return () => runWith({ status: module ? 0 : 1, stderr: messages, limitation, dialect });
    }
    if (!module) throw new Error("a program was run that had not been built");
    return (stopwatch) => new Process(module, order, stopwatch).run();
  }

  private built({ form, name, source, dialect }: Order): Build {
    const key = `${form} ${name} ${source}`;
    const made = this.builds.get(key) ?? build(this.llvm, name, source, form, dialect);
    this.builds.delete(key);
    this.builds.set(key, made);
    for (const oldest of this.builds.keys()) {
      if (this.builds.size > KEPT_BUILDS) this.builds.delete(oldest);
    }
    return made;
  }
}
