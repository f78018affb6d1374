import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { questionId } from "../../debate/question";
import { type ImportedRun, PREAMBLE_MARK, type Transcript } from "../../debate/transcript";
import { readQuestions } from "../questions/readQuestions";
import { FIXTURES, jsonLines, needSharedData, SHARED, scratch } from "../scratch.fixture";
import { debateLineOf } from "./debateLineOf";
import { type ReadDebatesOptions, readDebates } from "./readDebates";

const save = scratch();
const debatesOf = (runs: ImportedRun[]) => runs.flatMap(({ transcripts }) => transcripts);
const replies = (debate?: Transcript) =>
  debate?.turns.map(({ round, debater, call }) => [round, debater, call.text]);
const exported = (runs: ImportedRun[]) =>
  save(
    "export.jsonl",
    runs
      .flatMap((run) => run.transcripts.map((debate) => JSON.stringify(debateLineOf(run, debate))))
      .join("\n"),
  );
const chat = (prompt: string, ...texts: unknown[]) =>
  texts.flatMap((content, round) => [
    { role: "user", content: round === 0 ? prompt : "Others said…" },
    { role: "assistant", content },
  ]);
const du = (log: unknown, name = "log.json") => save(name, JSON.stringify(log));

describe("Du et al.", () => {
  test("any ragged debate comes back reply for reply", async () => {
    const reply = fc.string({ unit: "binary" }).filter((text) => !/<\/?think/i.test(text));
    const chats = fc.array(fc.array(reply, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(chats, fc.integer()), { minLength: 1, maxLength: 4 }),
        async (debates) => {
          const log = debates.map(([all, gold], i) => [
            `Sum ${i}?`,
            [all.map((texts) => chat("?", ...texts)), gold],
          ]);
          const found = debatesOf(await readDebates([du(Object.fromEntries(log))]));
          expect(found.map(({ question }) => question.gold)).toEqual(debates.map(([, gold]) => String(gold)));
          debates.forEach(([all], i) => {
            const expected = [0, 1, 2, 3].flatMap((round) =>
              all.flatMap((texts, debater) => (round in texts ? [[round, debater, texts[round]]] : [])),
            );
            expect(replies(found[i])).toEqual(expected);
          });
        },
      ),
      { seed: 5 },
    );
  });

  test("reads its variants", async () => {
    const prompt =
      "Can you answer the following question as accurately as possible? Pick one:: A) 1, 2, B) why?, C) x, D) y Explain your answer, putting the answer in the form (X) at the end of your response.";
    const system = { role: "system", content: "Debate." };
    const first = [
      system,
      ...chat(prompt, { role: "assistant", content: "<think>Hm.</think>(B)" }, "<think>So"),
    ];
    const second = chat(prompt, { choices: [{ message: { content: [{ type: "text", text: "(C)" }] } }] });
    const [debate, short] = debatesOf(
      await readDebates([du({ [prompt]: [[first, second], "B", 3, "extra"], "Who?": [second] })]),
    );
    expect(debate?.question).toMatchObject({
      text: "Pick one:",
      choices: ["1, 2", "why?", "x", "y"],
      gold: "B",
    });
    expect(replies(debate)).toEqual([
      [0, 0, "(B)"],
      [0, 1, "(C)"],
      [1, 0, ""],
    ]);
    expect(debate?.turns[0]?.call).toMatchObject({
      thinking: "Hm.",
      tokensEstimated: true,
      prompt: [system, { content: prompt }],
    });
    const last = debate?.turns[2]?.call;
    expect(last).toMatchObject({ finish: "length", prompt: [{ content: "Others said…" }] });
    expect(last?.inputTokens).toBeGreaterThan(prompt.length / 4);
    expect([debate?.censored, short?.censored, short?.question.gold]).toEqual([false, true, null]);
  });

  test.each([
    ["Q: 1+1?\nA: 2\n\nQ: ", "\nA:", "Q: 1+1?\nA: 2\n\nQ: "],
    ["Example. 1+1? The answer is 2.\n\n", "", "Example. 1+1? The answer is 2.\n\n"],
    ["Read this passage.\nIt rained.\n", "", null],
  ])("takes %j as few-shot text only where it holds answers", async (opening, closing, preamble) => {
    const prompts = ["What is 2+2?", "What is 2+3?"].map((text) => opening + text + closing);
    const [run] = await readDebates([
      du(Object.fromEntries(prompts.map((text) => [text, [[chat(text, "4")], 4]]))),
    ]);
    expect(run?.preamble).toBe(preamble);
    expect(run?.transcripts[0]?.question.text).toBe(`${preamble ? "" : opening}What is 2+2?`);
    expect(run?.transcripts[0]?.turns[0]?.call.prompt).toEqual([
      { role: "user", content: `${preamble ? PREAMBLE_MARK : opening}What is 2+2?${closing}` },
    ]);
  });

  test("files that share a name are separate runs, unless they are named as one", async () => {
    const log = (text: string) => ({ "Sum?": [[chat("Sum?", text)], 4] });
    const paths = [du(log("4")), du(log("5")), du(log("4"))];
    expect((await readDebates(paths)).map((run) => run.transcripts.length)).toEqual([1, 1]);
    expect(await readDebates(paths, { name: "ours" })).toMatchObject([
      { name: "ours", transcripts: { length: 2 } },
    ]);
    const [before] = await readDebates([du(log("4"))]);
    const [grown] = await readDebates([du({ ...log("4"), "More?": [[chat("More?", "1")], 1] })]);
    expect(grown?.name).toBe(before?.name);
  });

  test("a bad debate is named, and so is a file of another kind", async () => {
    const path = save(
      "log.json",
      JSON.stringify({ "Fine?": [[chat("?", "1")], 1], "Bad?": [[chat("?", 7)], 1] }, null, 1),
    );
    await expect(readDebates([path])).rejects.toThrow(
      /log\.json, line \d+: in the debate on "Bad\?".*holds no text/,
    );
    await expect(readDebates([du({ a: 1 })])).rejects.toThrow(/holds no debates/);
  });
});

