import { type Command, Option } from "commander";
import { formatBytes } from "../../analysis/figureText";
import type { Input } from "../../api/contract";
import { UserError } from "../../debate/UserError";
import { columns } from "../columns";
import { number } from "../options";
import { plain } from "../plain";
import { type Client, withEngine } from "../withEngine";

const FIT = { gpu: "on the GPU", partial: "partly on the GPU", cpu: "on the CPU", no: "no", remote: "" };

async function refOf(client: Client, name: string): Promise<string> {
  const models = await client.call("models.list", {});
  const named = models.filter((model) => model.name === name);
  const [model, other] = models.some(({ ref }) => ref === name) ? [{ ref: name }] : named;
  if (!model) throw new UserError(`No model or endpoint is called ${name}. \`moot models\` lists them.`);
  if (other)
    throw new UserError(`${name} may mean ${named.map(({ ref }) => ref).join(" or ")}. Give one of those.`);
  return model.ref;
}

async function listModels(client: Client): Promise<string> {
  const all = await client.call("models.list", {});
  const models = all
    .filter(({ endpoint }) => !endpoint)
    .map(({ name, sizeBytes, state, fit }) => [name, formatBytes(sizeBytes), state, FIT[fit]]);
  const endpoints = all.flatMap(({ endpoint: it }) =>
    it ? [[it.ref, it.model, it.url, it.server, it.keyVariable ?? "none", it.logprobs ? "yes" : "no"]] : [],
  );
  const tables = [[["model", "size", "state", "fits"], ...models]];
  if (endpoints.length > 0)
    tables.push([["endpoint", "model", "address", "server", "key", "P(STOP)"], ...endpoints]);
  return tables.map(columns).join("\n\n");
}

export function modelsCommand(program: Command): void {
  const models = program
    .command("models")
    .description("list the models and endpoints, or download the models named")
    .argument("[model...]")
    .action((names: string[]) =>
      withEngine(null, async (client) => {
        for (const name of names) {
          console.log(await client.finish(client.call("models.download", { ref: await client.model(name) })));
        }
        if (names.length === 0) console.log(await listModels(client));
      }),
    );

  models
    .command("add")
    .description("set up an OpenAI-compatible server as the model endpoint:NAME")
    .argument("<name>")
    .argument("<url>", "such as http://localhost:8000/v1")
    .option("--model <id>", "the server's name for it (default: the only one that it lists)")
    .option("--key-variable <name>", "the environment variable that holds its key (default: no key is sent)")
    .addOption(
      new Option("--server <kind>", "(default: what it says it is)").choices([
        "vllm",
        "sglang",
        "llama-server",
        "ollama",
        "other",
      ]),
    )
    .option("--concurrency <n>", "the most calls at once (default: 16)", number)
    .option("--timeout <seconds>", "the silence after which a call is tried again (default: 300)", number)
    .option("--patience <seconds>", "how long to go on trying before a job pauses (default: 120)", number)
    .option("--replace", "replace the endpoint of that name, as when its server has moved")
    .action((name: string, url: string, options: Omit<Input<"models.addEndpoint">, "name" | "url">) =>
      withEngine(null, async (client) => {
        console.log(await client.finish(client.call("models.addEndpoint", { ...options, name, url })));
      }),
    );

  models
    .command("check")
    .description("see that an endpoint answers, with the model that it was added for")
    .argument("<name>")
    .action((name: string) =>
      withEngine(null, async (client) => {
        console.log(plain(await client.call("models.checkEndpoint", { ref: await refOf(client, name) })));
      }),
    );

  models
    .command("remove")
    .description("delete a downloaded model, or forget an endpoint or a file that was added")
    .argument("<name>")
    .action((name: string) =>
      withEngine(null, async (client) => {
        await client.call("models.remove", { ref: await refOf(client, name) });
        console.log(`Removed ${plain(name)}.`);
      }),
    );
}
