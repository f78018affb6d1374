import type { Llama, LlamaModel } from "node-llama-cpp";
import { formatBytes } from "../../analysis/figureText";
import type { ModelIdentity } from "../../debate/call";
import type { Task } from "../../debate/progress";
import { messageOf, UserError } from "../../debate/UserError";
import { fitOf } from "../Hardware";
import { inspectGguf } from "../library/ggufFiles";
import { explainFailure, hardwareOf } from "../openLlama";
import type { ContextPlan, Memory } from "./fitContexts";
import { LocalBackend } from "./LocalBackend";
import { PromptEncoder } from "./PromptEncoder";
import { inSlotOrder } from "./Slot";

const BATCH_SIZE = 512;

/** One model's weights in memory. Any number of contexts, each with its own adapter, can share them. */
export class LoadedModel {
  private constructor(
    readonly weights: LlamaModel,
    private readonly identity: ModelIdentity,
    private readonly encoder: PromptEncoder,
  ) {}

  static async load(
    llama: Llama,
    identity: ModelIdentity,
    path: string,
    { gpuLayers, contextSize }: { gpuLayers?: number; contextSize: number },
    task: Task,
  ): Promise<LoadedModel> {
    const { name } = identity;
    const header = await inspectGguf(path, llama);
    if (header.kind === "adapter") throw new UserError(`${name} is an adapter. It needs its base model.`);
    if (fitOf(header.sizeBytes, await hardwareOf(llama)) === "no") {
      throw new UserError(
        `${name} (${formatBytes(header.sizeBytes)}) is too large for this machine's memory. Choose a smaller model.`,
      );
    }
    const weights = await llama
      .loadModel({
        modelPath: path,
        gpuLayers: llama.gpu ? (gpuLayers ?? { fitContext: { contextSize } }) : 0,
        loadSignal: task.signal,
        onLoadProgress: (share) =>
          task.onProgress?.({
            done: Math.round(share * 100),
            total: 100,
            unit: "%",
            stage: `Loading ${name}`,
          }),
      })
      .catch(async (error) => {
        task.signal?.throwIfAborted();
        throw new UserError(`${name} could not be loaded: ${await explainFailure(error)}`);
      });
    try {
      const template = weights.fileInfo.metadata.tokenizer.chat_template;
      if (!template) throw new Error("its GGUF has none. Choose an instruction-tuned model.");
      return new LoadedModel(weights, identity, new PromptEncoder(weights, template));
    } catch (error) {
      await weights.dispose();
      throw new UserError(`${name} has no usable chat template: ${messageOf(error)}`);
    }
  }

  contextCost(contextSize: number, sequences: number): Promise<Memory> {
    return this.weights.fileInsights.estimateContextResourceRequirementsV2({
      contextSize,
      sequences,
      batchSize: BATCH_SIZE,
      modelGpuLayers: this.weights.gpuLayers,
      flashAttention: this.weights.defaultContextFlashAttention,
    });
  }

  async openBackend(
    { contextSize, slots, spares }: ContextPlan,
    threads: number,
    adapter?: { identity: ModelIdentity; path: string },
  ): Promise<LocalBackend> {
    const { weights, identity } = this;
    const context = await weights
      .createContext({
        contextSize,
        sequences: slots + spares,
        batchSize: BATCH_SIZE,
        threads,
        lora: adapter?.path,
        batching: { itemPrioritizationStrategy: inSlotOrder },
        failedCreationRemedy: false,
      })
      .catch(async (error) => {
        const cause = await explainFailure(error);
        throw new UserError(
          `${identity.name} could not start ${slots} slots of ${contextSize} tokens: ${cause}`,
        );
      });
    const { totalLayers } = weights.fileInsights;
    const gpuLayers = Math.min(weights.gpuLayers, totalLayers);
    const backend = (gpuLayers > 0 && weights.llama.gpu) || "cpu";
    const runtime = { backend, gpuLayers, totalLayers, contextSize, slots };
    return new LocalBackend(context, this.encoder, runtime, identity, adapter?.identity);
  }
}
