import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ModelLibrary } from "../../inference/ModelLibrary";
import { testModel } from "../../inference/testModel";
import { numberedQuestions, testEngine } from "../testing/testEngine";

test("a real GGUF that was cut short is refused, and the library stays as it was", async () => {
  const whole = await new ModelLibrary().locate(await testModel());
  const { call, file, folder } = await testEngine("real");
  const before = await call("models.list", {});
  for (const end of [1000, 30e6]) {
    await writeFile(join(folder, "cut.gguf"), createReadStream(whole, { end }));
    await expect(call("models.add", { file: file("cut.gguf") })).rejects.toThrow(
      "cut.gguf is truncated or damaged. Download or copy it again.",
    );
  }
  expect(await call("models.list", {})).toEqual(before);
});

test("a model too large for memory is refused, and the run goes on where there is enough", async () => {
  const { name } = await testModel();
  const { addQuestions, run, call } = await testEngine("real");
  await addQuestions(numberedQuestions(1));
  const setup = { models: [name], maxRound: 0, maxTokens: 2, hardware: { gpu: "off" } } as const;

  // As a container's limit would say.
  const limit = vi.spyOn(process, "constrainedMemory").mockReturnValue(500e6);
  await expect(run(setup)).rejects.toThrow(/too large for this machine's memory\. Choose a smaller model/);
  expect((await call("study.overview", {})).runs).toMatchObject([{ turns: 0, open: 1 }]);
  limit.mockRestore();
  await run(setup);
  expect((await call("study.overview", {})).runs).toMatchObject([{ turns: 2, open: 0, failed: 0 }]);
});
