import type { Page } from "@playwright/test";
import { testModel } from "../main/inference/testModel";
import { expect, slow, test } from "./test";

async function setNumber(page: Page, label: string, value: number) {
  await page.getByRole("textbox", { name: label }).fill(String(value));
  await page.keyboard.press("Tab");
}

test("a real model debates a question live, and the debate is there after a restart", async ({ moot }) => {
  test.setTimeout(900_000);
  const { name: model } = await testModel();
  let page = await moot.launch();
  await moot.newStudy();
  await expect(page.getByRole("heading", { name: "No debates yet" })).toBeVisible();

  await page.getByRole("button", { name: "Ask a question" }).click();
  await page
    .getByRole("textbox", { name: "Question" })
    .fill("Which planet is nearest the Sun, and why is it hot?");
  await page.getByRole("textbox", { name: "Options" }).fill("Venus\nMercury\nMars");
  await page.getByRole("textbox", { name: "Gold answer" }).fill("Mercury");
  await expect(page.getByText("Looking for models")).toBeHidden();
  await page.getByRole("button", { name: "Debaters’ model" }).click();
  await page.getByRole("option", { name: model }).click();
  await setNumber(page, "Last round", 3);
  await setNumber(page, "Tokens a reply", 80);
  await moot.expectAccessible();

  // Notes each length that a reply has on screen while it is still being written.
  const lengths = await page.evaluateHandle(() => {
    const seen = new Set<number>();
    new MutationObserver(() => {
      for (const text of document.querySelectorAll("article[aria-busy=true] .rich-text"))
        seen.add(text.textContent.length);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await page.getByRole("button", { name: "Round by round" }).click();
  await slow(page.getByText("1 of 4 rounds recorded")).toBeVisible();
  expect(await lengths.evaluate((seen) => seen.size)).toBeGreaterThan(2);

  const lane = () => page.getByRole("rowgroup", { name: "untrained" });
  const replies = () => page.getByRole("article").locator(".rich-text").allTextContents();
  await expect(lane().getByRole("button", { name: /^(CONTINUE|STOP).*[01]\.\d\d/ })).toHaveCount(1);
  const opening = await replies();
  expect(new Set(opening).size).toBe(2);

  await page.getByRole("button", { name: "One more round" }).click();
  await slow(page.getByText("2 of 4 rounds recorded")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  const rebuttal = await replies();
  expect(rebuttal).toHaveLength(2);

  await page.getByRole("button", { name: "Let it run" }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("button", { name: "Let it run" }).click();
  await slow(page.getByText("Still being recorded")).toBeHidden();
  await slow(page.getByRole("button", { name: "Pause" })).toBeHidden();
  await expect(page.getByRole("heading", { name: "Round 3" })).toBeVisible();
  await expect(lane()).toContainText(/Correct|Rescued|Mis-aggregated|Missed/);
  const decisions = await lane().textContent();

  page = await moot.restart();
  await expect(page.getByRole("region", { name: "Question" })).toContainText("nearest the Sun");
  await expect.poll(replies).toEqual(opening);
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("heading", { name: "Round 1" })).toBeVisible();
  expect([await replies(), await lane().textContent()]).toEqual([rebuttal, decisions]);

  await page.getByRole("button", { name: "Exact prompt and settings" }).first().click();
  await expect(page.getByRole("dialog")).toContainText(new RegExp(`${model}.*at most 80 tokens.*CPU`));
  await expect(page.getByRole("region", { name: "Prompt" })).toContainText("Mercury");
  await page.keyboard.press("Escape");
  await lane()
    .getByRole("button", { name: /^(CONTINUE|STOP)/ })
    .first()
    .click();
  await expect(page.getByRole("dialog", { name: "Moderator’s decision, round 0" })).toContainText("P(STOP)");
  await moot.expectAccessible();
});
