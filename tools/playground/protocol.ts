// What the page and its worker say to each other.

export const MAX_FILE_BYTES: number = 32 * 2 ** 20;
export const MAX_LISTING_BYTES: number = 64 * 2 ** 20;

export interface Finding {
  severity: "error" | "warning" | "info";
  message: string;
  line: number; // From 1; 0 if it has no place.
  column: number;
}

export interface Opened {
  listing?: string;
  findings: Finding[];
}

export interface Checked {
  signed?: Uint8Array<ArrayBuffer>; // Only of a valid shader.
  findings: Finding[];
}

export type Request = { open: Uint8Array } | { check: string };
export type Reply = { answer: Opened | Checked } | { crash: string };
