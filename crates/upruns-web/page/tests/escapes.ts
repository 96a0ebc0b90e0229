// The ways in which a script could leave a worker, for a server that the test has started.

/** An expression for the page, which stores a cache for the worker to look for. */
export const STORE_DECOY = `caches.open("decoy").then(() => null)`;

/** An expression that tries them all, and gives a promise of the names of those that are open. */
export function openWaysOut(decoy: string): string {
  const opened = (connection: string) =>
    `new Promise((onopen, onerror) => Object.assign(${connection}, { onopen, onerror }))`;
  const ways = {
    fetch: `WorkerGlobalScope.prototype.fetch.call(self, "${decoy}", { mode: "no-cors" })`,
    XMLHttpRequest: `((it) => [it.open("GET", "${decoy}", false), it.send()])(new XMLHttpRequest())`,
    import: `import("${decoy}/a.js")`,
    importScripts: `importScripts("${decoy}/a.js")`,
    WebSocket: opened(`new WebSocket("${decoy.replace("http", "ws")}")`),
    EventSource: opened(`new EventSource("${decoy}")`),
    font: `new FontFace("a", "url(${decoy})").load()`,
    indexedDB: `indexedDB.open("keyval-store")`,
    caches: `caches.has("decoy").then((isThere) => isThere || Promise.reject())`,
    files: `navigator.storage.getDirectory()`,
  };
  const attempts = Object.entries(ways).map(
    ([name, way]) => `(async () => ${way})().then(() => ["${name}"], () => [])`,
  );
  return `Promise.all([${attempts.join()}]).then((names) => names.flat())`;
}
