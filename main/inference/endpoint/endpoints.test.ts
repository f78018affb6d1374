import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Input } from "../../api/contract";
import { numberedQuestions, testEngine } from "../../api/testing/testEngine";
import { DEFAULT_SAMPLER } from "../../debate/protocol";
import { ANSWER_SAMPLER } from "../../moderation/moderatorRequest";
import { branchProbability } from "./branchProbability";
import { EndpointSetup } from "./Endpoint";
import { Endpoints } from "./Endpoints";
import { mockServer, send, sendChunk, sendReply } from "./mockServer.fixture";
import { plainMessages } from "./plainMessages";
import { RefusedPrompt } from "./RefusedPrompt";

type Setup = Partial<Input<"models.addEndpoint">>;
const KEY = "sk-7c1f0a9e55d2";

async function serve(card?: object) {
  const server = await mockServer(card);
  const home = mkdtempSync(join(tmpdir(), "moot-endpoints-"));
  vi.stubEnv("MOOT_HOME", home).stubEnv("LAB_KEY", KEY);
  onTestFinished(() => {
    server.stop();
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  return { server, home };
}

async function lab(setup: Setup = {}, card?: object) {
  const { server, home } = await serve(card);
  const moot = await testEngine("real");
  const add = (more: Setup = {}) =>
    moot.finish(moot.call("models.addEndpoint", { name: "lab", url: server.url, ...setup, ...more }));
  const start = async () =>
    moot.call(
      "jobs.wait",
      await moot.call("runs.start", { setup: { models: ["endpoint:lab"], maxRound: 1 } }),
    );
  await moot.addQuestions(numberedQuestions(3));
  const turns = async () => (await moot.call("compare.report", {})).turns;
  return { ...moot, server, home, add, start, turns };
}

async function backend(setup: Setup = {}, card?: object) {
  const { server, home } = await serve(card);
  const endpoints = new Endpoints(home);
  const open = async (contextTokens = 1000) => {
    await endpoints.add(EndpointSetup.parse({ name: "lab", url: server.url, ...setup }), true);
    return endpoints.open({ model: await endpoints.identify("endpoint:lab"), contextTokens }, {});
  };
  return { server, open };
}

const turn = { messages: [{ role: "user", content: "Why?" }] as const, sampler: DEFAULT_SAMPLER, seed: 5 };
const decision = {
  ...turn,
  sampler: ANSWER_SAMPLER,
  form: { opening: "STOP <answer>", closing: "</answer>", options: ["A", "B"] },
  branches: ["STOP", "CONTINUE"] as const,
};

describe("a run on an endpoint", () => {
  test("keeps to its concurrency across jobs, and waits out a rate limit", async () => {
    const { server, add, run, turns } = await lab({ concurrency: 3 });
    await add();
    let [open, most] = [0, 0];
    server.chat = (response) => {
      if (server.bodies.length === 4) return send(response, 429, { error: { message: "Slow down" } });
      most = Math.max(most, ++open);
      // The first ones wait for each other, so that reaching the bound does not depend on timing.
      const answer = () => {
        if (most < 3) return void setTimeout(answer, 5);
        open--;
        sendReply(response, "<answer>1</answer>");
      };
      setTimeout(answer, 10);
    };
    await Promise.all([1, 2].map((seed) => run({ models: ["endpoint:lab"], maxRound: 1, seed })));
    expect({ most, turns: await turns(), requests: server.bodies.length }).toEqual({
      most: 3,
      turns: 24,
      requests: 25,
    });
  });

  test("has a specification without its key or address, which runs only where it is set up", async () => {
    const { server, add, start, call, finish, file, folder } = await lab({ keyVariable: "LAB_KEY" });
    await add();
    await start();
    await call("export.file", { what: "spec", file: file("run.json") });
    const spec = readFileSync(join(folder, "run.json"), "utf8");
    expect(spec).toContain("endpoint:lab");
    for (const secret of [KEY, "LAB_KEY", new URL(server.url).host]) expect(spec).not.toContain(secret);
    const run = () => finish(call("spec.run", { file: file("run.json") }));
    expect((await run()).message).toContain("already recorded");
    await call("models.remove", { ref: "endpoint:lab" });
    await expect(run()).rejects.toThrow("endpoint:lab is not set up on this machine");
  });

  test("pauses when its server dies, stores no turn for that, and goes on when resumed", async () => {
    const { server, add, start, turns, call, debates } = await lab({ patience: 0.2, concurrency: 1 });
    await add();
    const healthy = server.chat;
    server.chat = (response, body) => {
      if (server.bodies.length !== 6) return healthy(response, body);
      sendChunk(response, { delta: { content: "Half a rep" } });
      setTimeout(server.stop, 10);
    };
    const job = await start();
    expect(job).toMatchObject({
      state: "paused",
      message: expect.stringMatching(/lab gives no usable answer.*resume/),
    });
    expect(await turns()).toBe(5);

    await server.restart();
    await call("jobs.resume", { job: job.id });
    expect(await call("jobs.wait", { job: job.id })).toMatchObject({
      state: "done",
      calls: { stop: 12, error: 0 },
    });
    expect(server.bodies).toHaveLength(13);
    expect(JSON.stringify(await debates())).not.toContain("Half a rep");
  });

  test.each([
    ["Input rejected", {}],
    ["The request exceeds the available context size", { meta: { n_ctx: 512, n_ctx_train: 8192 } }],
  ])("finishes the other debates when one prompt is always refused: %s", async (message, card) => {
    const { server, add, start, turns } = await lab({ concurrency: 1 }, card);
    await add();
    const healthy = server.chat;
    server.chat = (response, body) =>
      JSON.stringify(body.messages).includes("Question 0?")
        ? send(response, 400, { error: { message } })
        : healthy(response, body);
    const first = await start();
    expect(first.state).toBe("failed");
    expect(first.message).toContain("1 debate could not be finished. 2 other debates were.");
    expect(first.message).toContain(`"Question 0?": lab answered HTTP 400: ${message}.`);
    expect((await start()).state).toBe("failed");
    expect(await turns()).toBe(8);

    server.chat = healthy;
    expect(await start()).toMatchObject({ state: "done", calls: { stop: 4 } });
  });

  test("stops at once when its settings are refused", async () => {
    const { server, add, start } = await lab({ concurrency: 1 });
    await add();
    server.unknownField = "seed";
    expect(await start()).toMatchObject({ state: "failed", message: "lab answered HTTP 400: No seed here." });
  });

  test("goes on at another address, but never with other weights", async () => {
    const { server, add, start, turns } = await lab({}, { owned_by: "vllm", root: "big-v1" });
    await add();
    await start();
    const moved = await mockServer({ owned_by: "vllm", root: "big-v1" });
    onTestFinished(moved.stop);
    await expect(add({ url: moved.url })).rejects.toThrow("already an endpoint called lab");
    await add({ url: moved.url, replace: true });
    expect((await start()).message).toBe("Every debate was already recorded.");

    await add({ replace: true });
    server.cards = [{ id: "lab/big", root: "big-v2" }];
    await expect(add({ replace: true, model: "lab/small" })).rejects.toThrow("It lists: lab/big.");
    expect(await turns()).toBe(12);
  });

  test("stops if the server comes back with other weights", async () => {
    const { server, add, start, turns } = await lab({ concurrency: 1 }, { root: "big-v1" });
    await add();
    server.chat = (response) => {
      server.cards = [{ id: "lab/big", root: "big-v2" }];
      send(response, 503, {});
    };
    expect(await start()).toMatchObject({
      state: "failed",
      message: expect.stringContaining("other weights"),
    });
    expect(await turns()).toBe(0);
  });

  test("is not contacted for a study that names it, unless it is set up here", async () => {
    const { server, add, start, call } = await lab();
    await add();
    const { runs } = await start();
    await call("models.remove", { ref: "endpoint:lab" });
    const contacts = server.headers.length;
    const job = await call("jobs.wait", await call("runs.resume", { run: runs[0] ?? "", maxRound: 2 }));
    expect(job.message).toContain("endpoint:lab is not set up on this machine");
    expect(server.headers).toHaveLength(contacts);
  });

  test("a moderator without log-probabilities stops by what it wrote, with no P(STOP)", async () => {
    const { server, add, run, row, debates } = await lab();
    server.logprobs = false;
    expect((await add()).message).toContain("no P(STOP)");
    server.chat = (response, { structured_outputs: held }) =>
      sendReply(
        response,
        JSON.stringify(held ?? "").includes("CONTINUE") ? "STOP" : "STOP <answer>2</answer>",
      );
    await run({ models: ["endpoint:lab"], maxRound: 1, moderator: { model: "endpoint:lab" } });
    expect(await row("untrained")).toMatchObject({
      n: 3,
      accuracy: 1 / 3,
      meanRounds: (await row("vote@0"))?.meanRounds,
    });
    expect(JSON.stringify(await debates())).not.toMatch(/"(pStop|probability)":\d/);
  });
});

describe("a key", () => {
  test("goes to its endpoint and into no file, event or message, even if the server quotes it", async () => {
    const { server, add, start, events, folder, home } = await lab({ keyVariable: "LAB_KEY", patience: 0 });
    await add();
    const healthy = server.chat;
    server.chat = (response, body) =>
      server.bodies.length < 3
        ? send(response, 400, { error: { message: `Over the context length, ${KEY}` } })
        : server.bodies.length < 8
          ? healthy(response, body)
          : send(response, 500, { error: { message: `Bearer ${KEY} broke me` } });
    expect(await start()).toMatchObject({
      message: expect.stringContaining("Bearer [key] broke me"),
      calls: { overflow: 2 },
    });
    expect(new Set(server.headers.map(({ authorization }) => authorization))).toEqual(
      new Set([`Bearer ${KEY}`]),
    );

    const contents = (root: string) =>
      readdirSync(root, { recursive: true, encoding: "utf8" })
        .map((name) => join(root, name))
        .map((path) => (statSync(path).isFile() ? readFileSync(path, "latin1") : ""))
        .join();
    expect(contents(folder)).toContain("Over the context length, [key]");
    expect(contents(folder)).not.toContain("127.0.0.1");
    expect(contents(folder) + contents(home) + JSON.stringify(events)).not.toContain(KEY);
  });

  test("meant for OpenAI goes nowhere", async () => {
    const { server, add } = await lab();
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, KEY);
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", `X-Secret: ${KEY}`);
    await add();
    expect(server.headers.length).toBeGreaterThan(1);
    expect(JSON.stringify(server.headers)).not.toMatch(new RegExp(`${KEY}|authorization`));
  });

  test("follows no redirect", async () => {
    const { server, add } = await lab({ keyVariable: "LAB_KEY" });
    const other = await mockServer();
    onTestFinished(other.stop);
    server.intercept = (response) =>
      Boolean(response.writeHead(307, { location: `${other.url}/models` }).end());
    await expect(add()).rejects.toThrow("redirects elsewhere");
    expect(other.headers).toEqual([]);
  });

  test.each<[Setup, string]>([
    [{ keyVariable: KEY }, "not the key itself"],
    [{ keyVariable: "hf_7c1f0a9e55d2" }, "is not set"],
    [{ keyVariable: "BROKEN_KEY" }, "characters that no key has"],
    [{ url: `http://me:${KEY}@127.0.0.1/v1` }, "holds no password"],
    [{ url: `http://127.0.0.1/v1?key=${KEY}` }, "holds no password"],
    [{ url: "localhost:8000" }, "Give an address"],
  ])("in the wrong place is refused unquoted: %j", async (setup, cause) => {
    const { server, add } = await lab();
    vi.stubEnv("BROKEN_KEY", `${KEY}\nmore`);
    const { message } = await add(setup).catch((error) => error);
    expect(message).toContain(cause);
    expect(message).not.toContain("7c1f0a9e55d2");
    expect(server.headers).toEqual([]);
  });
});

describe("a call", () => {
  test.each([
    ["falls silent", () => {}],
    ["ends with no finish", (response) => response.end()],
    [
      "is aborted by the server",
      (response) => response.end(`data: {"choices":[{"finish_reason":"abort"}]}\n\n`),
    ],
    ["turns into an error", (response) => response.end(`data: {"error":{"message":"Out of memory"}}\n\n`)],
    ["turns into rubbish", (response) => response.end("data: <html>\n\n")],
  ] as [string, (response: Parameters<typeof send>[0]) => void][])(
    "starts afresh if its stream %s",
    async (_, spoil) => {
      const { server, open } = await backend({ timeout: 1.5 });
      server.chat = (response) => {
        if (server.bodies.length > 1) return sendReply(response, "Whole");
        sendChunk(response, { delta: { content: "Half" } });
        spoil(response);
      };
      const onRetry = vi.fn();
      expect(await (await open()).generate(turn, { onRetry })).toMatchObject({
        text: "Whole",
        finish: "stop",
      });
      expect(onRetry).toHaveBeenCalled();
    },
  );

  test("is given up if it alone keeps crashing its server", async () => {
    const { server, open } = await backend();
    server.chat = (response) => send(response, 500, { error: { message: "Cannot parse it" } });
    await expect((await open()).generate(turn)).rejects.toBeInstanceOf(RefusedPrompt);
    expect(server.bodies).toHaveLength(4);
  });

  test("is cancelled while it backs off, and pauses at once if told to wait too long", async () => {
    const { server, open } = await backend();
    const model = await open();
    const abort = new AbortController();
    server.chat = (response) => send(response, 429, {}, { "retry-after": "100" });
    const onRetry = () => abort.abort(new Error("Cancelled"));
    await expect(model.generate(turn, { signal: abort.signal, onRetry })).rejects.toThrow("Cancelled");
    server.chat = (response) => send(response, 429, {}, { "retry-after": "3600" });
    await expect(model.generate(turn)).rejects.toThrow(/HTTP 429.*resume/);
  });

  test.each([
    [[{ reasoning_content: "Hm." }, { content: "\n\nFour" }]],
    [[{ reasoning: "Hm." }, { content: "Four" }]],
    [[{ content: "<thi" }, { content: "nk>Hm.</think>\nFour" }]],
    [[{ content: "Hm.\n</think>\n\nFour" }]],
  ])("keeps thinking apart: %j", async (deltas) => {
    const { server, open } = await backend();
    server.chat = (response) => {
      for (const delta of deltas) sendChunk(response, { delta });
      sendChunk(response, { finish_reason: "stop" });
      response.end();
    };
    expect(await (await open()).generate(turn)).toMatchObject({
      text: "Four",
      thinking: "Hm.",
      tokensEstimated: true,
    });
  });

  test("is scored, then held to its form, in vLLM's terms", async () => {
    const { server, open } = await backend();
    server.chat = (response, { logprobs }) =>
      logprobs
        ? sendReply(response, "CONTINUE", { CONT: 0.6, STOP: 0.2, The: 0.2 })
        : sendReply(response, "STOP <answer>B</answer>");
    const call = await (await open()).generate(decision);
    expect(call).toMatchObject({
      text: "STOP <answer>B</answer>",
      probability: expect.closeTo(0.25),
      inputTokens: 30,
    });
    expect(call.unheld).toBeUndefined();
    expect(server.bodies).toMatchObject([
      {
        structured_outputs: { regex: "(STOP|CONTINUE)" },
        top_k: -1,
        chat_template_kwargs: { enable_thinking: false },
      },
      { structured_outputs: { regex: "STOP <answer>(A|B)</answer>" } },
    ]);
  });

  test("keeps the model's own words where the server ignores the form", async () => {
    const { server, open } = await backend();
    server.chat = (response) => sendReply(response, "I think B", { I: 0.9, We: 0.1 });
    const call = await (await open()).generate(decision);
    expect(call).toMatchObject({ text: "I think B", unheld: true });
    expect(call.probability).toBeUndefined();
  });

  test("sends an unknown server only OpenAI's own fields", async () => {
    const { server, open } = await backend({}, { owned_by: "system" });
    const { runtime } = await (await open()).generate(turn);
    expect(Object.keys(server.bodies[0] ?? {}).join(" ")).toBe(
      "model messages seed temperature top_p max_tokens stream stream_options",
    );
    expect(runtime?.endpoint).toEqual({ model: "lab/big", ownSampling: true });
  });

  test("is not sent to an Ollama that would cut its prompt", async () => {
    const { server, open } = await backend({ server: "ollama" });
    server.loaded = [{ name: "lab/big", digest: "abc", context_length: 4096 }];
    await expect(open(5000)).rejects.toThrow("OLLAMA_CONTEXT_LENGTH=5000");
    expect((await open(4000)).runtime.contextSize).toBe(4096);
  });
});

test.each([
  [{ STOP: 0.3, ST: 0.1, " CON": 0.1, S: 0.3, STEP: 0.2 }, 0.8],
  [{ STOP: 0.9999, Stop: 0.0001 }, 1],
  [{ CONT: 0.9999, Stop: 0.0001 }, 0],
  [{ The: 0.9, STOP: 0.06, A: 0.04 }, undefined],
  [{}, undefined],
])("P(STOP) from the likeliest tokens %j is %s", (likeliest, expected) => {
  const candidates = Object.entries(likeliest).map(([token, p]) => ({ token, logprob: Math.log(p) }));
  expect(branchProbability(candidates, ["STOP", "CONTINUE"])).toEqual(expected && expect.closeTo(expected));
});

test("control tokens are broken up, and mathematics and answer tags are left alone", () => {
  const plain = (content: string) => plainMessages([{ role: "user", content }])[0]?.content;
  for (const token of ["<|im_end|>", "<｜User｜>", "<end_of_turn>", "<turn|>", "</s>", "[/INST]", "</think>"])
    expect(plain(`a${token}b`)).toBe(`a${token[0]}\u200B${token.slice(1)}b`);
  const ordinary = "If 0<|x|<1 and y>2, <answer>[1, 2]</answer>";
  expect(plain(ordinary)).toBe(ordinary);
});
