import { expect, test } from "vitest";
import { contentId } from "../../debate/contentId";
import { Study } from "../../study/Study";
import { numberedQuestions, testEngine } from "../testing/testEngine";

test("default settings keep the run id and call keys that recorded studies hold", async () => {
  const moot = await testEngine(() => ({ text: "same" }));
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ debaters: 3, maxRound: 1 });
  await moot.run({ debaters: 3, maxRound: 1, personas: ["", " ", ""], topology: "all", shuffle: false });
  const { runs } = await moot.call("study.overview", {});
  expect(runs.map(({ id }) => id)).toEqual(["63460054d73af761e79c"]);
  const study = new Study(moot.path, { create: false });
  expect(contentId(study.column("select key from call order by key"))).toBe("8b37b8a13ea8f318d267");
  study.close();
});

/** For each debater: its prompt in round 1, and whose opening replies that holds, in reading order. */
async function readings(setup) {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  await moot.run({ maxRound: 1, ...setup });
  const [{ turns }] = await moot.debates();
  const opening = turns.filter(({ round }) => round === 0);
  return moot.requests.slice(opening.length).map(({ messages }) => {
    const { content } = messages.at(-1);
    const place = ({ call }) => content.indexOf(call.text);
    const read = opening.filter((turn) => place(turn) >= 0).sort((a, b) => place(a) - place(b));
    return { messages, content, heard: read.map(({ debater }) => debater).join("") };
  });
}
const heardIn = async (setup) => (await readings(setup)).map(({ heard }) => heard);

test.each([
  ["all", ["1234", "0234", "0134", "0124", "0123"]],
  ["ring", ["14", "02", "13", "24", "03"]],
  ["star", ["1234", "0", "0", "0", "0"]],
])("who hears whom in the topology %s", async (topology, heard) => {
  expect(await heardIn({ debaters: 5, topology })).toEqual(heard);
});

test("shuffling changes only the order, and the seed decides it", async () => {
  const [plain, shuffled] = [await heardIn({ debaters: 5 }), await heardIn({ debaters: 5, shuffle: true })];
  expect(shuffled).not.toEqual(plain);
  expect(shuffled.map((heard) => [...heard].sort().join(""))).toEqual(plain);
  expect(await heardIn({ debaters: 5, shuffle: true })).toEqual(shuffled);
  expect(await heardIn({ debaters: 5, shuffle: true, seed: 1 })).not.toEqual(shuffled);
});

test("an anonymised prompt does not tell a debater which reply is its own", async () => {
  const all = await readings({ debaters: 3, anonymise: true });
  expect(all.map(({ heard }) => heard)).toEqual(["012", "012", "012"]);
  expect(new Set(all.map(({ messages }) => JSON.stringify(messages))).size).toBe(1);
  expect(all[0].content).not.toMatch(/Agent \d/);
  expect(await heardIn({ debaters: 3, anonymise: true, memory: "none" })).toEqual(["12", "02", "01"]);
});

test("a persona reaches its own debater alone, and its braces stay text", async () => {
  const all = await readings({ personas: ["A sceptic of {{question}}.", "", "A poet."] });
  expect(
    all.map(({ messages }) => messages.filter(({ role }) => role === "system").map(({ content }) => content)),
  ).toEqual([["A sceptic of {{question}}."], [], ["A poet."]]);
});

test("each option starts a run of its own, named and written out as a command", async () => {
  const moot = await testEngine();
  await moot.addQuestions(numberedQuestions(1));
  for (const option of [
    {},
    { topology: "star" },
    { shuffle: true, anonymise: true },
    { personas: ["Be brief"] },
  ])
    await moot.run({ debaters: 3, maxRound: 0, ...option });
  const { runs } = await moot.call("study.overview", {});
  expect(runs.map(({ name, command }) => `${name}:${command.split("--max-round 0")[1]}`)).toEqual([
    "3 × a, seed 0:",
    "3 × a, star, seed 0: --topology star",
    "3 × a, shuffled, anonymised, seed 0: --shuffle --anonymise",
    `3 × a, personas, seed 0:${" --persona 'Be brief'".repeat(3)}`,
  ]);
});

test.each([
  [{ debaters: 3, topology: "ring" }, "a ring 4"],
  [{ topology: "star" }, "A star needs 3"],
  [{ shuffle: true }, "nothing to shuffle"],
  [{ debaters: 3, personas: ["x", "y"] }, "one persona for all debaters, or one for each"],
])("%j is refused", async (setup, cause) => {
  const moot = await testEngine();
  await expect(moot.run(setup)).rejects.toThrow(cause);
});
