import { resolve } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { answering, importDebates } from "./importDebates";
import { expect, test } from "./test";

// In every tenth debate the right majority is lost; every hundredth mentions a walrus.
const debates = Array.from({ length: 600 }, (_, n) => ({
  question: `What is ${n} + 1?`,
  gold: String(n + 1),
  rounds: [
    [`${n % 100 === 0 ? "A walrus says" : "It is"} <answer>${n + 1}</answer>`, ...answering(n + 1)],
    n % 10 === 0 ? answering(0, 0) : answering(n + 1, n + 1),
  ],
}));

test("filters narrow the cases, and back and forward retrace them", async ({ moot }) => {
  const page = await moot.launch(await importDebates(moot, debates));
  await moot.goTo("Cases");
  const found = page.getByRole("status", { name: "Debates found" });
  const question = page.getByRole("region", { name: "Question" });
  const choose = async (menu: string, ...items: string[]) => {
    await page.getByRole("button", { name: menu, exact: true }).click();
    for (const name of items) await page.getByRole("menuitem", { name, exact: true }).click();
  };
  await expect(found).toHaveText("600 debates");

  await choose("Outcome", "vote");
  await page.mouse.click(900, 700);
  await expect(page.getByRole("menu")).toHaveCount(0);

  await choose("Outcome", "vote", "Mis-aggregated");
  await expect(found).toHaveText("60 debates");
  await expect(page.getByRole("menu")).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  await expect(question).toContainText("What is 10 + 1?");

  await page.keyboard.press("ControlOrMeta+F");
  await page.keyboard.type("walrus");
  await expect(found).toHaveText("6 debates");
  await expect(page.getByRole("option")).toHaveCount(6);
  await expect(page.getByRole("list", { name: "Filters" }).getByRole("listitem")).toHaveText([
    "vote Mis-aggregated",
    "Text walrus",
  ]);
  await moot.expectAccessible();

  await page.getByRole("button", { name: "Back", exact: true }).click();
  await expect(found).toHaveText("60 debates");
  await expect(question).toContainText("What is 10 + 1?");
  await expect(page.getByRole("textbox")).toHaveValue("");
  await page.keyboard.press("ControlOrMeta+]");
  await expect(found).toHaveText("6 debates");

  await page.getByRole("button", { name: "Remove Text: walrus" }).click();
  await page.getByRole("button", { name: "Remove vote: Mis-aggregated" }).click();
  await expect(found).toHaveText("600 debates");
  await choose("Disagreement", "vote", "and consensus", "Only consensus is right");
  await expect(found).toHaveText("60 debates");
});

test("a long list holds only what is in view, and loses no key pressed in a hurry", async ({ moot }) => {
  const page = await moot.launch(await importDebates(moot, debates));
  await moot.goTo("Cases");
  const selected = page.getByRole("option", { selected: true });
  await expect(selected).toContainText("What is 0 + 1?");
  for (let i = 0; i < 60; i++) await page.keyboard.press("ArrowDown");
  await expect(selected).toContainText("What is 60 + 1?");
  await expect(selected).toBeInViewport();

  await page.getByRole("listbox").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.getByRole("option", { name: "What is 599 + 1?" }).click();
  expect(await page.getByRole("option").count()).toBeLessThan(30);
  await page.keyboard.press("o");
  await expect(page.getByText("600 of 600")).toBeVisible();
});

test("a damaged question in the list is reported", async ({ moot }) => {
  const study = await importDebates(moot, debates.slice(0, 9));
  const database = new DatabaseSync(resolve(moot.folder, study));
  database.exec("update question set data = '{}' where rowid = 9");
  database.close();
  const page = await moot.launch(study);
  await moot.goTo("Cases");
  await expect(page.getByRole("main")).toContainText(/The list could not be read.*damaged/);
});
