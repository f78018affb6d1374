import { answering, importDebates } from "./importDebates";
import { expect, test } from "./test";

test("the keys step through rounds, and lanes say what stopping elsewhere would have done", async ({
  moot,
}) => {
  const rounds = [
    answering(3, 3),
    ["<think>Count again.</think>I make it $2^2$: <answer>4</answer>", ...answering(4)],
  ];
  const page = await moot.launch(
    await importDebates(moot, [{ question: "What is $2 + 2$?", gold: "4", rounds }]),
  );
  const lane = (name: string) => page.getByRole("rowgroup", { name, exact: true });
  const reply = (debater: number) => page.getByRole("article", { name: `Debater ${debater}` });
  await expect(lane("consensus")).toContainText(
    "4 was not proposed until round 1; consensus stopped at round 0",
  );
  await expect(lane("consensus")).toContainText(/round 1 would have given 4.*Stopped too early/);

  await lane("consensus").getByRole("button", { name: "consensus" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("After consensus stopped")).toBeVisible();
  await expect(page.getByText("Gold first appears", { exact: true })).toBeVisible();
  await expect(reply(1).locator(".katex")).toHaveCount(1);
  await expect(reply(1).getByText("Count again.")).toBeHidden();
  await reply(1).getByText("Thinking").click();
  await expect(reply(1).getByText("Count again.")).toBeVisible();

  await page.keyboard.press("r");
  await expect(reply(1)).toContainText("$2^2$");
  await page.keyboard.press("d");
  await expect(reply(2).locator("del")).toHaveText("3");
  await expect(reply(2).locator("ins")).toHaveText("4");

  await page.getByRole("button", { name: "Methods" }).click();
  await page.getByRole("menuitemcheckbox", { name: /^oracle/ }).click();
  await page.keyboard.press("Escape");
  await expect(lane("oracle")).toContainText("Correct");
  for (const theme of ["light", "dark"] as const) {
    await moot.setTheme(theme);
    await moot.expectAccessible();
  }
});

test("a cut, an overflow and a failure are each named, among seven debaters", async ({ moot }) => {
  const round = [
    { text: "First I shall", finish: "length" },
    { text: "", finish: "overflow" },
    { text: "", finish: "error", error: "The device was lost." },
    `$$\\frac{${"x + ".repeat(60)}1}{2}$$`,
    ...answering(2, 3, 4),
  ];
  const page = await moot.launch(await importDebates(moot, [{ question: "Pick one.", rounds: [round] }]));
  await expect(page.getByRole("article")).toContainText([/Truncated/, /Overflow/, /Failed.*device was lost/]);
  await expect(page.getByRole("article")).toHaveCount(7);
  await expect(page.getByText("No gold answer: not in the figures")).toBeVisible();
  await moot.expectAccessible();
});

test("what is laid out ahead stays out of sight, and each debate begins at its top and its first round", async ({
  moot,
}) => {
  const debates = ["first", "second"].map((name) => ({
    question: `The ${name} question?`,
    rounds: [0, 1].map((round) =>
      [1, 2].map((debater) => `${name} ${round} ${debater}${"\n\nMore.".repeat(60)}`),
    ),
  }));
  const page = await moot.launch(await importDebates(moot, debates));
  const replies = page.getByRole("article");
  await expect(page.locator(".reply")).toHaveCount(6);
  await expect(replies).toHaveText([/first 0 1/, /first 0 2/]);
  await page.keyboard.press("ArrowRight");
  await expect(replies).toHaveText([/first 1 1/, /first 1 2/]);

  const question = page.getByRole("region", { name: "Question" });
  await page.keyboard.press("PageDown");
  await expect(question).not.toBeInViewport();
  await page.keyboard.press("ArrowDown");
  await expect(replies).toHaveText([/second 0 1/, /second 0 2/]);
  await expect(question).toBeInViewport();

  const reopened = await moot.restart();
  await expect(reopened.getByRole("region", { name: "Question" })).toContainText("second");
  await expect(reopened.getByRole("button", { name: /^Export this debate/ })).toBeEnabled();
});
