import { availableParallelism, totalmem } from "node:os";
import { setTimeout } from "node:timers/promises";
import type { Llama } from "node-llama-cpp";
import { messageOf, UserError } from "../debate/UserError";
import type { Hardware } from "./Hardware";

export type GpuChoice = "auto" | "off" | "cuda" | "metal" | "vulkan";

const recentErrors: string[] = [];
/** Starting llama.cpp probes every GPU, which is slow, so the one that measured the machine is used again. */
let unclaimed: Llama | undefined;

/** Starts llama.cpp from its prebuilt binaries. It never builds, downloads or prints. */
export async function openLlama(gpu: GpuChoice): Promise<Llama> {
  if (gpu === "auto" && unclaimed) {
    const llama = unclaimed;
    unclaimed = undefined;
    return llama;
  }
  const { getLlama, LlamaLogLevel } = await import("node-llama-cpp");
  try {
    return await getLlama({
      gpu: gpu === "off" ? false : gpu,
      build: "never",
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.error,
      logger(_level, message) {
        if (recentErrors.push(message.trim()) > 3) recentErrors.shift();
      },
    });
  } catch (error) {
    const backend = gpu === "auto" || gpu === "off" ? "" : `${gpu} `;
    throw new UserError(`llama.cpp's ${backend}back end does not start on this machine: ${messageOf(error)}`);
  }
}

/** node-llama-cpp throws a bare "Failed to load model"; the cause is in llama.cpp's log, which arrives later. */
export async function explainFailure(error: unknown): Promise<string> {
  await setTimeout(50);
  return recentErrors.splice(0).find(Boolean) ?? messageOf(error);
}

export async function detectHardware(): Promise<Hardware> {
  const llama = await openLlama("auto");
  const hardware = await hardwareOf(llama);
  unclaimed = llama;
  return hardware;
}

export async function hardwareOf(llama: Llama): Promise<Hardware> {
  const vram = await llama.getVramState();
  return {
    backend: llama.gpu || "cpu",
    gpus: llama.gpu ? await llama.getGpuDeviceNames() : [],
    vramBytes: llama.gpu ? vram.total : 0,
    // A container may be held to less than the machine has.
    ramBytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
    unifiedMemory: vram.unifiedSize > 0,
    cores: Math.min(llama.cpuMathCores, availableParallelism()),
  };
}
