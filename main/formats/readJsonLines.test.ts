import { truncateSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { readJsonLines } from "./readJsonLines";
import { MAX_BYTES } from "./readSource";
import { jsonLines, scratch } from "./scratch.fixture";

const save = scratch();
const Row = z.object({ gold: z.union([z.string(), z.number()]).nullable() });
const read = (content: string | Uint8Array) => readJsonLines(save("rows.jsonl", content), Row);

test("reads a gzipped file with byte-order marks, CRLF and blank lines", async () => {
  const text = '\uFEFF{"gold":"é"}\r\n\r\n\uFEFF{"gold":2.5}\r\n';
  expect(await read(gzipSync(text))).toEqual([{ gold: "é" }, { gold: 2.5 }]);
});

test("keeps digits that a double would lose, and reads Python's NaN as missing", async () => {
  const rows = await read('{"gold":9007199254740993}\n{"gold":1e-05}\n{"gold":NaN}\n{"gold":"a \\" NaN"}');
  expect(rows.map(({ gold }) => gold)).toEqual(["9007199254740993", 0.00001, null, 'a " NaN']);
});

test("agrees with JSON.parse on whatever JSON.stringify writes", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ value: fc.jsonValue({ stringUnit: "binary" }) })), async (rows) => {
      const found = await readJsonLines(save("any.jsonl", jsonLines(rows)), z.unknown());
      expect(JSON.stringify(found)).toBe(JSON.stringify(rows));
    }),
    { seed: 1 },
  );
});

test("lists every bad line", async () => {
  await expect(read('{"gold":\n{"gold":1}\n\n{"gold":[]}\n{"gold":1,"gold":2}')).rejects.toThrow(
    /rows\.jsonl, line 1: not valid JSON.*\n.*line 4: "gold".*\n.*line 5: the key "gold" appears twice/,
  );
});

test.each([
  ["Windows-1252", Buffer.from('{"gold":"é"}', "latin1"), /not UTF-8/],
  ["UTF-16", Buffer.from('\uFEFF{"gold":1}', "utf16le"), /not UTF-8/],
  ["cut gzip", gzipSync('{"gold":1}').subarray(0, 15), /cut short/],
  ["deep nesting", "[".repeat(1_000_000), /nested more than 100 levels/],
])("refuses %s", async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("refuses a file that is, or unpacks to be, too large", async () => {
  const sparse = save("large.jsonl", "");
  truncateSync(sparse, MAX_BYTES + 1);
  await expect(readJsonLines(sparse, Row)).rejects.toThrow(/larger than 500 MiB/);
  const members = new Array(501).fill(gzipSync(Buffer.alloc(2 ** 20)));
  await expect(read(Buffer.concat(members))).rejects.toThrow(/unpacks to more than 500 MiB/);
});

test("says when a path is missing or a folder", async () => {
  const path = save("rows.jsonl", "");
  await expect(readJsonLines(`${path}x`, Row)).rejects.toThrow(/no such file/);
  await expect(readJsonLines(dirname(path), Row)).rejects.toThrow(/is a folder/);
});

test("reads Python's Infinity as text, so that a log-probability does not spoil a log", async () => {
  const rows = await read('{"gold":Infinity}\n{"gold":"to -Infinity","logprob":-Infinity}');
  expect(rows.map(({ gold }) => gold)).toEqual(["Infinity", "to -Infinity"]);
});