test("a DyLAN file of one short debate still has its preamble, run and horizon", async () => {
  const preamble = "Problem: 1+1?\nAnswer: 2\n\nPlease solve the problem below.\nProblem: ";
  const prompt = `${preamble}Double $(1, 2)$.\nAnswer:`;
  const gold = "\\begin{pmatrix}2\\\\frac{8}{2}\\-1\\end{pmatrix}";
  expect(await readDebates([du({ [prompt]: [[chat(prompt, "4")], gold, 1, "Algebra"] })])).toMatchObject([
    {
      name: "DyLAN",
      preamble,
      transcripts: [
        {
          censored: true,
          question: {
            text: "Double $(1, 2)$.",
            subject: "Algebra",
            gold: "\\begin{pmatrix}2\\\\\\frac{8}{2}\\\\-1\\end{pmatrix}",
          },
        },
      ],
    },
  ]);
});

describe("debate-or-vote", () => {
  const history = (...answers: unknown[]) =>
    save(
      "history.jsonl",
      jsonLines(
        answers.map((answer, i) => ({
          0: {
            responses: {
              csqa_2__m__None__Agent1: `Reply ${i}\n\nUncertainty score (Average Negative Log Likelihood) for this response: 0.25`,
            },
            answer,
            token_stats: [{ input_tokens: 90, output_tokens: 5 }],
          },
        })),
      ),
    );
  const given = async (...rows: unknown[]): Promise<ReadDebatesOptions> => ({
    questions: await readQuestions(save("q.jsonl", jsonLines(rows))),
  });
  const [fish, bird] = ["A", "B"].map((answer) => ({
    question: `Which is ${answer}?`,
    choices: ["cod", "owl"],
    answer,
  }));

  test("moves the logger's line out of the reply", async () => {
    const [debate] = debatesOf(await readDebates([history("(A)")]));
    expect(debate?.question).toMatchObject({ text: null, kind: "choice", gold: "A", benchmark: "csqa" });
    expect(debate?.turns[0]?.call).toEqual({
      text: "Reply 0",
      uncertainty: 0.25,
      inputTokens: 90,
      outputTokens: 5,
      finish: "stop",
    });
  });

  test("joins questions into the same run, with the same turns", async () => {
    const path = history("(A)", "(B)");
    const [bare] = await readDebates([path]);
    const [joined] = await readDebates([path], await given(fish, bird));
    expect(joined?.name).toBe(bare?.name);
    expect(joined?.transcripts.map(({ turns }) => turns)).toEqual(
      bare?.transcripts.map(({ turns }) => turns),
    );
    expect(joined?.transcripts[1]?.question).toMatchObject({
      id: questionId("Which is B?", ["cod", "owl"]),
      gold: "B",
    });
  });

  test("takes the exact gold that the logger rounded", async () => {
    const runs = await readDebates([history(371.8)], await given({ question: "Sum?", answer: 371.75 }));
    expect(debatesOf(runs)[0]?.question.gold).toBe("371.75");
  });

  test("without them, takes the commonest answer that rounds to the logged gold", async () => {
    const gold = async (...answers: string[]) => {
      const responses = Object.fromEntries(answers.map((answer, i) => [`Agent${i}`, `\\boxed{${answer}}`]));
      const runs = await readDebates([
        save("history.jsonl", jsonLines([{ 0: { responses, answer: 371.8 } }])),
      ]);
      return debatesOf(runs)[0]?.question.gold;
    };
    expect(await gold("371.8", "371.75", "371.75", "9", "9", "9")).toBe("371.75");
    expect(await gold("371.7", "9")).toBe("371.8");
  });

  test("refuses questions that do not match", async () => {
    const path = history("(A)", "(B)");
    await expect(readDebates([path], await given(bird, fish))).rejects.toThrow(
      /line 1: question 1 .* has gold "B"/,
    );
    await expect(readDebates([path], await given(fish))).rejects.toThrow(/2 debates, but .* only 1/);
    const unlabelled = await given(...["One?", "Two?", "Three?"].map((question) => ({ question })));
    await expect(readDebates([path], unlabelled)).rejects.toThrow(/cannot be checked/);
  });
});

