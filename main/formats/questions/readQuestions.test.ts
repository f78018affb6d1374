import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { parquetWriteBuffer } from "hyparquet-writer";
import { describe, expect, test } from "vitest";
import { questionId } from "../../debate/question";
import { choiceLetter } from "../../grading/answerFormat";
import { FIXTURES, jsonLines, scratch } from "../scratch.fixture";
import { previewQuestions } from "./previewQuestions";
import type { QuestionMapping } from "./questionMapping";
import { readQuestions } from "./readQuestions";

const save = scratch();
const brief = async (path: string, options?: QuestionMapping) =>
  (await readQuestions(path, options)).map(({ text, choices, gold }) => [text, choices, gold]);
const csv = (text: string, options?: QuestionMapping) => brief(save("own.csv", text), options);
const rows = (list: unknown[], options?: QuestionMapping) =>
  brief(save("own.jsonl", jsonLines(list)), options);
const golds = async (found: Promise<unknown[][]>) => (await found).map((row) => row[2]);
const parquet = (options: Parameters<typeof parquetWriteBuffer>[0]) =>
  new Uint8Array(parquetWriteBuffer(options));
const quoted = (cells: string[], delimiter: string) =>
  cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter);

test("reads the examples", async () => {
  const [first] = await readQuestions(join(FIXTURES, "quiz.csv"));
  const [text, choices] = [
    "Which planet is nearest the Sun?",
    ["Venus", "Mercury", "Mars", "Earth"],
  ] as const;
  expect(first).toEqual({
    id: questionId(text, choices),
    text,
    choices,
    gold: "B",
    kind: "choice",
    benchmark: "quiz",
    split: null,
    subject: "astronomy",
  });
  expect(await golds(brief(join(FIXTURES, "sums.jsonl")))).toEqual([
    "51",
    "3.5",
    "7",
    "no",
    "18446744073709551616",
  ]);
});

test("a question survives every format, with one id", async () => {
  const text = fc
    .array(fc.constantFrom(..."xyZ7é猫😀 ,;\t\n\"'\\$|="), { maxLength: 12 })
    .map((characters) => `w${characters.join("")}w`);
  const row = fc.record({
    question: text,
    choices: fc.array(text, { minLength: 3, maxLength: 3 }),
    answer: fc.nat(2).map(choiceLetter),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row, { minLength: 1, maxLength: 6 }), async (list) => {
      const cells = list.map(({ question, choices, answer }) => [question, ...choices, answer]);
      const table = (delimiter: string, all: string[][]) =>
        all.map((line) => quoted(line, delimiter)).join("\r\n");
      const headed = [["Question", "A", "B", "C", "Answer"], ...cells];
      const listed = list.map(({ question, choices, answer }) => [question, JSON.stringify(choices), answer]);
      const columnData = (["question", "choices", "answer"] as const).map((name) => ({
        name,
        data: list.map((item) => item[name]),
      }));
      const files = [
        save("q.jsonl", jsonLines(list)),
        save("q.json.gz", gzipSync(JSON.stringify(list, null, 2))),
        save("q.csv", table(",", headed)),
        save("q.csv", table(";", headed)),
        save("q.csv", table(",", cells)),
        save("q.tsv", table("\t", [["problem", "options", "gold"], ...listed])),
        save("q.parquet", parquet({ columnData })),
      ];
      for (const file of files) {
        expect(
          (await readQuestions(file)).map(({ id, text, choices, gold }) => [id, text, choices, gold]),
        ).toEqual(
          list.map(({ question, choices, answer }) => [
            questionId(question, choices),
            question,
            choices,
            answer,
          ]),
        );
      }
    }),
    { seed: 3, numRuns: 80 },
  );
});

