import { expect, test } from "vitest";
import { scratch } from "../scratch.fixture";
import { readLabelRows } from "./readLabelRows";
import { sniffLabels } from "./sniffLabels";

const save = scratch();
const HEADER = "Kind,Code,Name,Author,At,Debate,Question Id,Rounds Read,Fingerprint";
const read = (...rows: string[]) => readLabelRows(save("labels.csv", [HEADER, ...rows].join("\n")));

test.each(["2026-05-01 09:30:00+00:00", "2026-05-01T11:30:00+0200"])(
  "columns and times may be spelt as other programs spell them: %s",
  async (time) => {
    const { entries, edits } = await read(
      `label,drift,,me,${time},d1,q1,2,f1`,
      `codebook,drift,Drift,me,${time},,,,`,
    );
    const at = "2026-05-01T09:30:00.000Z";
    expect(entries).toMatchObject([{ entry: { at, question: "q1", wording: { rounds: 2 } } }]);
    expect(edits).toMatchObject([{ at }]);
  },
);

test("a bad cell is named by its column", async () => {
  await expect(read("label,drift,,me,,d1,q1,two,f1")).rejects.toThrow('line 2: "rounds_read"');
});

test("labels are recognised under a comment", async () => {
  const text = '// Exported on Monday\n{"debate": "d1", "author": "me", "label": "Drift"}';
  expect(await sniffLabels(save("labels.jsonl", text))).toBe("rows");
});