describe("Moot's JSON Lines", () => {
  test("reads the example", async () => {
    const [run] = await readDebates([join(FIXTURES, "debates.jsonl")]);
    expect(run).toMatchObject({ name: "example", format: "moot", preamble: null });
    expect(run?.transcripts.map(({ question, turns }) => [question.gold, turns.length])).toEqual([
      ["51", 4],
      ["B", 2],
    ]);
    expect(run?.transcripts[1]?.turns.map(({ call }) => call.tokensEstimated)).toEqual([true, undefined]);
  });

  test("lists its bad lines", async () => {
    const lines = [
      { question: "One?", rounds: [] },
      { question: "Two?", rounds: [["1"], [null]] },
      { question: "Three?", choices: ["x", "y"], gold: "C", rounds: [["1"]] },
      { question: null, kind: "choice", gold: "cod", rounds: [["1"]] },
    ];
    await expect(readDebates([save("own.jsonl", jsonLines(lines))])).rejects.toThrow(
      /line 1: "rounds".*\n.*line 2: .*no replies.*\n.*line 3: gold "C".*\n.*line 4: gold "cod"/,
    );
  });

  test("writing and reading lose nothing", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom("<think>a</think>b", " Pick: (A) x (B) y\r\n", "#### 1"),
    );
    const model = fc.record({ name: text, sha256: text, source: fc.option(text) }, { noNullPrototype: true });
    const unit = fc.double({ min: 0, max: 1, noNaN: true });
    const call = fc.record(
      {
        text,
        finish: fc.constantFrom("stop", "length", "overflow", "error"),
        inputTokens: fc.nat(),
        outputTokens: fc.nat(),
        thinking: text,
        error: text,
        tokensEstimated: fc.boolean(),
        prompt: fc.oneof(text, fc.array(fc.record({ role: fc.constant("user"), content: text }))),
        probability: unit,
        uncertainty: unit,
        model,
        adapter: model,
        sampler: fc.record({
          temperature: unit,
          topP: fc.constant(0.95),
          topK: fc.nat(),
          minP: unit,
          maxTokens: fc.constant(9),
        }),
        seed: fc.integer(),
        runtime: fc.record({
          backend: text,
          gpuLayers: fc.nat(),
          totalLayers: fc.nat(),
          contextSize: fc.nat(),
          slots: fc.nat(),
        }),
      },
      { requiredKeys: ["text", "finish", "inputTokens", "outputTokens"] },
    );
    const round = fc.array(fc.option(call), { maxLength: 3 }).filter((calls) => calls.some(Boolean));
    const turns = fc
      .array(round, { minLength: 1, maxLength: 3 })
      .map((rounds) =>
        rounds.flatMap((calls, round) =>
          calls.flatMap((call, debater) => (call ? [{ round, debater, call }] : [])),
        ),
      );
    const answer = fc.oneof(
      fc.record({ kind: fc.constant("open"), choices: fc.constant(null), gold: fc.option(text) }),
      fc.record({
        kind: fc.constant("yesno"),
        choices: fc.constant(null),
        gold: fc.constantFrom("yes", "no"),
      }),
      fc.record({
        kind: fc.constant("choice"),
        choices: fc.option(fc.array(text, { minLength: 2 })),
        gold: fc.constantFrom("A", "B", null),
      }),
    );
    const question = fc
      .tuple(
        answer,
        fc.record({
          id: text,
          text: fc.option(text),
          benchmark: text,
          split: fc.option(text),
          subject: fc.option(text),
        }),
      )
      .map(([a, q]) => ({ ...a, ...q, id: q.text === null ? q.id : questionId(q.text, a.choices) }));
    const transcript = fc.record(
      { question, turns, censored: fc.boolean(), illustration: fc.boolean() },
      { requiredKeys: ["question", "turns", "censored"] },
    );
    const run = fc.record({
      name: text,
      format: text,
      preamble: fc.option(text),
      transcripts: fc.array(transcript, { minLength: 1, maxLength: 3 }),
    });
    await fc.assert(
      fc.asyncProperty(run, async (run) => {
        expect(await readDebates([exported([run])])).toEqual([run]);
      }),
      { seed: 11, numRuns: 200 },
    );
  });
});