describe("a table as people save it", () => {
  const clean = readFileSync(join(FIXTURES, "quiz.csv"), "utf8");
  test.each([
    ["a byte-order mark and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n")}`],
    ["empty rows", `\n${clean.replaceAll("\n", "\n,,,,,,\n\n")}`],
    ["a title", `Questions\nExported on Monday, by us\n\n${clean}`],
    ["a padded title", `Questions,,,,,,\n${clean}`],
    ["Excel's hint", `sep=,\n${clean}`],
    ["a repeated header", clean + clean.split("\n")[0]],
  ])("with %s", async (_, text) => {
    expect(await csv(text)).toEqual(await csv(clean));
  });

  test("keeps stray quotes, leading zeros and trailing zeros", async () => {
    expect(await csv('question,answer\nHow long is a 5" nail?,007\n"Hi" means what?,1.10')).toEqual([
      ['How long is a 5" nail?', null, "007"],
      ['"Hi" means what?', null, "1.10"],
    ]);
  });

  test("lists bad rows by the line on which they start", async () => {
    await expect(
      csv('question,answer\r\n"Two\r\nlines",1\r\n,2\r\nOne, two,3\r\nFine,4\r\nTotal,10'),
    ).rejects.toThrow(
      /own\.csv, line 4: the question is empty\.\n.*line 5: this row has 3 cells where the header has 2.*\n.*line 7: .*total/,
    );
  });

  test("an unclosed quote does not swallow the next row", async () => {
    await expect(csv('question,answer\n"One,1\n"Two",2\n')).rejects.toThrow(/line 2: a quote opens/);
    await expect(csv('Title\n\nquestion,answer\n\n \n"One,1\n\n"Two",2\n')).rejects.toThrow(
      /line 6: a quote opens/,
    );
    await expect(csv('question,answer\nOne,1\n\n"Two,2\n\nThree,3')).rejects.toThrow(/line 4: a quote opens/);
    await expect(csv('\nquestion,answer\n\n"One\n\nmore",1\n\n,2')).rejects.toThrow(
      /line 8: the question is empty/,
    );
  });

  test("a cell that happens to be a column's name is not taken for the header", async () => {
    const text = "Frage,Antwort\nEins?,1\nZwei?,text\nDrei?,3";
    await expect(csv(text)).rejects.toThrow(/"Frage", "Antwort".*--question-column.*--no-header/);
    expect(await golds(csv(text, { questionColumn: "frage", goldColumn: "2" }))).toEqual(["1", "text", "3"]);
    expect(await golds(csv("One?,1\nTwo?,2", { header: false }))).toEqual(["1", "2"]);
  });

  test("asks about a decimal comma", async () => {
    const text = "question;answer\nHalf of 7?;3,5\nBig?;1.200,25";
    await expect(csv(text)).rejects.toThrow(/line 2: gold "3,5".*--decimal-mark/);
    expect(await golds(csv(text, { decimalMark: "comma" }))).toEqual(["3.5", "1200.25"]);
    expect(await golds(csv(text, { decimalMark: "point" }))).toEqual(["3,5", "1.200,25"]);
  });

  test("asks which of two gold columns is meant", async () => {
    await expect(csv("question,answer,answer\nOne?,1,2")).rejects.toThrow(/--gold-column/);
    expect(await golds(csv("question,answer,gold\nOne?,1,2"))).toEqual(["2"]);
  });
});

describe("gold", () => {
  const among = (choices: string[], answers: unknown[], options?: QuestionMapping) =>
    golds(
      rows(
        answers.map((answer, i) => ({ question: `Question ${i}?`, choices, answer })),
        options,
      ),
    );
  const colours = ["red", "green", "blue"];

  test("takes the index base that the file proves", async () => {
    expect(await among(colours, [1, 0, 2])).toEqual(["B", "A", "C"]);
    expect(await among(colours, [1, 3, null])).toEqual(["A", "C", null]);
  });

  test("asks when the file proves none", async () => {
    await expect(among(colours, [1, 2])).rejects.toThrow(
      /line 1: gold "1" is ambiguous.*--gold-as index0 or --gold-as index1/,
    );
    expect(await among(colours, [1, 2], { goldAs: "index1" })).toEqual(["A", "B"]);
    await expect(among(["3", "2", "1"], [1, 3])).rejects.toThrow(/--gold-as index1 or --gold-as text/);
    await expect(among(["B", "A", "O"], ["A"])).rejects.toThrow(/--gold-as letter or --gold-as text/);
  });

  test("refuses a file that counts in two ways, or past the options", async () => {
    await expect(among(colours, [0, 0, 3])).rejects.toThrow(
      /line 3: gold "3" names no option as an index from 0/,
    );
    await expect(among(colours, ["A", "E"])).rejects.toThrow(/line 2: gold "E" names none of the 3 options/);
  });

  test("may be a letter or a text, row by row", async () => {
    expect(await among(colours, ["(b)", "Blue", "A) red"])).toEqual(["B", "C", "A"]);
    expect(await among(["10", "2", "30"], [2, 30])).toEqual(["B", "C"]);
  });

  test("comes from a worked solution only where there is no answer", async () => {
    const solution = "So $\\boxed{1}$, or rather $\\boxed{\\frac{1}{2}}$.";
    expect(await golds(rows([{ problem: "Half?", solution }]))).toEqual(["\\frac{1}{2}"]);
    expect(await golds(rows([{ problem: "Half?", solution, answer: "0.5" }]))).toEqual(["0.5"]);
  });
});

describe("options", () => {
  const expected = [["Which is a fish?", ["cod", "owl, perhaps"], "A"]];
  const question = "Which is a fish?";
  const labelled = [
    { label: "A", text: "cod" },
    { label: "B", text: "owl, perhaps" },
  ];
  test.each([
    [{ question, choices: { label: ["1", "2"], text: ["cod", "owl, perhaps"] }, answerKey: "1" }],
    [{ question: { stem: question, choices: labelled }, answerKey: "A" }],
    [{ question, options: { B: "owl, perhaps", A: "cod" }, answer: "cod" }],
    [{ question, options: ["A)cod", "B)owl, perhaps"], correct: "A" }],
    [{ question, choices: "['cod' 'owl, perhaps']", answer: "A" }],
    [{ question, choices: "cod | owl, perhaps", answer: "A" }],
    [
      {
        QUESTION: question,
        "Option 1": "cod",
        "Option 2": "owl, perhaps",
        "Option 3": "",
        "Correct answer": "A",
      },
    ],
    [{ question: `${question} (A) cod (B) owl, perhaps`, answer: "A" }],
    [{ input: `${question}\nOptions:\n(A) cod\n(B) owl, perhaps`, target: "(A)" }],
    [{ question: `${question}\na. cod\nb. owl, perhaps\nAnswer:`, answer: "a" }],
  ])("are read from %j", async (row) => {
    expect(await rows([row])).toEqual(expected);
  });

  test("may mention each other", async () => {
    const [found] = await rows([
      { question: "Which swim?\n(A) cod\n(B) eel\n(C) both (A) and (B)", answer: "C" },
    ]);
    expect(found?.[1]).toEqual(["cod", "eel", "both (A) and (B)"]);
  });

  test.each([
    ["Let f(x) = 2x. (a) Find f(1). (b) Find f(2). (c) Add them.", "2"],
    ["Let f(x) = 2x.\n(a) f(1)\n(b) f(2)", null],
    ["Let f(x) = 2x.\n(A) Find f(1).\n(B) Find f(2).", null],
    ["Points (A) and (B) lie on a line, and (C) does not. Which is leftmost?", "B"],
    ["Three towns: (A) is north, (B) is south, (C) is east. Which is coldest?", "A"],
    ["Given P(A) = 0.5 and P(B) = 0.2, find P(C) at most.", "1"],
    ["Go from A. Then visit B. Then visit C. Count the legs.", "2"],
  ])("are not found in %j", async (question, answer) => {
    expect(await rows([{ question, answer }])).toEqual([[question, null, answer]]);
  });
});

test.each([
  [
    {
      name: "sums",
      data: [
        { question: "One?", answer: 1 },
        { question: "Two?", answer: 2 },
      ],
    },
  ],
  [{ x: { question: "One?", answer: 1 }, y: { question: "Two?", answer: 2 } }],
  [{ question: { 0: "One?", 1: "Two?" }, answer: { 0: 1, 1: 2 } }],
  [
    [
      { question: "One?", answer: 1 },
      { Problem: "Two?", gold: 2 },
    ],
  ],
])("finds the rows of the JSON document %j", async (document) => {
  const path = save("own.json", `// ours\n${JSON.stringify(document, null, 1)}`);
  expect(await brief(path)).toEqual([
    ["One?", null, "1"],
    ["Two?", null, "2"],
  ]);
});

test("a question may be repeated, but not with another gold answer", async () => {
  const file = (gold: string) => save("own.csv", `question,answer\nCost?,12\nCost?,${gold}\n`);
  expect(await golds(brief(file("12.0")))).toHaveLength(2);
  await expect(brief(file("13"))).rejects.toThrow(/line 3: gold is "13", but "12"/);
});

describe("Parquet", () => {
  test("as Hugging Face lays out MMLU, whose metadata gives the index base", async () => {
    const element = {
      name: "element",
      type: "BYTE_ARRAY",
      converted_type: "UTF8",
      repetition_type: "OPTIONAL",
    } as const;
    const bytes = parquet({
      columnData: [
        { name: "question", data: ["Which is a bone?"] },
        { name: "choices", data: [["liver", "femur", "skin"]] },
        { name: "answer", data: [1n] },
      ],
      schema: [
        { name: "schema", num_children: 3 },
        { ...element, name: "question" },
        { name: "choices", converted_type: "LIST", repetition_type: "OPTIONAL", num_children: 1 },
        { name: "list", repetition_type: "REPEATED", num_children: 1 },
        element,
        { name: "answer", type: "INT64", repetition_type: "OPTIONAL" },
      ],
      kvMetadata: [{ key: "huggingface", value: '{"info":{"features":{"answer":{"_type":"ClassLabel"}}}}' }],
    });
    expect(await readQuestions(save("anatomy/test-00000-of-00001.parquet", bytes))).toMatchObject([
      {
        choices: ["liver", "femur", "skin"],
        gold: "B",
        benchmark: "mmlu",
        split: "test",
        subject: "anatomy",
      },
    ]);
  });

  test("keeps every digit of a decimal", async () => {
    const bytes = parquet({
      columnData: [
        { name: "question", data: ["One?", "Two?", "Three?"] },
        { name: "answer", data: [123456789012345678901234n, -5n, 14200n] },
      ],
      schema: [
        { name: "schema", num_children: 2 },
        { name: "question", type: "BYTE_ARRAY", converted_type: "UTF8", repetition_type: "REQUIRED" },
        {
          ...{ name: "answer", type: "FIXED_LEN_BYTE_ARRAY", type_length: 16, repetition_type: "REQUIRED" },
          ...{ converted_type: "DECIMAL", precision: 38, scale: 2 },
        },
      ],
    });
    expect(await golds(brief(save("own.parquet", bytes)))).toEqual([
      "1234567890123456789012.34",
      "-0.05",
      "142",
    ]);
  });

  test("keeps the digits of floats, and counts rows", async () => {
    const file = (question: string) =>
      save(
        "own.parquet",
        parquet({
          columnData: [
            { name: "question", data: ["One?", question] },
            { name: "answer", data: [0.1, 142], type: "FLOAT" },
          ],
        }),
      );
    expect(await golds(brief(file("Two?")))).toEqual(["0.1", "142"]);
    await expect(brief(file(""))).rejects.toThrow(/row 2: the question is empty/);
    await expect(brief(save("own.parquet", "PAR1 and no more"))).rejects.toThrow(/cannot read it as Parquet/);
  });
});

test("the preview shows problems, and its mapping reads the file", async () => {
  const path = save("own.csv", "Frage,A,B,Antwort\nEins?,ja,nein,1\n");
  expect(await previewQuestions(path)).toMatchObject({
    columns: ["Frage", "A", "B", "Antwort"],
    rows: [["Eins?", "ja", "nein", "1"]],
    questions: [],
    total: 1,
    problems: [expect.stringContaining("--question-column")],
  });
  const preview = await previewQuestions(path, {
    questionColumn: "Frage",
    goldColumn: "Antwort",
    goldAs: "index1",
  });
  expect(preview).toMatchObject({
    mapping: { choiceColumns: ["A", "B"], header: true },
    questions: [{ gold: "A" }],
    problems: [],
  });
  expect(await readQuestions(path, preview.mapping)).toEqual(preview.questions);
});

test("a folder that is named like a file is looked into", async () => {
  const part = save("test.json/part-0.json", '{"question": "Why?"}');
  expect(await readQuestions(join(part, "../.."))).toMatchObject([{ text: "Why?" }]);
});
