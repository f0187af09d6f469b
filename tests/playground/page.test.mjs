// Drives the built page in Chromium, as a user would. tests/playground/run builds it first.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { env } from "node:process";
import { after, afterEach, before, beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";

const root = join(import.meta.dirname, "../..");
const { chromium } = createRequire(join(root, "tools/playground/"))("playwright-core");
const site = join(root, "build-playground/site/index.html");
const shader = readFileSync(join(root, "tests/data/edits/grade-1.dxil"));
const tool = (name, input, ...options) => execFileSync(join(root, "build/bin", name), [...options, "-"], { input });
const listing = tool("dxil-dis", shader, "--annotate").toString();

const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(site)));
let browser, page, mishaps;

before(async () => {
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const executablePath = env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath });
});
after(async () => {
  await browser.close();
  server.close();
});
beforeEach(async () => {
  page = await browser.newPage();
  mishaps = [];
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  page.on("request", (request) => request.url().startsWith("http") && mishaps.push(`it asks for ${request.url()}`));
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(mishaps, []);
});

const open = (name, bytes) => page.setInputFiles("#file", { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
const state = (wanted) => page.locator(`#status[data-state=${wanted}]`).waitFor();
const note = (text) => page.locator("#notes .error", { hasText: text }).waitFor();

async function download() {
  await state("valid");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

// Through the editor's own search panel.
async function replace(old, text) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+f");
  for (const [field, value] of [["search", old], ["replace", text]]) {
    await page.fill(`.cm-search input[name=${field}]`, "");
    await page.locator(`.cm-search input[name=${field}]`).pressSequentially(value);
  }
  await page.click(".cm-search [name=replaceAll]");
}

test("a dropped shader comes back with the same bytes", async () => {
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new globalThis.DataTransfer();
    transfer.items.add(new globalThis.File([new Uint8Array(bytes)], "post.cso"));
    return transfer;
  }, [...shader]);
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  assert.deepEqual(await download(), { name: "post.cso", bytes: shader });
  assert.match(await page.innerText(".cm-content"), /; Input signature:/);
});

test("an edit gives what dxil-as gives, also without a server", async () => {
  await page.goto(pathToFileURL(site).href);
  await page.click("#sample");
  await state("valid");
  await replace("2.500000e-01", "0.5");
  const expected = tool("dxil-as", listing.replaceAll("2.500000e-01", "0.5"));
  assert.notDeepEqual(expected, shader);
  assert.deepEqual((await download()).bytes, expected);
});

test("a finding stands on its line, and goes when the fault does", async () => {
  await open("grade.dxil", shader);
  await state("valid");
  const line = listing.split("\n").findIndex((text) => text.includes("i32 0, i32 0, i8 3, float")) + 1;
  await replace("i32 0, i32 0, i8 3, float", "i32 0, i32 0, i8 7, float");
  await state("invalid");
  assert.ok(await page.isDisabled("#download"));
  await page.locator("#findings .error button", { hasText: new RegExp(`^Line ${line}: .*\\[Instr\\.`) }).first().click();
  await page.locator(".cm-lintRange-error", { hasText: "i8 7" }).first().waitFor();
  await page.keyboard.press("Control+z");
  assert.deepEqual((await download()).bytes, shader);
});

test("an unedited shader that is invalid is not signed", async () => {
  await open("bad.dxil", tool("dxil-as", listing.replace("i32 0, i32 0, i8 3, float", "i32 0, i32 0, i8 7, float"), "--verbatim"));
  await state("invalid");
  assert.match(await page.innerText("#findings"), /Line \d+: .*\[Instr\./);
  assert.ok(await page.isDisabled("#download"));
});

test("a listing opens as Windows editors save it", async () => {
  const text = `\ufeff${listing.replaceAll("\n", "\r\n")}`;
  for (const [name, bytes] of [["a.LL", Buffer.from(text)], ["b.ll", Buffer.from(text, "utf16le")]]) {
    await open(name, bytes);
    await page.locator("#status", { hasText: `${name[0]}.dxil: valid` }).waitFor();
    assert.deepEqual((await download()).bytes, shader);
  }
});

test("names stay text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  await open(`${markup}.ll`, `target triple = "dxil-ms-dx"\ndefine void @main() {\n  call void @"${markup}"()\n  ret void\n}\n`);
  await state("invalid");
  for (const place of ["#status", "#findings", ".cm-content"]) assert.ok((await page.innerText(place)).includes(markup), place);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("a damaged or huge file gives a message, and the page goes on", async () => {
  await open("grade.dxil", shader);
  await state("valid");
  const flipped = Buffer.from(shader).fill(0xff, shader.length - 900, shader.length - 800);
  for (const [name, bytes] of [["cut.dxil", shader.subarray(0, 700)], ["flipped.dxil", flipped], ["empty.dxil", ""]]) {
    await open(name, bytes);
    await note(`${name}: `);
  }
  await open("huge.dxil", Buffer.alloc(33 * 2 ** 20));
  await note("huge.dxil: it has more than 32 MiB");
  assert.deepEqual(await download(), { name: "grade.dxil", bytes: shader });
  await open("deep.ll", `target triple = "dxil-ms-dx"\n@g = global ${"[1 x ".repeat(100000)}`);
  await state("invalid");
  assert.match(await page.innerText("#findings"), /max_nesting/);
  await page.click("#sample");
  assert.deepEqual((await download()).bytes, shader);
});