describe("the public debates", () => {
  needSharedData();
  const files = (folder: string) =>
    readdirSync(join(SHARED, "debates", folder)).map((name) => join(SHARED, "debates", folder, name));
  const counts = (runs: ImportedRun[]) =>
    runs.map(({ transcripts }) => [transcripts.length, transcripts.flatMap(({ turns }) => turns).length]);
  const idsIn = async (path: string) =>
    new Set((await readQuestions(join(SHARED, "benchmarks", path))).map(({ id }) => id));

  test("DyLAN's files are one run, in any grouping", async () => {
    const progress: number[] = [];
    const runs = await readDebates(
      files("dylan-math"),
      {},
      { onProgress: ({ done }) => progress.push(done) },
    );
    expect(counts(runs)).toEqual([[3943, 21400]]);
    expect(progress).toHaveLength(42);
    expect(debatesOf(runs).filter(({ censored }) => !censored)).toHaveLength(882);
    const math500 = await idsIn("math500");
    expect(debatesOf(runs).filter(({ question }) => math500.has(question.id))).toHaveLength(391);
    const [first = ""] = files("dylan-math");
    expect(await readDebates([first, first])).toEqual([
      { ...runs[0], transcripts: debatesOf(runs).slice(0, 100) },
    ]);
  });

  test("the Du files are four runs on the benchmarks' own questions", async () => {
    const runs = await readDebates(files("du-format"));
    expect(counts(runs)).toEqual([
      [20, 180],
      [20, 180],
      [20, 180],
      [20, 300],
    ]);
    const known = new Set([...(await idsIn("gsm8k")), ...(await idsIn("mmlu/test"))]);
    expect(debatesOf(runs).filter(({ question }) => !known.has(question.id))).toEqual([]);
    expect(await readDebates([exported(runs)])).toEqual(runs.map(({ namedByFile: _, ...run }) => run));
  });

  test("the debate-or-vote histories are three runs", async () => {
    const runs = await readDebates(files("debate-or-vote"));
    expect(counts(runs)).toEqual([
      [10, 120],
      [10, 120],
      [10, 120],
    ]);
    const calls = debatesOf(runs).flatMap(({ turns }) => turns.map(({ call }) => call));
    expect(calls.filter(({ uncertainty }) => uncertainty === undefined)).toEqual([]);
    expect(await readDebates([exported(runs)])).toEqual(runs.map(({ namedByFile: _, ...run }) => run));
  });
});

test("lines whose run is absent or null are one run, with one horizon", async () => {
  const lines = [
    { question: "Long?", rounds: [["1"], ["1"]] },
    { question: "Short?", run: null, rounds: [["1"]] },
  ];
  const runs = await readDebates([save("log.jsonl", jsonLines(lines))]);
  expect(runs).toMatchObject([{ transcripts: [{ censored: false }, { censored: true }] }]);
});
