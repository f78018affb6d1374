import type { Llama } from "node-llama-cpp";
import PQueue from "p-queue";
import type { Backend } from "../debate/backend";
import type { ModelIdentity, Runtime } from "../debate/call";
import { SLOT_LIMIT } from "../debate/limits";
import type { Task } from "../debate/progress";
import { UserError } from "../debate/UserError";
import { isEndpoint } from "./endpoint/Endpoint";
import { fitContexts, type Memory } from "./local/fitContexts";
import type { LoadedModel } from "./local/LoadedModel";
import type { LocalBackend } from "./local/LocalBackend";
import type { ModelLibrary } from "./ModelLibrary";
import { type GpuChoice, hardwareOf, openLlama } from "./openLlama";

export interface BackendRequest {
  model: ModelIdentity;
  adapter?: ModelIdentity;
  /** The longest prompt and reply together that the caller expects. */
  contextTokens: number;
  /** The most calls that the caller will have at once. */
  concurrency: number;
}

export interface InferenceOptions {
  /** Default: `auto`. */
  gpu?: GpuChoice;
  /** Default: as many as fit. */
  gpuLayers?: number;
  /** Default: the concurrency asked for, up to 16 on a CPU and 64 on a GPU, as far as memory allows. */
  slots?: number;
  /** Default: the tokens asked for, as far as memory allows. Never more than the model was trained on. */
  contextSize?: number;
  /** Default: `MOOT_THREADS`, else the physical cores available. */
  threads?: number;
}

export interface Lease {
  /** One for each request, in order. */
  backends: (Backend & { runtime: Runtime })[];
  release(): Promise<void>;
}

interface Pooled {
  key: string;
  /** What it was opened for, which memory may have cut down. */
  request: BackendRequest;
  model: LoadedModel;
  backend: LocalBackend;
  leases: number;
}

const WARM_MS = 120_000;
const MOST_SLOTS = { cpu: 16, gpu: 64 };

/** Loads models for jobs, shares them between jobs, and keeps them warm for two minutes after the last. */
export class BackendPool {
  readonly #llamas = new Map<GpuChoice, Llama>();
  readonly #models = new Map<string, LoadedModel>();
  #pooled: Pooled[] = [];
  /** Loading and unloading take turns, since each reckons with the memory that the other leaves. */
  readonly #turns = new PQueue({ concurrency: 1 });
  #cooling: NodeJS.Timeout | undefined;

  constructor(private readonly library: ModelLibrary) {}

