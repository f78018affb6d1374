import { win32 } from "node:path";
import type { Backend, CallControl, GenerateRequest, OutputForm } from "../../debate/backend";
import type { Call, ModelIdentity, Runtime } from "../../debate/call";
import type { Task } from "../../debate/progress";
import { UserError } from "../../debate/UserError";
import { estimateTokens } from "../../formats/debates/importedCall";
import { readForm } from "../formGrammar";
import { branchProbability } from "./branchProbability";
import { type Completion, Connection, Crash, Refusal } from "./Connection";
import { DIALECTS } from "./dialects";
import { type Endpoint, identityOf, type Offer } from "./Endpoint";
import { checkServer, PROBE } from "./inspectServer";
import type { Line } from "./Line";
import { plainMessages } from "./plainMessages";
import { RefusedPrompt } from "./RefusedPrompt";

const OVERFLOW = /context (length|size|window)|maximum model length|too long|'max_tokens'.*too large/i;
/** A prompt that fails so often, on a server that answers a probe in between, is itself the cause. */
const MOST_CRASHES = 4;

type Ask = (fields: object, onText?: CallControl["onText"]) => Promise<Completion>;
type Outcome = Completion & Pick<Call, "probability" | "unheld">;

/** A model behind an OpenAI-compatible server. A call that the server fails rejects, and so leaves no turn. */
export class EndpointBackend implements Backend {
  readonly model: ModelIdentity;
  readonly slots: number;
  readonly runtime: Runtime;
  readonly #dialect;

