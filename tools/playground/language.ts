// Colours for a listing.
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const TOKENS: [RegExp, string | null][] = [
  [/^;.*/, "comment"],
  [/^[c!]?"[^"]*"?/, "string"],
  [/^@("[^"]*"|[-\w$.]+)/, "propertyName"],
  [/^[!#][-\w$.]+/, "meta"],
  [/^(i\d+|void|half|float|double|label|metadata)\b|^%(dx\.types|struct|class)\.[\w.]+/, "typeName"],
  [/^%("[^"]*"|[-\w$.]+)/, null],
  [/^-?\d[\w.]*([-+]\d+)?|^(true|false|null|undef|zeroinitializer)\b/, "number"],
  [/^[a-z_]\w*/i, "keyword"],
];

function token(stream: StringStream): string | null {
  for (const [pattern, style] of TOKENS) {
    if (stream.match(pattern)) return style;
  }
  stream.next();
  return null;
}

const STYLE: HighlightStyle = HighlightStyle.define(
  (["comment", "string", "propertyName", "meta", "typeName", "number", "keyword"] as const).map((name) => ({
    tag: tags[name],
    color: `var(--${name})`,
  })),
);

export const listingLanguage: Extension = [
  StreamLanguage.define({ token, languageData: { commentTokens: { line: ";" } } }),
  syntaxHighlighting(STYLE),
];
