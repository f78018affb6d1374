import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { constants, gunzipSync } from "node:zlib";

const OPENING_BYTES = 8192;
const NEEDED = [["debate"], ["author"], ["label", "code"]];

/** Whether a file is a study or a table of labels, by its opening. Null for all else, the unreadable too. */
export async function sniffLabels(path: string): Promise<"study" | "rows" | null> {
  const opening = await openingOf(path).catch(() => "");
  if (opening.startsWith("SQLite format 3\0")) return "study";
  const headers = /^\s*([[{]|\/[/*])/.test(opening)
    ? [[...opening.matchAll(/"(\w+)"\s*:/g)].map(([, key = ""]) => key)]
    : opening.split(/[\r\n]/).map((line) => line.split(/[,;\t|]/).map((cell) => cell.replace(/["\s]/g, "")));
  const fits = (header: string[]) =>
    NEEDED.every((names) => header.some((column) => names.includes(column.toLowerCase())));
  return headers.some(fits) ? "rows" : null;
}

async function openingOf(path: string): Promise<string> {
  // A pipe can be read only once.
  if (!(await stat(path)).isFile()) return "";
  const bytes = Buffer.concat(await createReadStream(path, { end: OPENING_BYTES }).toArray());
  const packed = /\.gz$/i.test(path);
  return (packed ? gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH }) : bytes).toString(
    "utf8",
    0,
    OPENING_BYTES,
  );
}
