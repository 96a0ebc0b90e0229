// Pyodide has no types for this file of its own.
declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<
    import("pyodide/ffi").PyodideConfig["createPyodideModule"]
  >;
  export default createPyodideModule;
}
