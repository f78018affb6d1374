import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { Input } from "../../api/contract";
import { UserError } from "../../debate/UserError";
import type { QuestionMapping } from "../../formats/questions/questionMapping";
import { list, number } from "../options";
import { json } from "../plain";
import { type Client, withEngine } from "../withEngine";

type Source = Input<"questions.add">["sources"][number];

/** A path wins over a benchmark of the same name; a name with a dot or a slash is never a benchmark. */
export const sourceOf = (client: Client, name: string, mapping: QuestionMapping = {}): Source =>
  existsSync(name) || /[./\\]/.test(name) ? { file: client.file(name), mapping } : { benchmark: name };

interface Options extends QuestionMapping {
  sample?: number;
  seed?: number;
  json?: boolean;
  remove?: boolean;
  gold: boolean;
}

export function questionsCommand(program: Command): void {
  program
    .command("questions")
    .description("add questions from files, or from a benchmark (gsm8k, gsm8k:train, mmlu:test:philosophy)")
    .argument("<study>")
    .argument("<source...>")
    .option("--sample <n>", "draw this many from each benchmark", number)
    .option("--seed <s>", "the seed of the draw (default: 0)", number)
    .option("--json", "print the questions that were read")
    .addOption(
      new Option(
        "--remove",
        "take back the question sets named, but for the questions that have debates",
      ).conflicts(["sample", "json"]),
    )
    .optionsGroup("Reading a file (detected by default):")
    .option("--question-column <name>", "by name, or by number from 1")
    .option("--gold-column <name>", "by name, or by number from 1")
    .option("--no-gold", "the file has no gold answers")
    .option("--choice-columns <names>", "one that holds a list, or one for each option", list)
    .addOption(
      new Option("--gold-as <form>", "how gold names an option").choices([
        "letter",
        "index0",
        "index1",
        "text",
      ]),
    )
    .addOption(new Option("--decimal-mark <mark>", "what 3,5 means").choices(["comma", "point"]))
    .option("--header", "the first row names the columns")
    .option("--no-header", "the first row is a question")
    .option("--benchmark <name>", "the name to group these questions under")
    .action(
      (path: string, names: string[], { sample, seed, json: asJson, remove, gold, ...mapping }: Options) =>
        withEngine({ path, create: !remove }, async (client, fresh) => {
          if (remove) return console.log(await client.call("questions.remove", { sets: names }));
          const [first] = path.toLowerCase().split(":");
          if (fresh && (await client.call("questions.benchmarks", {})).some(({ name }) => name === first))
            throw new UserError(
              `${path} is a benchmark. Name the study first: moot questions study.moot ${path} …`,
            );
          const sources = names.map((name) =>
            sourceOf(client, name, gold ? mapping : { ...mapping, goldColumn: null }),
          );
          const started = client.call("questions.add", { sources, sample, seed, list: asJson });
          const message = await client.finish(started);
          if (!asJson) return console.log(message);
          console.error(message);
          const { questions: read = [] } = await client.call("jobs.wait", await started);
          console.log(
            json(
              read.map(({ text, choices, gold }) => ({
                question: text,
                choices: choices ?? undefined,
                gold,
              })),
              2,
            ),
          );
        }),
    );
}