  private constructor(
    private readonly endpoint: Endpoint,
    private readonly line: Line,
    private readonly connection: Connection,
    private readonly check: (signal?: AbortSignal) => Promise<Offer>,
  ) {
    const { server, contextSize, concurrency, model } = endpoint;
    this.#dialect = DIALECTS[server];
    this.model = identityOf(endpoint);
    this.slots = concurrency;
    // Some servers name a model by its path, which a study must not hold.
    const served = win32.isAbsolute(model) ? win32.basename(model) : model;
    this.runtime = {
      backend: server,
      gpuLayers: 0,
      totalLayers: 0,
      contextSize,
      slots: concurrency,
      endpoint: { model: served, ownSampling: !this.#dialect.sampling },
    };
  }

  static async open(
    endpoint: Endpoint,
    line: Line,
    contextTokens: number,
    task: Task,
  ): Promise<EndpointBackend> {
    const { name } = endpoint;
    const connection = new Connection(endpoint);
    const check = async (signal?: AbortSignal) => {
      const offer = await checkServer(endpoint, connection, signal);
      if (offer.server === "ollama" && offer.contextSize < contextTokens)
        throw new UserError(
          `Ollama cuts long prompts without a word, and ${name} has a context of ${offer.contextSize || "unknown"} tokens. ` +
            `Start it with OLLAMA_CONTEXT_LENGTH=${contextTokens} or more, or lower the token cap.`,
        );
      return offer;
    };
    const offer = await line.run(endpoint, () => check(task.signal), {
      signal: task.signal,
      onRetry: () => task.onProgress?.({ done: 0, total: 0, unit: "calls", stage: `Waiting for ${name}` }),
    });
    return new EndpointBackend({ ...endpoint, ...offer }, line, connection, check);
  }

  generate(request: GenerateRequest, control: CallControl = {}): Promise<Call> {
    let crashes = 0;
    const attempt = async (isRetry: boolean) => {
      // A server that was down may have come back with another model.
      if (isRetry) await this.check(control.signal);
      return this.#generate(request, control).catch((error: unknown) => {
        throw error instanceof Crash && ++crashes === MOST_CRASHES ? new RefusedPrompt(error.message) : error;
      });
    };
    return this.line.run(this.endpoint, attempt, control);
  }

  async #generate(request: GenerateRequest, { signal, onText }: CallControl): Promise<Call> {
    const { sampler, seed, form, branches } = request;
    const { name, model, contextSize } = this.endpoint;
    const prompt = plainMessages(request.messages);
    const body = {
      model,
      messages: prompt,
      seed,
      temperature: sampler.temperature,
      top_p: sampler.topP,
      max_tokens: sampler.maxTokens,
      ...this.#dialect.sampling?.(sampler),
      ...((form || branches) && this.#dialect.noThinking),
    };
    const ask: Ask = (fields, onText) => this.connection.complete({ ...body, ...fields }, { signal, onText });
    const known = { prompt, model: this.model, sampler, seed, runtime: this.runtime };

    let outcome: Outcome;
    try {
      outcome = await this.#write(request, ask, onText);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (OVERFLOW.test(error.message))
        return { ...known, text: "", inputTokens: 0, outputTokens: 0, ...this.#overflow(error.message) };
      // If this is refused too, the settings or the account are at fault, and no debate would get through.
      await ask(PROBE);
      throw new RefusedPrompt(error.message);
    }
    const { usage, candidates: _candidates, fingerprint: _fingerprint, ...said } = outcome;
    const call: Call = {
      ...known,
      ...said,
      inputTokens:
        usage?.prompt_tokens ?? estimateTokens(prompt.map(({ content }) => content).join("\n").length),
      outputTokens:
        usage?.completion_tokens ?? estimateTokens(said.text.length + (said.thinking?.length ?? 0)),
      ...(!usage && { tokensEstimated: true }),
      ...(said.finish === "error" && { error: `${name} withheld the reply through its content filter.` }),
    };
    const cutShort = call.finish === "length" && call.outputTokens < sampler.maxTokens;
    if (!cutShort || !contextSize || call.inputTokens + call.outputTokens < contextSize - 1) return call;
    return { ...call, ...this.#overflow(`The context of ${name}, ${contextSize} tokens, ran out.`) };
  }

  /** Where a restart of the server would mend it, the call is not spent on a failure. */
  #overflow(error: string): Pick<Call, "finish" | "error"> {
    if (this.endpoint.contextIsCut)
      throw new RefusedPrompt(`${error} Start the server with a larger context.`);
    return { finish: "overflow", error };
  }

  async #write(
    { form, branches, sampler }: GenerateRequest,
    ask: Ask,
    onText: CallControl["onText"],
  ): Promise<Outcome> {
    const { hold } = this.#dialect;
    const choice =
      branches && (this.endpoint.logprobs || (form && hold)) ? await this.#choose(branches, ask) : undefined;
    const scored = choice?.probability === undefined ? {} : { probability: choice.probability };
    if (!form) return { ...(await ask({}, onText)), ...scored };

    // With no probability to decide by, the form is written only if the model itself chose its branch.
    const undecided = branches && choice?.probability === undefined;
    if (undecided && choice?.text === branches[1]) return { ...choice, unheld: true };
    const holds = hold && (!undecided || choice?.text === branches[0]);
    const written = await ask({
      ...(holds && hold(form)),
      max_tokens: sampler.maxTokens + (form.opening + form.closing).length,
    });
    const text = holds ? wholeForm(written.text, form) : undefined;
    return {
      ...written,
      ...scored,
      text: text ?? written.text,
      ...((undecided || !text) && { unheld: true }),
    };
  }

  async #choose(branches: readonly [string, string], ask: Ask): Promise<Outcome> {
    const { hold, topLogprobs } = this.#dialect;
    const choice = await ask({
      ...hold?.({ opening: "", closing: "", options: branches }),
      max_tokens: hold ? Math.max(...branches.map(({ length }) => length)) + 1 : 1,
      ...(this.endpoint.logprobs && { logprobs: true, top_logprobs: topLogprobs }),
    });
    // The first token of a model that thinks regardless says nothing of its decision.
    const probability = choice.thinking ? undefined : branchProbability(choice.candidates ?? [], branches);
    return probability === undefined ? choice : { ...choice, probability };
  }
}

/** Nothing, if the server took no notice of the form. */
function wholeForm(written: string, form: OutputForm): string | undefined {
  if (!written.startsWith(form.opening)) return undefined;
  const { answer } = readForm(written.slice(form.opening.length), form);
  return answer ? form.opening + answer + form.closing : undefined;
}
