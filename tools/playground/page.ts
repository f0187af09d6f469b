// The page: opening a file, the editor, its findings and the download. Text from a shader only ever becomes textContent.
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, placeholder, type ViewUpdate } from "@codemirror/view";
import { basicSetup } from "codemirror";

import { Engine } from "./engine";
import { listingLanguage } from "./language";
import { MAX_FILE_BYTES, type Finding } from "./protocol";

declare const SAMPLE_BASE64: string;

const PAUSE_MS: number = 300;

function element<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

const engine: Engine = new Engine();
const view: EditorView = new EditorView({ state: stateOf(""), parent: element("editor") });
const download: HTMLButtonElement = element("download");
let fileName: string = "shader.dxil";
let signed: Uint8Array<ArrayBuffer> | undefined;
let pause: number | undefined;

function stateOf(listing: string): EditorState {
  return EditorState.create({
    doc: listing,
    extensions: [
      basicSetup,
      listingLanguage,
      lintGutter(),
      placeholder("Drop a compiled shader here, or paste a listing. Nothing leaves this browser."),
      EditorView.contentAttributes.of({ "aria-label": "Listing" }),
      EditorView.updateListener.of((update: ViewUpdate): void => {
        if (update.docChanged) checkSoon(PAUSE_MS);
      }),
    ],
  });
}

function setStatus(state: "busy" | "valid" | "invalid" | "empty", text: string): void {
  element("status").dataset.state = state;
  element("status").textContent = text;
}

function rangeOf(finding: Finding, text: Text): { from: number; to: number } {
  const line = text.line(Math.min(finding.line, text.lines));
  return { from: Math.min(line.from + Math.max(finding.column - 1, 0), line.to), to: line.to };
}

function listFindings(id: string, findings: Finding[]): void {
  element(id).replaceChildren(
    ...findings.map((finding: Finding): HTMLElement => {
      const item = document.createElement("li");
      const text = item.appendChild(document.createElement(finding.line === 0 ? "span" : "button"));
      item.className = finding.severity;
      text.textContent = finding.line === 0 ? finding.message : `Line ${finding.line}: ${finding.message}`;
      if (finding.line === 0) return item;
      text.onclick = (): void => {
        const { from } = rangeOf(finding, view.state.doc);
        view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
        view.focus();
      };
      return item;
    }),
  );
}

async function check(): Promise<void> {
  const text = view.state.doc;
  const result = text.length === 0 ? { findings: [] } : await engine.check(text.toString());
  if (text !== view.state.doc) return;
  signed = result.signed;
  download.disabled = !signed;
  if (signed) setStatus("valid", `${fileName}: valid, ${signed.length} bytes`);
  else setStatus(text.length === 0 ? "empty" : "invalid", text.length === 0 ? "" : `${fileName}: not valid`);
  listFindings("findings", result.findings);
  const placed = result.findings.filter((finding: Finding): boolean => finding.line !== 0);
  view.dispatch(setDiagnostics(view.state, placed.map((finding): Diagnostic => ({ ...finding, ...rangeOf(finding, text) }))));
}

function checkSoon(delay: number): void {
  download.disabled = true;
  setStatus("busy", "Checking…");
  clearTimeout(pause);
  pause = window.setTimeout(check, delay);
}

// A file that does not open leaves the listing as it is.
async function open(file: File): Promise<void> {
  const tell = (findings: Finding[]): void =>
    listFindings("notes", findings.map((finding) => ({ ...finding, line: 0, message: `${file.name}: ${finding.message}` })));
  const refuse = (message: string): void => tell([{ severity: "error", message, line: 0, column: 0 }]);
  if (file.size > MAX_FILE_BYTES) return refuse(`it has more than ${MAX_FILE_BYTES / 2 ** 20} MiB; use dxil-dis for it`);
  const bytes = await file.arrayBuffer().catch((): void => refuse("it cannot be read"));
  if (!bytes) return;
  const { listing, findings } = await engine.open(new Uint8Array(bytes));
  tell(findings);
  if (listing === undefined) return;
  fileName = file.name.replace(/\.(ll|txt|pdb|h|bc)$/i, ".dxil");
  view.setState(stateOf(listing));
  checkSoon(0);
}

const picker: HTMLInputElement = element("file");
element("open").onclick = (): void => picker.click();
picker.onchange = (): void => {
  if (picker.files?.[0]) void open(picker.files[0]);
  picker.value = "";
};
element("sample").onclick = (): Promise<void> =>
  open(new File([Uint8Array.from(atob(SAMPLE_BASE64), (letter) => letter.charCodeAt(0))], "grade.dxil"));

// Before the editor, which would paste the file as text.
addEventListener("dragover", (event: DragEvent): void => event.preventDefault());
addEventListener(
  "drop",
  (event: DragEvent): void => {
    const files = event.dataTransfer?.files ?? [];
    if (!files[0]) return;
    event.preventDefault();
    event.stopPropagation();
    if (files.length === 1) void open(files[0]);
    else listFindings("notes", [{ severity: "error", message: "Drop one file at a time.", line: 0, column: 0 }]);
  },
  { capture: true },
);

download.onclick = (): void => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(signed ? [signed] : []));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
};
