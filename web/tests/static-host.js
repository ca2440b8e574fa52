import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";

const DIST = new URL("../dist/", import.meta.url);
const FOLDER = "/some/sub%20path/";
/** A host that has never heard of WebAssembly. */
const MEDIA_TYPES = { html: "text/html", js: "text/javascript", css: "text/css", svg: "image/svg+xml" };

/**
 * Serves the built site under a sub-path, with no special headers. `changes` maps a file's name to
 * a function of its text, and `sent` has each file that was asked for.
 */
export async function hostSite() {
  const [changes, sent] = [new Map(), new Map()];
  const server = createServer(async ({ url }, response) => {
    const path = url.split("?")[0];
    if (path === `${FOLDER}index.html`) return response.writeHead(301, { location: FOLDER }).end();
    const name = path.slice(FOLDER.length) || "index.html";
    const bytes = path.startsWith(FOLDER) && (await readFile(new URL(name, DIST)).catch(() => undefined));
    if (!bytes) return response.writeHead(404).end();
    sent.set(name, bytes);
    const type = MEDIA_TYPES[name.split(".").at(-1)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type }).end(changes.get(name)?.(String(bytes)) ?? bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => new Promise((done) => server.close(done).closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, changes, sent, stop };
}
