import { mockServer, send } from "../main/inference/endpoint/mockServer.fixture";
import { expect, test } from "./test";

test("each step of a new study leads to the next, by keyboard", async ({ moot }) => {
  const server = await mockServer();
  const before = process.env;
  process.env = { ...before, MOOT_HOME: moot.path("home") };
  try {
    await moot.cli("models", "add", "lab", server.url);
    const page = await moot.launch();
    await moot.newStudy();
    const dialog = page.getByRole("dialog");
    const job = page.getByRole("region", { name: "Activity" }).getByRole("listitem").first();

    await page.keyboard.press("ControlOrMeta+Shift+N");
    await expect(dialog.getByRole("button", { name: "Add a benchmark" })).toBeFocused();
    await moot.expectAccessible();
    await page.keyboard.press("Enter");
    await expect(dialog.getByRole("radio", { name: "GSM8K" })).toBeFocused();
    await page.keyboard.press("ArrowLeft");
    await expect(dialog.getByRole("button", { name: "Add MMLU" })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("heading", { name: "Runs", level: 1 })).toBeFocused();

    const sums = ["What is 3 − 2?", "What is 1 × 1?"].map((question) => ({ question, answer: 1 }));
    await moot.drop(moot.writeLines("sums.jsonl", sums));
    await dialog.getByText("2 questions read").waitFor();
    await dialog.getByRole("button", { name: "Add questions" }).press("Enter");
    await expect(dialog).toBeHidden();
    await job.getByRole("button", { name: "Debate them" }).press("Enter");

    const healthy = server.chat;
    server.chat = (response, body) =>
      JSON.stringify(body.messages).includes("3 − 2")
        ? send(response, 400, { error: { message: "Input rejected" } })
        : healthy(response, body);
    await dialog.getByRole("button", { name: "Debaters’ model" }).click();
    await page.getByRole("option", { name: "lab on 127.0.0.1" }).click();
    await dialog.getByRole("textbox", { name: "Last round" }).press("Enter");
    await expect(dialog).toBeHidden();
    await expect(job.getByRole("alert")).toContainText('• "What is 3 − 2?": lab answered HTTP 400');
    await moot.expectAccessible();

    const away = page.getByRole("heading", { name: "Models", level: 1 }).waitFor();
    server.chat = (response, body) => void away.then(() => healthy(response, body));
    await job.getByRole("button", { name: "Try again" }).press("Enter");
    await moot.goTo("Models");
    const ended = page.getByRole("navigation").getByRole("button", { name: "Done" });
    await ended.press("Enter");
    await expect(ended).toBeHidden();
    await job.getByRole("button", { name: "See the results" }).press("Enter");
    await expect(page.getByText(/^2 debates\s*from/)).toBeVisible();
  } finally {
    process.env = before;
    server.stop();
  }
});
