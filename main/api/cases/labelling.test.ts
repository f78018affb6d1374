import { expect, test } from "vitest";
import { labelledStudy, REPLY, twoRoundDebates } from "../testing/labelledStudy";
import { numberedQuestions } from "../testing/testEngine";

const on = (method: string) => ({ target: { kind: "verdict", method } }) as const;

test("a span returns to the same words, and a place that the debate lacks is refused", async () => {
  const moot = await labelledStudy();
  const span = {
    kind: "span",
    round: 0,
    debater: 0,
    start: REPLY.indexOf("First"),
    end: REPLY.indexOf(" it"),
  } as const;
  await moot.label("me", 0, "drift", {
    target: { ...span, quote: "words that it never said" },
    note: " why ",
  });
  expect((await moot.standing(0)).findings).toMatchObject([
    { author: "me", note: "why", target: { ...span, quote: 'First,\r\n=2+2, "so"' } },
  ]);
  await expect(moot.label("me", 0, "drift", { target: { ...span, end: 999 } })).rejects.toThrow(
    "no such span",
  );
  await expect(moot.label("me", 0, "drift", { target: { kind: "round", round: 2 } })).rejects.toThrow(
    "no such round",
  );
  await expect(moot.label("me", 0, "drfit")).rejects.toThrow('no code "drfit"');
  await expect(moot.label(" ", 0, "drift")).rejects.toThrow("name is needed");
  expect((await moot.standing(0)).findings).toHaveLength(1);
});

test("finding nothing is not the same as not looking, and undo puts back either", async () => {
  const moot = await labelledStudy();
  const states = async () =>
    Promise.all((["labelled", "nothing", "unseen"] as const).map((is) => moot.places({ label: { is } })));
  const undoNothing = await moot.change("me", 1, { kind: "nothing", note: "clean" });
  expect(await states()).toEqual([[], [1], [0, 2, 3, 4, 5]]);
  const undoLabel = await moot.label("me", 1, "drift");
  expect(await states()).toEqual([[1], [], [0, 2, 3, 4, 5]]);
  await expect(moot.change("me", 1, { kind: "nothing" })).rejects.toThrow("You have labelled this case");
  await moot.change("me", 1, ...undoLabel);
  expect((await moot.standing(1)).findings).toMatchObject([{ kind: "nothing", note: "clean" }]);
  await moot.change("me", 1, ...undoNothing);
  expect(await states()).toEqual([[], [], [0, 1, 2, 3, 4, 5]]);
});

test("a code keeps its id, its labels and its history through every edit", async () => {
  const moot = await labelledStudy();
  await moot.label("me", 0, "drift");
  const save = (edit: { name: string; code?: string; key?: string }) =>
    moot.call("codebook.save", { ...edit, author: "me" });
  await save({ code: "drift", name: "Off topic", key: "2" });
  expect(await save({ name: "Drift", key: "9" })).toBe("drift-2");
  await expect(save({ name: "off-topic" })).rejects.toThrow('already has a label named "Off topic"');
  await expect(save({ name: "Flattery", key: "9" })).rejects.toThrow('belongs to "Drift"');
  const drift = (await moot.call("codebook.list", {})).find(({ code }) => code === "drift");
  expect(drift?.history.map(({ name, author }) => [name, author])).toEqual([
    ["Drift", null],
    ["Off topic", "me"],
  ]);
  expect(await moot.places({ label: { is: "labelled", code: "drift" } })).toEqual([0]);
});

test("a queue is the same for the same seed, in any study, and stays so as labels are given", async () => {
  const debates = twoRoundDebates(40);
  const [moot, other] = [await labelledStudy(debates), await labelledStudy(debates.toReversed())];
  const filter = { verdict: { method: "vote", measure: "wrong" }, label: { is: "unseen" } } as const;
  const draw = async (study: typeof moot, seed: number, size = 8) =>
    study.found({
      queue: (await study.call("queues.add", { name: "q", author: "me", filter, seed, size })).id,
    });
  const drawn = await draw(moot, 1);
  expect(await draw(other, 1)).toEqual(drawn);
  expect(await draw(other, 2)).not.toEqual(drawn);
  expect((await draw(other, 1, 99)).slice(0, 8)).toEqual(drawn);
  expect(await moot.found(filter)).toEqual(expect.arrayContaining(drawn));

  const [first = 0, second = 0] = await moot.places({
    queue: (await moot.call("queues.list", { author: "me" }))[0]?.id,
  });
  await moot.label("me", first, "drift", on("vote"));
  await moot.label("me", second, "drift", on("cot"));
  await moot.label("colleague", second, "drift");
  const [queue] = await moot.call("queues.list", { author: "me" });
  expect(queue).toMatchObject({ size: 8, drawnFrom: 20, done: 1, next: drawn[1] });
  expect(await moot.call("queues.list", { author: "me", after: drawn[7] })).toMatchObject([
    { next: drawn[1] },
  ]);
  expect(await moot.call("queues.list", { author: "me", after: drawn[4] })).toMatchObject([
    { next: drawn[5] },
  ]);
  expect(await moot.found({ queue: queue?.id })).toEqual(drawn);
});

