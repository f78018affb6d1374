import { z } from "zod";
import { UserError } from "../../debate/UserError";
import { type Connection, Refusal } from "./Connection";
import { DIALECTS } from "./dialects";
import type { Endpoint, Offer, ServerKind } from "./Endpoint";

const ModelList = z.object({
  data: z.array(
    z.object({
      id: z.string(),
      owned_by: z.string().nullish(),
      root: z.string().nullish(),
      max_model_len: z.number().nullish(),
      meta: z
        .object({ n_ctx: z.number(), n_ctx_train: z.number(), n_params: z.number(), size: z.number() })
        .partial()
        .nullish(),
    }),
  ),
});
const LoadedByOllama = z.object({
  models: z.array(z.object({ name: z.string(), digest: z.string(), context_length: z.number().optional() })),
});

/** A request that no working server objects to. */
export const PROBE = { messages: [{ role: "user", content: "Say hello." }], max_tokens: 1 };

const OWNERS: Record<string, ServerKind> = { llamacpp: "llama-server", vllm: "vllm", sglang: "sglang" };

/** Inspects it again, so that no other model's text is recorded under its name. */
export async function checkServer(
  endpoint: Endpoint,
  connection: Connection,
  signal?: AbortSignal,
): Promise<Offer> {
  const offer = await inspectServer(connection, signal);
  if (offer.weights === endpoint.weights) return offer;
  throw new UserError(
    `${endpoint.name} now serves other weights than when it was added. Serve the same again, or add it anew for a new run.`,
  );
}

/** Finds out what an endpoint serves, at the cost of a generated token or two. */
export async function inspectServer(connection: Connection, signal?: AbortSignal): Promise<Offer> {
  const { name, url, model: wanted, server: stated } = connection.setup;
  const listed = ModelList.safeParse(await connection.get("/models", signal)).data?.data;
  if (!listed) throw new UserError(`${url} is no OpenAI-compatible server: it gives no list of models.`);
  const card = listed.find(({ id }) =>
    wanted ? [wanted, `${wanted}:latest`].includes(id) : listed.length === 1,
  );
  if (!card) {
    const ids = listed.map(({ id }) => id);
    const problem = wanted ? `${name} does not serve ${wanted}` : `Say which model of ${name} to use`;
    throw new UserError(
      `${problem}. It lists: ${ids.slice(0, 20).join(", ") || "none"}${ids.length > 20 ? ", …" : "."}`,
    );
  }
  const { id: model, meta } = card;

  const probe = (fields = {}) => connection.complete({ model, ...PROBE, ...fields }, { signal });
  const server =
    stated ??
    OWNERS[card.owned_by ?? ""] ??
    ((await probe()).fingerprint === "fp_ollama" ? "ollama" : "other");
  const { candidates } = await probe({
    ...DIALECTS[server].noThinking,
    logprobs: true,
    top_logprobs: 20,
  }).catch((error) => (error instanceof Refusal ? probe() : Promise.reject(error)));

  const loaded =
    server === "ollama"
      ? LoadedByOllama.safeParse(await connection.get("/../api/ps", signal)).data?.models.find(
          (it) => it.name === model,
        )
      : undefined;
  const contextSize = loaded?.context_length ?? card.max_model_len ?? meta?.n_ctx ?? 0;
  return {
    model,
    server,
    weights: [card.root, meta?.n_params, meta?.size, loaded?.digest].filter(Boolean).join(" "),
    logprobs: Boolean(candidates?.length),
    contextSize,
    contextIsCut: contextSize > 0 && contextSize < (meta?.n_ctx_train ?? 0),
  };
}
