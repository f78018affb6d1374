import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Message } from "../../debate/call";

export type Body = Record<string, unknown> & { messages: Message[] };

export const send = (response: ServerResponse, status: number, body: unknown, headers = {}) =>
  void response
    .writeHead(status, { "content-type": "application/json", ...headers })
    .end(JSON.stringify(body));

export function sendChunk(response: ServerResponse, choice: object | null, rest: object = {}): void {
  if (!response.headersSent) response.writeHead(200, { "content-type": "text/event-stream" });
  response.write(`data: ${JSON.stringify({ choices: choice ? [choice] : [], ...rest })}\n\n`);
}

/** Streams a whole reply. `likeliest` gives the probabilities of its first token's candidates. */
export function sendReply(
  response: ServerResponse,
  content: string,
  likeliest?: Record<string, number>,
): void {
  const top = Object.entries(likeliest ?? {}).map(([token, p]) => ({ token, logprob: Math.log(p) }));
  sendChunk(response, { delta: { content }, logprobs: likeliest && { content: [{ top_logprobs: top }] } });
  sendChunk(response, { delta: {}, finish_reason: "stop" });
  sendChunk(response, null, { usage: { prompt_tokens: 30, completion_tokens: 7 } });
  response.end("data: [DONE]\n\n");
}

/** A scripted OpenAI-compatible server on loopback. Its fields can be changed while it runs. */
export async function mockServer(card: object = { owned_by: "vllm" }) {
  const server = createServer(async (request, response) => {
    mock.headers.push(request.headers);
    const raw = await text(request);
    if (mock.intercept?.(response)) return;
    if (request.url === "/v1/models") return send(response, 200, { data: mock.cards });
    if (request.url === "/api/ps") return send(response, 200, { models: mock.loaded });
    if (request.url !== "/v1/chat/completions") return send(response, 404, { error: "Not found" });
    const body: Body = JSON.parse(raw);
    if (mock.unknownField in body)
      return send(response, 400, { error: { message: `No ${mock.unknownField} here` } });
    if (body.messages[0]?.content === "Say hello.")
      return sendReply(response, "Hi", mock.logprobs && body.logprobs ? { Hi: 1 } : undefined);
    mock.bodies.push(body);
    mock.chat(response, body);
  });
  const listen = (port: number) => once(server.listen(port, "127.0.0.1"), "listening");
  await listen(0);
  const { port } = server.address() as AddressInfo;
  const mock = {
    url: `http://127.0.0.1:${port}/v1`,
    cards: [{ id: "lab/big", ...card }] as object[],
    loaded: [] as object[],
    logprobs: true,
    /** A request that has it is refused. */
    unknownField: "",
    /** Of every request. */
    headers: [] as IncomingHttpHeaders[],
    /** Of every chat request but the probe. */
    bodies: [] as Body[],
    intercept: undefined as ((response: ServerResponse) => boolean) | undefined,
    chat: (response: ServerResponse, _body: Body): void => sendReply(response, "So <answer>1</answer>"),
    stop: () => server.close().closeAllConnections(),
    restart: () => listen(port),
  };
  return mock;
}