  async open(
    requests: readonly BackendRequest[],
    options: InferenceOptions = {},
    task: Task = {},
  ): Promise<Lease> {
    const remote = new Map<BackendRequest, Lease["backends"][number]>();
    for (const request of requests) {
      if (isEndpoint(request.model.source))
        remote.set(request, await this.library.endpoints.open(request, task));
    }
    const { backends, release } = await this.#openLocal(
      requests.filter((request) => !remote.has(request)),
      options,
      task,
    );
    return { backends: requests.flatMap((request) => remote.get(request) ?? backends.splice(0, 1)), release };
  }

  #openLocal(requests: readonly BackendRequest[], options: InferenceOptions, task: Task): Promise<Lease> {
    return this.#turns.add(async () => {
      const held = await this.#acquire(requests, options, task).finally(() => this.#coolLater());
      for (const pooled of held) pooled.leases++;
      return {
        backends: held.map(({ backend }) => backend),
        release: async () => {
          for (const pooled of held.splice(0)) pooled.leases--;
          this.#coolLater();
        },
      };
    });
  }

  /** Aborts any calls in flight. Contexts go first, then models, then llama.cpp: Metal aborts otherwise. */
  dispose(): Promise<void> {
    return this.#turns.add(async () => {
      clearTimeout(this.#cooling);
      await this.#unload(() => false);
      for (const llama of this.#llamas.values()) await llama.dispose();
      this.#llamas.clear();
    });
  }

  async #acquire(
    requests: readonly BackendRequest[],
    options: InferenceOptions,
    task: Task,
  ): Promise<Pooled[]> {
    task.signal?.throwIfAborted();
    checkOptions(options);
    const { gpu = "auto", gpuLayers, slots, contextSize } = options;
    const modelKey = ({ model }: BackendRequest) => JSON.stringify([model.sha256, gpu, gpuLayers]);
    const keyOf = (request: BackendRequest) =>
      JSON.stringify([modelKey(request), request.adapter?.sha256, slots, contextSize, options.threads]);

    const needs = new Map<string, BackendRequest>();
    for (const request of requests) {
      const other = needs.get(keyOf(request));
      needs.set(keyOf(request), {
        ...request,
        contextTokens: Math.max(Math.ceil(request.contextTokens / 256) * 256, other?.contextTokens ?? 256),
        concurrency: Math.max(1, request.concurrency) + (other?.concurrency ?? 0),
      });
    }
    const found = new Map<string, Pooled>();
    for (const pooled of this.#pooled) {
      const need = needs.get(pooled.key);
      if (need && serves(pooled, need)) found.set(pooled.key, pooled);
    }
    const lacking = [...needs.values()].filter((need) => !found.has(keyOf(need)));
    if (lacking.length > 0) {
      // What is merely warm must not take memory from what is wanted now.
      await this.#unload(
        (pooled) => pooled.leases > 0 || found.get(pooled.key) === pooled,
        lacking.map(modelKey),
      );
      const llama = this.#llamas.get(gpu) ?? (await openLlama(gpu));
      this.#llamas.set(gpu, llama);
      const threads =
        options.threads ?? (Number(process.env.MOOT_THREADS) || (await hardwareOf(llama)).cores);
      llama.maxThreads = threads;

      const { LoadedModel } = await import("./local/LoadedModel");
      const wishes = [];
      for (const request of lacking) {
        const tokens = contextSize ?? request.contextTokens;
        const path = await this.library.locate(request.model);
        const model =
          this.#models.get(modelKey(request)) ??
          (await LoadedModel.load(llama, request.model, path, { gpuLayers, contextSize: tokens }, task));
        this.#models.set(modelKey(request), model);
        wishes.push({
          request,
          model,
          contextSize: Math.min(tokens, model.weights.trainContextSize),
          slots:
            slots ?? Math.min(request.concurrency, MOST_SLOTS[model.weights.gpuLayers > 0 ? "gpu" : "cpu"]),
          cost: model.contextCost.bind(model),
        });
      }
      const fixed = { slots: slots !== undefined, contextSize: contextSize !== undefined };
      const plans = await fitContexts(wishes, await this.#freeMemory(llama), fixed);
      for (const [i, { request, model }] of wishes.entries()) {
        task.signal?.throwIfAborted();
        const plan = plans?.[i];
        if (!plan) throw outOfMemory(lacking, fixed.slots || fixed.contextSize);
        if (request.adapter) await this.library.checkAdapter(request.model, request.adapter);
        const adapter = request.adapter && {
          identity: request.adapter,
          path: await this.library.locate(request.adapter),
        };
        const backend = await model.openBackend(plan, threads, adapter);
        const pooled = { key: keyOf(request), request, model, backend, leases: 0 };
        this.#pooled.push(pooled);
        found.set(pooled.key, pooled);
      }
    }
    return requests.flatMap((request) => found.get(keyOf(request)) ?? []);
  }

  /** Leaves room for the window, the system and a second job. */
  async #freeMemory(llama: Llama): Promise<Memory> {
    const { ramBytes } = await hardwareOf(llama);
    // Mapped weights count as free memory, though they must stay in it.
    const unclaimed = ramBytes - (await llama.getLlamaMemoryUsage()).cpuRam;
    const vram = llama.gpu ? (await llama.getVramState()).free - llama.vramPaddingSize : 0;
    return { cpuRam: Math.min((await llama.getRamState()).free, unclaimed) * 0.6, gpuVram: vram * 0.9 };
  }

  async #unload(keep: (pooled: Pooled) => boolean, keptModels: string[] = []): Promise<void> {
    const dropped = this.#pooled.filter((pooled) => !keep(pooled));
    this.#pooled = this.#pooled.filter((pooled) => !dropped.includes(pooled));
    await Promise.all(dropped.map(({ backend }) => backend.dispose()));
    for (const [key, model] of this.#models) {
      if (keptModels.includes(key) || this.#pooled.some((pooled) => pooled.model === model)) continue;
      this.#models.delete(key);
      await model.weights.dispose();
    }
  }

  #coolLater(): void {
    clearTimeout(this.#cooling);
    const cool = () => this.#turns.add(() => this.#unload(({ leases }) => leases > 0));
    this.#cooling = setTimeout(cool, WARM_MS).unref();
  }
}

/** Too few slots only cost time, so a backend that is in use is shared rather than doubled in memory. */
function serves({ request, leases }: Pooled, need: BackendRequest): boolean {
  const enoughSlots = request.concurrency >= Math.min(need.concurrency, MOST_SLOTS.gpu);
  const sharable = leases > 0 && request.concurrency >= MOST_SLOTS.cpu;
  return request.contextTokens >= need.contextTokens && (enoughSlots || sharable);
}

function checkOptions({ slots, contextSize, threads, gpuLayers }: InferenceOptions): void {
  const ranges = [
    ["slots", slots, 1, SLOT_LIMIT],
    ["context size", contextSize, 16, 2 ** 24],
    ["threads", threads, 1, 512],
    ["GPU layers", gpuLayers, 0, 9999],
  ] as const;
  for (const [name, value, least, most] of ranges) {
    if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) continue;
    throw new UserError(`The ${name} must be a whole number from ${least} to ${most}, not ${value}.`);
  }
}

function outOfMemory(requests: BackendRequest[], fixed: boolean): UserError {
  const names = [...new Set(requests.map(({ model }) => model.name))].join(" and ");
  const remedy = fixed
    ? "Ask for fewer slots or a smaller context"
    : "Close other programs or use a smaller model";
  return new UserError(`There is not enough free memory to run ${names}. ${remedy}.`);
}
