import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { numberedQuestions, testEngine } from "../api/testing/testEngine";
import { jsonLines, scratch } from "../formats/scratch.fixture";
import { testModel } from "../inference/testModel";
import { canMount, smallDisk } from "./testing/smallDisk";

const save = scratch();
const log = (name: string, count: number) =>
  save(
    name,
    jsonLines(numberedQuestions(count).map((one) => ({ ...one, rounds: [[name.repeat(200), "2"]] }))),
  );

function expectOneMessage({ status, stdout, stderr }, cause: RegExp) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.match(/^moot: .*/gm)).toEqual([expect.stringMatching(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
}

const reportOf = (disk, study: string) => JSON.parse(disk.moot("report", study, "--json").stdout);

describe.skipIf(!canMount)("on a real disk", () => {
  test("that is full, an import, a copy and an export each say so and change nothing", async () => {
    const disk = await smallDisk();
    disk.moot("import", "a.moot", log("first.jsonl", 100));
    disk.sh("echo earlier | tee copy.moot > out.jsonl");
    const before = disk.contents();
    disk.leaveRoom(100);

    expectOneMessage(disk.moot("import", "a.moot", log("second.jsonl", 100)), /a\.moot .* the disk is full/);
    expectOneMessage(disk.moot("copy", "a.moot", "copy.moot", "--replace"), /copy\.moot .* disk is full/);
    expectOneMessage(
      disk.moot("export", "a.moot", "--what", "debates", "--out", "out.jsonl"),
      /out\.jsonl .* no space left/,
    );
    expect(disk.contents()).toBe(before);

    disk.leaveRoom(0);
    const create = ["import", "new.moot", log("second.jsonl", 1)];
    expectOneMessage(disk.moot(...create), /new\.moot .*(full|has room)/);
    disk.leaveRoom(1000);
    expect(disk.moot(...create).status).toBe(0);
  });

  test("that fills up during a run, the finished turns stay, and the run resumes once there is room", async () => {
    const { name } = await testModel();
    const disk = await smallDisk();
    disk.moot("questions", "a.moot", resolve("fixtures/demo/maths.jsonl"), "--sample", "4");
    const run = ["run", "a.moot", "--model", name, "--max-round", "1", "--max-tokens", "4"];
    disk.leaveRoom(350);
    expectOneMessage(disk.moot(...run), /a\.moot .* the disk is full/);

    disk.leaveRoom(8000);
    const { turns } = reportOf(disk, "a.moot");
    expect(turns).toBeGreaterThan(0);
    expect(turns).toBeLessThan(16);
    expect(disk.moot(...run).status).toBe(0);
    expect(reportOf(disk, "a.moot")).toMatchObject({ debates: 4, turns: 16 });
  });

  test("that is read-only, a study can be read and copied, and a change is refused", async () => {
    const disk = await smallDisk();
    disk.moot("import", "a.moot", log("first.jsonl", 3));
    // As a crash leaves it: its debates are still in the write-ahead log.
    const { path, importDebates } = await testEngine();
    await importDebates([{ question: "1 + 1?", gold: "2", rounds: [["2", "3"]] }]);
    disk.sh('cp "$1"* .', path);
    disk.makeReadOnly();
    const before = disk.contents();

    expect(reportOf(disk, "a.moot")).toMatchObject({ debates: 3 });
    expect(reportOf(disk, "test.moot")).toMatchObject({ debates: 1 });
    expectOneMessage(disk.moot("import", "a.moot", log("second.jsonl", 1)), /a\.moot is read-only\. Copy it/);
    expectOneMessage(disk.moot("import", "new.moot", log("second.jsonl", 1)), /that you may write to it/);
    expect(disk.contents()).toBe(before);

    const copy = save("copy.moot", "");
    expect(disk.moot("copy", "a.moot", copy, "--replace").status).toBe(0);
    expect(reportOf(disk, copy)).toMatchObject({ debates: 3 });
  });
});
