// Serves the built site on this machine, and makes links to it.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { deflateSync } from "node:zlib";

/** The browsers are told that this name is 127.0.0.1. Under it a page is on plain http, with no locks and no clipboard. */
export const PLAIN_HOST = "bfscope.test";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/**
 * Files to serve beside the site, by their paths.
 * @type {Map<string, string>}
 */
export const published = new Map();

/** @param {string} folder */
export async function serve(folder) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname).slice(1);
    const text = published.get(path);
    if (text !== undefined) return void response.end(text);
    const file = join(folder, path === basename(path) ? path || "index.html" : "missing");
    if (!existsSync(file)) return void response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "text/plain" }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/**
 * The part of a link from `#` on, for an open board whose shortest path has 5 cells.
 * @param {string} title
 */
export function linkTo(title) {
  const scenario = `(version: 1, puzzle: "walls", title: "${title}", board: ["000", "000", "000"])`;
  return `#v1.${deflateSync(scenario).toString("base64url")}`;
}
