import OpenAI, { APIError } from "openai";
import type { ChatCompletionChunk } from "openai/resources";
import type { CallControl } from "../../debate/backend";
import type { Call, Finish } from "../../debate/call";
import { messageOf, UserError } from "../../debate/UserError";
import { splitThinking } from "../../grading/splitThinking";
import { ThinkingSplitter } from "../thinking";
import type { Candidate } from "./branchProbability";
import type { EndpointSetup } from "./Endpoint";

/** A failure that may pass: a dead or silent server, a rate limit, a broken stream. */
export class Outage extends UserError {
  constructor(
    message: string,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }
}

/** HTTP 500: the server is at fault, or something in this request brings it down. */
export class Crash extends Outage {}

/** The server understood a request and turned it down. */
export class Refusal extends UserError {}

export interface Completion extends Pick<Call, "text" | "thinking" | "finish"> {
  usage?: { prompt_tokens: number; completion_tokens: number };
  /** The likeliest first tokens, if they were asked for and given. */
  candidates?: Candidate[];
  fingerprint?: string;
}

/** Any other reason, such as vLLM's `abort`, means that the server gave up. */
const FINISHES: Record<string, Finish> = {
  stop: "stop",
  eos: "stop",
  length: "length",
  content_filter: "error",
};

type Delta = ChatCompletionChunk.Choice.Delta & { reasoning_content?: string; reasoning?: string };

/** Single requests to one endpoint. Only this class sees its key. */
export class Connection {
  readonly #client: OpenAI;
  readonly #key: string | undefined;

  constructor(readonly setup: EndpointSetup) {
    this.#key = keyOf(setup);
    const headers = {
      "content-type": "application/json",
      ...(this.#key && { authorization: `Bearer ${this.#key}` }),
    };
    this.#client = new OpenAI({
      baseURL: setup.url,
      apiKey: "unused",
      // Its own retries cannot be cancelled, and do not cover a stream that breaks.
      maxRetries: 0,
      logLevel: "off",
      // The client's headers are dropped: it fills them from OPENAI_* variables, whatever the host.
      fetch: (url, init) => fetch(url, { ...init, headers, redirect: "manual" }),
    });
  }

  /** `path` is relative to the endpoint's address. */
  get(path: string, signal?: AbortSignal): Promise<unknown> {
    return this.#request(signal, (signal) => this.#client.get(path, { signal }));
  }

  complete(body: object, { signal, onText }: CallControl = {}): Promise<Completion> {
    return this.#request(signal, async (signal, heard) => {
      const stream = await this.#client.chat.completions.create(
        {
          ...(body as OpenAI.ChatCompletionCreateParams),
          stream: true,
          stream_options: { include_usage: true },
        },
        { signal },
      );
      const inline = new ThinkingSplitter("", onText);
      const extras: Pick<Completion, "usage" | "candidates" | "fingerprint"> = {};
      let reasoning = "";
      let finish: Finish | undefined;
      for await (const { choices, usage, system_fingerprint } of stream) {
        heard();
        const [choice] = choices ?? [];
        const delta: Delta = choice?.delta ?? {};
        const thought = delta.reasoning_content || delta.reasoning;
        if (thought) {
          reasoning += thought;
          onText?.(thought, "thinking");
        }
        if (!inline.text) extras.candidates ??= choice?.logprobs?.content?.[0]?.top_logprobs;
        if (delta.content) inline.push(delta.content);
        if (choice?.finish_reason) finish = FINISHES[choice.finish_reason];
        if (usage) extras.usage = usage;
        extras.fingerprint ??= system_fingerprint;
      }
      // The client ends a cancelled stream as if it were whole.
      signal.throwIfAborted();
      if (!finish) throw new Outage(`${this.setup.name} broke off a reply.`);
      inline.end();
      const thinking = reasoning.trim() || inline.thinking;
      if (thinking) return { ...extras, finish, thinking, text: inline.text.trimStart() };
      // A template that opens the thinking itself leaves only the closing tag in the reply.
      const opened = /<\/?think>/.exec(inline.text)?.[0] === "</think>";
      return { ...extras, finish, ...(opened ? splitThinking(inline.text) : { text: inline.text }) };
    });
  }

  async #request<T>(
    outer: AbortSignal | undefined,
    send: (signal: AbortSignal, heard: () => void) => Promise<T>,
  ): Promise<T> {
    const { name, timeout } = this.setup;
    outer?.throwIfAborted();
    const request = new AbortController();
    const cancel = () => request.abort(outer?.reason);
    outer?.addEventListener("abort", cancel);
    const silence = setTimeout(
      () => request.abort(new Outage(`${name} was silent for ${timeout} s.`)),
      timeout * 1000,
    );
    try {
      return await send(request.signal, () => silence.refresh());
    } catch (error) {
      throw request.signal.aborted ? request.signal.reason : this.#explain(error);
    } finally {
      clearTimeout(silence);
      outer?.removeEventListener("abort", cancel);
    }
  }

  #explain(error: unknown): UserError {
    if (error instanceof UserError) return error;
    const { name, url, keyVariable } = this.setup;
    // A server may quote the key back.
    const quote = (text: string) =>
      (this.#key ? text.replaceAll(this.#key, "[key]") : text)
        .replace(/\s+/g, " ")
        .slice(0, 300)
        .replace(/\.?$/, ".");
    const failure = error instanceof APIError ? error : undefined;
    // An error in mid-stream has its status in its body.
    const status = failure?.status ?? Number(failure?.code);
    if (!status) {
      let cause = error;
      while (cause instanceof Error && cause.cause) cause = cause.cause;
      const reason = messageOf(cause) || String((cause as NodeJS.ErrnoException).code);
      return new Outage(`${name} gives no usable answer at ${url}: ${quote(reason)}`);
    }
    if (status === 401 || status === 403) {
      const remedy = keyVariable ? `Check the key in ${keyVariable}` : "Name the variable that holds its key";
      return new UserError(`${name} refused access (HTTP ${status}). ${remedy}.`);
    }
    if (status < 400)
      return new UserError(
        `${name} redirects elsewhere (HTTP ${status}), which Moot never follows. Give its final address.`,
      );
    const message = `${name} answered HTTP ${status}: ${quote(messageOf(error).replace(/^\d+ /, ""))}`;
    if (status >= 500 || [408, 409, 429].includes(status)) {
      const after = failure?.headers?.get("retry-after") ?? "";
      const wait = Number(after) * 1000 || Date.parse(after) - Date.now() || 0;
      return status === 500 ? new Crash(message, wait) : new Outage(message, wait);
    }
    return status === 404 ? new UserError(`${message} Check its address, ${url}.`) : new Refusal(message);
  }
}

function keyOf({ name, keyVariable }: EndpointSetup): string | undefined {
  if (keyVariable === undefined) return undefined;
  const key = process.env[keyVariable]?.trim();
  // The variable goes unnamed, in case a key was typed in its place.
  if (!key)
    throw new UserError(
      `The environment variable for the key of ${name} is not set. Set it, then start Moot again.`,
    );
  // fetch would refuse it with an error that quotes it.
  if (/[^ -~]/.test(key)) throw new UserError(`${keyVariable} holds characters that no key has.`);
  return key;
}
