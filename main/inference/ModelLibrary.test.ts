import { createHash } from "node:crypto";
import { once } from "node:events";
import { copyFile, mkdtemp, readdir, readFile, rm, truncate, utimes, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { shippedPath } from "../formats/shippedPath";
import { writeGguf } from "./conversion/writeGguf";
import { fitOf } from "./Hardware";
import { ModelLibrary } from "./ModelLibrary";

vi.mock("../formats/shippedPath", { spy: true });

const sha256 = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");
const URI = "hf:lab/tiny-GGUF/tiny.gguf";

let folder: string;
let library: ModelLibrary;
let hub: Awaited<ReturnType<typeof startHub>>;

async function gguf(name: string, value = 1, type = "model") {
  const path = join(folder, name);
  const values = async () => Float32Array.from({ length: 65_536 }, (_, i) => i * value);
  await writeGguf(path, { "general.architecture": "llama", "general.type": type }, [
    { name: `${name}.weight`, shape: [256, 256], type: "F32", values },
  ]);
  return { path, bytes: await readFile(path) };
}

/** Answers as the Hub does: a redirect that carries the file's size and hash, then ranges from storage. */
async function startHub() {
  const state = {
    files: new Map<string, Buffer>(),
    fault: null as "cut" | "stall" | "corrupt" | "no ranges" | null,
    requests: 0,
    ranges: [] as number[],
  };
  const server = createServer(({ url = "", headers }, response) => {
    state.requests++;
    if (url === "/v2/lab/tiny-GGUF/manifests/Q8_0")
      return response.end('{"ggufFile":{"rfilename":"tiny.gguf"}}');
    const name = url.split("/").at(-1) ?? "";
    const file = state.files.get(name);
    if (!file) return response.writeHead(404).end();
    if (!url.startsWith("/storage/")) {
      const linked = { "x-linked-size": file.length, "x-linked-etag": `"${sha256(file)}"` };
      return response.writeHead(302, { location: `/storage/${name}`, ...linked }).end();
    }
    const from = state.fault === "no ranges" ? 0 : Number(/\d+/.exec(headers.range ?? "0"));
    state.ranges.push(from);
    const body = Buffer.from(file.subarray(from));
    response.writeHead(state.fault === "no ranges" ? 200 : 206, { "content-length": body.length });
    if (state.fault === "corrupt") body.fill(7, 5000, 5010);
    if (state.fault === "cut" || state.fault === "stall") return response.write(body.subarray(0, 100_000));
    return response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return Object.assign(state, { server, endpoint });
}

async function breakDownload() {
  hub.fault = "cut";
  const onProgress = ({ done }: { done: number }) => done === 100_000 && hub.server.closeAllConnections();
  await expect(library.fetch(URI, { onProgress })).rejects.toThrow("broke off");
  hub.fault = null;
}

const stateOf = async (ref: string) => (await library.list()).find((entry) => entry.ref === ref)?.state;
const contentOf = async (ref: string) =>
  sha256(await readFile(await library.locate(await library.identify(ref))));

beforeEach(async () => {
  vi.stubEnv("HF_TOKEN", "");
  folder = await mkdtemp(join(tmpdir(), "moot-library-"));
  hub = await startHub();
  library = new ModelLibrary({ directory: folder, endpoint: hub.endpoint });
});

afterEach(async () => {
  hub.server.close().closeAllConnections();
  await rm(folder, { recursive: true });
});

describe("files on disk", () => {
  it("knows a file by its content, under a ref that holds no path", async () => {
    const { path, bytes } = await gguf("a.gguf");
    await copyFile(path, join(folder, "b.gguf"));
    const entry = await library.add(path);
    expect(entry).toMatchObject({ ref: `sha256:${sha256(bytes)}`, name: "a", state: "ready", kind: "model" });
    expect(JSON.stringify(await library.list())).not.toContain(folder);
    expect((await library.add(join(folder, "b.gguf"))).ref).toBe(entry.ref);
    expect((await library.add((await gguf("lora.gguf", 1, "adapter")).path)).kind).toBe("adapter");
    expect(hub.requests).toBe(0);
  });

  it("names what is wrong with a file", async () => {
    const { path, bytes } = await gguf("a.gguf");
    await writeFile(join(folder, "notes.gguf"), "hello");
    await expect(library.add(join(folder, "none.gguf"))).rejects.toThrow("There is no file");
    await expect(library.add(join(folder, "notes.gguf"))).rejects.toThrow("not a GGUF file");
    await expect(library.add(folder)).rejects.toThrow("not a GGUF file");
    for (const size of [bytes.length - 1, 60, 4]) {
      await truncate(path, size);
      await expect(library.add(path)).rejects.toThrow("truncated");
    }
  });

  it("hashes every part of a split model, and needs them all", async () => {
    const first = await gguf("big-00001-of-00002.gguf");
    await expect(library.add(first.path)).rejects.toThrow("big-00002-of-00002.gguf");
    const second = await gguf("big-00002-of-00002.gguf", 2);
    const entry = await library.add(second.path);
    expect(entry).toMatchObject({ name: "big", sha256: sha256(Buffer.concat([first.bytes, second.bytes])) });
    expect(await library.locate(await library.identify(entry.ref))).toBe(first.path);
  });

  it("follows a touched file, but never passes off a changed one", async () => {
    const { path } = await gguf("a.gguf");
    const { ref } = await library.add(path);
    const identity = await library.identify(ref);
    await utimes(path, 1, 1);
    expect(await library.locate(identity)).toBe(path);
    await gguf("a.gguf", 2);
    await expect(library.locate(identity)).rejects.toThrow("is not on this machine");
    expect(await stateOf(ref)).toBe("missing");
  });

  it("only forgets an added file", async () => {
    const { path, bytes } = await gguf("a.gguf");
    const { ref } = await library.add(path);
    await library.remove(ref);
    await library.remove("..");
    expect(await stateOf(ref)).toBeUndefined();
    expect(await readFile(path)).toHaveLength(bytes.length);
  });

  it("does not download what a study names", async () => {
    await expect(library.locate({ name: "tiny", sha256: "0", source: URI })).rejects.toThrow(
      `Download ${URI}`,
    );
    await expect(library.identify("llama-3.1-8b")).rejects.toThrow("not downloaded");
    expect(hub.requests).toBe(0);
  });
});

describe("downloads", () => {
  let hash: string;
  beforeEach(async () => {
    const { bytes } = await gguf("tiny.gguf");
    hub.files.set("tiny.gguf", bytes);
    hash = sha256(bytes);
  });

  it.each([URI, "hf:lab/tiny-GGUF:Q8_0"])("fetches %s once, and deletes it on removal", async (uri) => {
    expect(await library.fetch(uri)).toMatchObject({ state: "ready", sha256: hash });
    const identity = await library.identify(uri);
    expect(identity).toEqual({ name: "tiny", sha256: hash, source: uri });
    const { requests } = hub;
    await library.fetch(uri);
    expect(hub.requests).toBe(requests);
    await library.remove(uri);
    expect(await readdir(join(folder, "models"), { recursive: true })).toEqual(["records"]);
  });

  it("resumes a broken download", async () => {
    await breakDownload();
    expect(await stateOf(URI)).toBe("partial");
    await library.fetch(URI);
    expect(hub.ranges).toEqual([0, 100_000]);
    expect(await contentOf(URI)).toBe(hash);
  });

  it("resumes a cancelled download", async () => {
    hub.fault = "stall";
    const cancel = new AbortController();
    const onProgress = ({ done }: { done: number }) => done === 100_000 && cancel.abort(new Error("paused"));
    await expect(library.fetch(URI, { signal: cancel.signal, onProgress })).rejects.toThrow("paused");
    hub.fault = null;
    await library.fetch(URI);
    expect(hub.ranges).toEqual([0, 100_000]);
  });

  it("starts again where the server ignores ranges", async () => {
    await breakDownload();
    hub.fault = "no ranges";
    await library.fetch(URI);
    expect(await contentOf(URI)).toBe(hash);
  });

  it("starts again when the file has changed upstream", async () => {
    await breakDownload();
    const { bytes } = await gguf("tiny.gguf", 2);
    hub.files.set("tiny.gguf", bytes);
    await library.fetch(URI);
    expect(await contentOf(URI)).toBe(sha256(bytes));
  });

  it("keeps nothing of a corrupt download, or of one that is no GGUF", async () => {
    hub.fault = "corrupt";
    await expect(library.fetch(URI)).rejects.toThrow("arrived damaged");
    hub.fault = null;
    hub.files.set("tiny.gguf", Buffer.from("<html>"));
    await expect(library.fetch(URI)).rejects.toThrow("not a GGUF");
    expect(await readdir(join(folder, "models"), { recursive: true })).toEqual(["records"]);
  });

  it("downloads once when two libraries ask at the same moment", async () => {
    const other = new ModelLibrary({ directory: folder, endpoint: hub.endpoint });
    await Promise.all([library.fetch(URI), other.fetch(URI)]);
    expect(hub.ranges).toEqual([0]);
    expect(await contentOf(URI)).toBe(hash);
  });

  it("explains a bad name, a dead server and an unwritable library", async () => {
    await expect(library.fetch("gpt-9")).rejects.toThrow("No model is called gpt-9");
    await expect(library.fetch("hf:lab/tiny/../../x.gguf")).rejects.toThrow("not a model URI");
    await expect(library.fetch("hf:lab/tiny/none.gguf")).rejects.toThrow("HTTP 404");
    expect(await stateOf("hf:lab/tiny/none.gguf")).toBeUndefined();
    const blocked = new ModelLibrary({ directory: join(folder, "tiny.gguf"), endpoint: hub.endpoint });
    await expect(blocked.fetch(URI)).rejects.toThrow("Cannot write to the model library");
    hub.server.on("connection", (socket) => socket.destroy()).closeAllConnections();
    await expect(library.fetch(URI)).rejects.toThrow("Cannot reach");
  });
});

it("takes up the adapter that a newer Moot ships, and keeps the older one for the studies that name it", async () => {
  const ref = "smollm2-360m-moderator";
  const older = await gguf("older.gguf", 1, "adapter");
  vi.mocked(shippedPath).mockReturnValue(older.path);
  await library.fetch(ref);
  const named = await library.identify(ref);
  expect(named.sha256).toBe(sha256(older.bytes));

  vi.mocked(shippedPath).mockReset();
  expect(await stateOf(ref)).toBe("absent");
  await library.fetch(ref);
  expect(await contentOf(ref)).toBe(sha256(await readFile(shippedPath(`models/${ref}.gguf`))));
  const kept = await library.locate(named);
  expect(sha256(await readFile(kept))).toBe(named.sha256);
  await library.remove(`sha256:${named.sha256}`);
  await expect(readFile(kept)).rejects.toThrow("ENOENT");
});

it("says where a model would run", () => {
  const machine = { backend: "cuda" as const, gpus: [], cores: 8, ramBytes: 16e9, unifiedMemory: false };
  const fits = (vramBytes: number) => [2e9, 9e9, 40e9].map((size) => fitOf(size, { ...machine, vramBytes }));
  expect(fits(8e9)).toEqual(["gpu", "partial", "no"]);
  expect(fits(0)).toEqual(["cpu", "cpu", "no"]);
});