test("a label counts for the methods that it concerns, and every count opens just its debates", async () => {
  const moot = await labelledStudy();
  await moot.label("me", 1, "over-deliberation", on("vote"));
  await moot.label("me", 3, "drift", { target: { kind: "round", round: 1 } });
  await moot.label("me", 4, "wrong-gold");
  await moot.change("me", 5, { kind: "nothing" });
  for (const measure of [undefined, "wrong"] as const) {
    const { codebook, methods } = await moot.call("labels.counts", { measure });
    const given = (name: string) => {
      const column = methods.find(({ method }) => method === name);
      return (
        column && [column.looked, ...codebook.filter((_, at) => column.counts[at]).map(({ code }) => code)]
      );
    };
    expect([given("vote"), given("vote@0")]).toEqual(
      measure
        ? [[3, "drift", "over-deliberation"], undefined]
        : [
            [4, "drift", "over-deliberation", "wrong-gold"],
            [3, "wrong-gold"],
          ],
    );
    for (const column of methods) {
      const method = column.method ?? "";
      for (const { benchmark, counts, nothing } of column.benchmarks) {
        const base = { benchmarks: [benchmark], verdict: { method, measure } };
        expect(await moot.found({ ...base, label: { is: "nothing", method } })).toHaveLength(nothing);
        for (const [at, { code }] of codebook.entries())
          expect(await moot.found({ ...base, label: { is: "labelled", code, method } })).toHaveLength(
            counts[at] ?? -1,
          );
      }
    }
  }
});

test("authors are compared only on what both looked at, and settling leaves kappa as it was", async () => {
  const moot = await labelledStudy();
  for (const place of [0, 1, 2]) await moot.label("a", place, "drift");
  await moot.label("b", 0, "drift", { target: { kind: "round", round: 1 } });
  await moot.change("b", 1, { kind: "nothing" });
  for (const author of ["a", "b"]) await moot.change(author, 3, { kind: "nothing" });
  await moot.label("a", 4, "drift", on("vote"));
  await moot.change("b", 4, { kind: "nothing", ...on("cot") });
  const before = await moot.call("labels.agreement", {});
  expect(before).toMatchObject({ disputed: 1, pairs: [{ a: "a", b: "b", n: 3 }] });
  expect(before.pairs[0]?.rows[1]).toMatchObject({
    code: "drift",
    both: 1,
    onlyA: 1,
    onlyB: 0,
    neither: 1,
    kappa: 0.4,
  });
  expect(await moot.places({ agreement: { a: "a", b: "b", code: "drift", cell: "onlyA" } })).toEqual([1]);
  expect(await moot.standing(1, "b")).toMatchObject({ findings: [{ author: "b" }], disagreements: [] });

  const drifting = (author?: string) => moot.places({ label: { is: "labelled", code: "drift", author } });
  const undo = await moot.change("b", 1, { kind: "dropped", code: "drift" });
  expect(await moot.call("labels.agreement", {})).toEqual({ ...before, disputed: 0 });
  expect([await drifting(), await drifting("a")]).toEqual([
    [0, 2, 4],
    [0, 1, 2, 4],
  ]);
  await moot.change("b", 1, ...undo);
  expect(await moot.places({ label: { is: "disputed" } })).toEqual([1]);
  await moot.change("b", 1, { kind: "dropped", code: "drift" });
  await moot.label("c", 1, "drift");
  expect(await moot.places({ label: { is: "disputed" } })).toEqual([1]);
});

test("a label finds its debate after the run is extended, but not a namesake with other replies", async () => {
  const record = async (maxRound: number, text?: string) => {
    const moot = await labelledStudy([], () => (text ? { text } : undefined));
    await moot.addQuestions(numberedQuestions(1));
    await moot.run({ maxRound });
    return moot;
  };
  const [theirs, longer, unlike] = [await record(1), await record(2), await record(1, "<answer>7</answer>")];
  await theirs.label("colleague", 0, "drift");
  expect(await unlike.found()).toEqual(await theirs.found());
  expect(await longer.merge(theirs.path)).toBe("Added 1 label record by colleague.");
  expect(await unlike.merge(theirs.path)).toContain(
    "Set aside 1 record on debates whose replies are not the same",
  );
  expect(await unlike.places({ label: { is: "labelled" } })).toEqual([]);

  const { path } = await theirs.exported("debates.jsonl", "debates");
  await unlike.finish(unlike.call("import.debates", { files: [unlike.engine.grant(path, "read").handle] }));
  expect(await unlike.places({ label: { is: "labelled" } })).toEqual([1]);
});
