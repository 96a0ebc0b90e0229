// The servers that the tests start on loopback.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

export const SITE = resolve(process.env.SITE ?? "dist");

const SUBFOLDER = "/club/upruns/";

/** What every server knows. It has no type for WebAssembly, and sends no other header. */
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves the built site from a folder, as barely as any server does. */
export async function serveSite(use: (address: string) => Promise<void>): Promise<void> {
  const server = createServer(({ url = "" }, response) => {
    const file = url.replace(SUBFOLDER, "") || "index.html";
    readFile(join(SITE, file)).then(
      (bytes) => {
        response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
        response.end(bytes);
      },
      () => response.writeHead(404).end(),
    );
  });
  await use((await listen(server)) + SUBFOLDER);
  server.close();
}

/** A server that no program should reach. It would welcome any request. */
export interface Decoy {
  address: string;
  connections: number;
}

export async function serveDecoy(use: (decoy: Decoy) => Promise<void>): Promise<void> {
  const server = createServer((_, response) => {
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  const decoy = { address: await listen(server), connections: 0 };
  server.on("connection", () => decoy.connections++);
  await use(decoy);
  server.close();
}

async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
