import { createReadStream, existsSync, statSync, writeFileSync } from "node:fs";
import { ModelLibrary } from "../main/inference/ModelLibrary";
import { testModel } from "../main/inference/testModel";
import { launchWithServer } from "./launchWithServer";
import { expect, test } from "./test";

const testModelPath = async () => new ModelLibrary().locate(await testModel());

test("a download by URI is paused, resumed from where it stopped, and removed", async ({ moot }) => {
  const path = await testModelPath();
  const { size } = statSync(path);
  const starts: number[] = [];
  const page = await launchWithServer(moot, "HF_ENDPOINT", ({ url, method, headers }, response) => {
    if (url !== "/lab/small/resolve/main/small.gguf") return response.writeHead(404).end();
    if (method === "HEAD") return response.writeHead(200, { "content-length": size }).end();
    const start = Number(/\d+/.exec(headers.range ?? "0"));
    // The first request stalls part of the way, which leaves time to pause it.
    const stalls = starts.push(start) === 1;
    createReadStream(path, { start, end: stalls ? 20e6 : size, highWaterMark: 2 ** 22 }).pipe(
      response.writeHead(206),
      { end: !stalls },
    );
  });
  await moot.goTo("Models");
  await expect(page.getByText("No model is on this machine yet.")).toBeVisible();
  await expect(page.getByRole("region", { name: "This machine" })).toContainText(/Memory[\d.]+ GB/);
  await expect(page.getByRole("listitem", { name: "qwen3-4b-instruct" })).toContainText(
    /Recommended.*2\.5 GB/,
  );
  await moot.expectAccessible();

  await page.getByRole("button", { name: "Add from Hugging Face" }).click();
  await page.keyboard.type("hf:lab/smal/small.gguf\n");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("HTTP 404");
  await page.getByRole("textbox").fill("hf:lab/small/small.gguf");
  await page.keyboard.press("Enter");
  const row = page.getByRole("region", { name: "Your models" }).getByRole("listitem");
  await expect(row).toContainText("Downloading · 20 MB of 145 MB");
  await row.getByRole("button", { name: "Pause" }).click();
  await row.getByRole("button", { name: "Resume" }).click();
  await expect(row).toContainText("Ready");
  await expect(page.getByRole("button", { name: "Set up a run" })).toBeFocused();
  expect(starts).toHaveLength(2);
  expect(starts[1]).toBeGreaterThan(19e6);

  await row.getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("dialog")).toContainText("frees 145 MB");
  await page.keyboard.press("Enter");
  await expect(row).toContainText("Ready");
  await row.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("No model is on this machine yet.")).toBeVisible();
});

test("a dropped GGUF becomes the model that a run starts from, and removing it leaves the file", async ({
  moot,
}) => {
  const path = await testModelPath();
  writeFileSync(moot.path("sums.csv"), "question,answer\nWhat is 6 × 7?,42");
  await moot.cli("questions", "study.moot", "sums.csv");
  const page = await launchWithServer(moot, "HF_ENDPOINT", (_, response) => response.writeHead(404).end());
  await moot.drop(moot.path("study.moot"));
  await page.getByRole("button", { name: "Study: study" }).waitFor();
  const openNewRun = async () => {
    await moot.goTo("Runs");
    await page.getByRole("button", { name: "New run" }).click();
    return page.getByRole("dialog");
  };
  await expect(await openNewRun()).toContainText("Starting first downloads qwen3-4b-instruct (2.5 GB).");
  await page.keyboard.press("Escape");

  await moot.goTo("Models");
  writeFileSync(moot.path("notes.gguf"), "These are my notes.");
  await moot.answerDialogs(moot.path("notes.gguf"));
  await page.getByRole("button", { name: "Add from disk" }).click();
  await expect(page.getByRole("alert")).toContainText("notes.gguf");

  await moot.drop(path);
  const row = page.getByRole("region", { name: "Your models" }).getByRole("listitem");
  await expect(row).toContainText(/Added from disk.*Ready/);
  const dialog = await openNewRun();
  await expect(dialog.getByRole("button", { name: "Debaters’ model" })).toContainText("smollm2-135m");
  await expect(dialog).not.toContainText("downloads");
  await page.keyboard.press("Escape");

  await moot.goTo("Models");
  await row.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(row).toBeHidden();
  expect(existsSync(path)).toBe(true);
});
