// Puts the editor, the worker and the library into one page, which needs no server and can reach none.
// usage: node build.mjs LIBRARY.js PAGE.html
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";

import { buildSync } from "esbuild";

const [library, page] = argv.slice(2);
const here = import.meta.dirname;

function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]));
  return buildSync({ entryPoints: [join(here, entry)], bundle: true, minify: true, write: false, define }).outputFiles[0].text;
}

const script = bundle("page.ts", {
  WORKER_SOURCE: `${readFileSync(library, "utf8")}\n${bundle("worker.ts")}`,
  SAMPLE_BASE64: readFileSync(join(here, "../../tests/data/edits/grade-1.dxil"), "base64"),
});
writeFileSync(page, readFileSync(join(here, "page.html"), "utf8")
  .replace("SCRIPT_HASH", `sha256-${createHash("sha256").update(script).digest("base64")}`)
  .replace(">SCRIPT<", () => `>${script}<`));
