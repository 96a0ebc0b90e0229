// Pyodide has no types for this file of its own.
declare module "pyodide/pyodide.asm.mjs" {
  import type { loadPyodide } from "pyodide";

  type Options = Required<NonNullable<Parameters<typeof loadPyodide>[0]>>;
  const createPyodideModule: Options["createPyodideModule"];
  export default createPyodideModule;
}
