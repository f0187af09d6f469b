// Runs the library off the page's thread, where the page can end it.
import { MAX_LISTING_BYTES, type Checked, type Finding, type Opened, type Reply, type Request } from "./protocol";

type Wasm = { HEAPU8: Uint8Array } & Record<`_${string}`, (...numbers: number[]) => number>;
declare const loadDxilkit: () => Promise<Wasm>;

interface Result {
  ok: boolean;
  data: Uint8Array<ArrayBuffer>;
  message: string;
}

interface RuleFinding {
  rule: string;
  is_error: boolean;
  message: string;
  line: number | null;
  column: number | null;
}

const FILE_NAME: string = "listing";
const OPTIONS: Record<string, string> = { file_name: FILE_NAME, annotate: "1", max_printed_bytes: `${MAX_LISTING_BYTES}` };
const encoder: TextEncoder = new TextEncoder();
const decoder: TextDecoder = new TextDecoder();

class Library {
  constructor(private readonly wasm: Wasm) {}

  run(name: "disassemble" | "assemble" | "validate" | "sign", input: Uint8Array, more: Record<string, string> = {}): Result {
    const options = this.call("dxilkit_options_create");
    for (const [key, value] of Object.entries({ ...OPTIONS, ...more })) {
      this.withBytes(encoder.encode(`${key}\0${value}\0`), (text) => this.call("dxilkit_options_set", options, text, text + key.length + 1));
    }
    const result = this.withBytes(input, (data) => this.call(`dxilkit_${name}`, data, input.length, options));
    const data = this.call("dxilkit_result_data", result);
    const message = this.call("dxilkit_result_message", result);
    const heap = this.wasm.HEAPU8;
    const copy: Result = {
      ok: this.call("dxilkit_result_status", result) === 0,
      data: heap.slice(data, data + this.call("dxilkit_result_size", result)),
      message: decoder.decode(heap.slice(message, heap.indexOf(0, message))),
    };
    this.call("dxilkit_result_destroy", result);
    this.call("dxilkit_options_destroy", options);
    return copy;
  }

  private call(name: string, ...numbers: number[]): number {
    return this.wasm[`_${name}`]!(...numbers);
  }

  private withBytes(bytes: Uint8Array, use: (address: number) => number): number {
    const address = this.call("malloc", bytes.length + 1);
    if (address === 0) throw new Error("out of memory");
    this.wasm.HEAPU8.set(bytes, address);
    const result = use(address);
    this.call("free", address);
    return result;
  }
}

// A failure has a line for each fault, and below some of them the text at fault. A success has one for each note.
// The page has no --allow, so the hint at it goes.
function findingsIn(result: Result): Finding[] {
  const findings: Finding[] = [];
  for (const text of result.message.split("\n").filter((text) => text !== "" && !text.includes(" add --allow "))) {
    const parts = new RegExp(`^${FILE_NAME}(?::(\\d+):(\\d+))?: (?:error: )?(.*)`).exec(text);
    if (parts || result.ok || findings.length === 0) {
      findings.push({
        severity: result.ok ? "info" : "error",
        message: parts?.[3] ?? text,
        line: Number(parts?.[1] ?? 0),
        column: Number(parts?.[2] ?? 0),
      });
    }
  }
  return findings;
}

function brokenRules(validation: Result): RuleFinding[] {
  return validation.data.length === 0 ? [] : JSON.parse(decoder.decode(validation.data)).findings;
}

function open(library: Library, bytes: Uint8Array): Opened {
  const listing = library.run("disassemble", bytes);
  if (listing.ok) return { listing: decoder.decode(listing.data), findings: findingsIn(listing) };
  // It may be a listing already. One with faults opens too, so that they can be mended.
  const isUtf16 = bytes[0] === 0xff && bytes[1] === 0xfe;
  const text = new TextDecoder(isUtf16 ? "utf-16le" : "utf-8").decode(bytes);
  const isListing = !text.includes("\0") && /^(target triple|define )/m.test(text);
  return isListing ? { listing: text, findings: [] } : { findings: findingsIn(listing) };
}

function check(library: Library, listing: string): Checked {
  const text = encoder.encode(listing);
  const assembled = library.run("assemble", text);
  if (!assembled.ok) return { findings: findingsIn(assembled) };
  // An unedited shader comes back as it came, which may be unsigned or invalid.
  const signed = library.run("sign", assembled.data);
  const verdict = signed.ok ? library.run("validate", signed.data) : signed;
  const broken = brokenRules(verdict);
  const findings = [...findingsIn(assembled), ...(broken.length === 0 ? findingsIn(verdict) : [])];
  // Only the text knows the lines. It also has the faults that assembling has repaired.
  const placed = broken.length === 0 ? [] : brokenRules(library.run("validate", text));
  for (const finding of broken) {
    const index = placed.findIndex((other) => other.rule === finding.rule);
    const place = index < 0 ? finding : placed.splice(index, 1)[0]!;
    findings.push({
      severity: finding.is_error ? "error" : "warning",
      message: `${place.message} [${finding.rule}]`,
      line: place.line ?? 0,
      column: place.column ?? 0,
    });
  }
  return { findings, ...(verdict.ok ? { signed: signed.data } : {}) };
}

const loaded: Promise<Library> = loadDxilkit().then((wasm: Wasm): Library => new Library(wasm));

onmessage = async ({ data: request }: MessageEvent<Request>): Promise<void> => {
  let reply: Reply;
  try {
    const library = await loaded;
    reply = { answer: "open" in request ? open(library, request.open) : check(library, request.check) };
  } catch (error) {
    reply = { crash: String(error) };
  }
  postMessage(reply);
};
