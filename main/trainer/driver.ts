import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Task } from "../debate/progress";
import { replaceWhole } from "../formats/output/writeWhole";
import { mootHome } from "../inference/mootHome";
import { checkpointId } from "./checkpointId";
import { DRIVER, type Environment, trainerEnvironment } from "./environment";
import { type ProgramOptions, runProgram } from "./runProgram";

/** One line of TRL's log: means since the line before, under TRL's names. */
export type LogEntry = Record<string, number> & { stopChances?: Record<string, number> };

type DriverEvent =
  | { kind: "folder"; path: string }
  | { kind: "progress"; stage: string; done: number; total: number }
  | { kind: "log"; entries: LogEntry[] };

/** The Python programs of a training: our driver, and llama.cpp's converters. */
export class Driver {
  private constructor(
    private readonly environment: Environment,
    private readonly task: Task,
  ) {}

  static async open(task: Task): Promise<Driver> {
    return new Driver(await trainerEnvironment(task), task);
  }

  /** The folder that holds a Hugging Face checkpoint, once it is downloaded. */
  async fetch(repo: string): Promise<string> {
    let folder = "";
    await this.#python(`Downloading ${repo}`, ["-m", "moot_trainer.fetch", repo], {
      onEvent: (event) => {
        if (event.kind === "folder") folder = event.path;
      },
    });
    return folder;
  }

  async convertBase(folder: string, name: string, type: string): Promise<string> {
    const path = join(mootHome(), "converted", checkpointId(folder), `${basename(name)}-${type}.gguf`);
    if (!existsSync(path))
      await this.#convert(`Converting ${name}`, "convert_hf_to_gguf.py", [folder], type, path);
    return path;
  }

  async convertAdapter(peft: string, base: string, path: string): Promise<void> {
    // PEFT's model card holds the base's path on this machine, which the converter would copy into the adapter.
    await rm(join(peft, "README.md"), { force: true });
    return this.#convert(
      "Converting the adapter",
      "convert_lora_to_gguf.py",
      [peft, "--base", base],
      "f16",
      path,
    );
  }

  /** With no settings of the user's, accelerate starts one process for each GPU. */
  train(folder: string, onLog: (entries: LogEntry[]) => void): Promise<void> {
    const launch = ["-m", "accelerate.commands.launch", "--module", "moot_trainer.train", folder];
    return this.#python("Training", launch, {
      log: join(folder, "log"),
      onEvent: (event) => {
        if (event.kind === "log") onLog(event.entries);
        if (event.kind !== "progress") return;
        const { done, total, stage } = event;
        this.task.onProgress?.({ done, total, stage, unit: "steps" });
      },
    });
  }

  async #convert(what: string, script: string, input: string[], type: string, path: string): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await replaceWhole(path, (draft) =>
      this.#python(what, [
        join(this.environment.llamaCpp, script),
        ...input,
        "--outtype",
        type,
        "--outfile",
        draft,
      ]),
    );
  }

  #python(what: string, words: string[], options: { log?: string; onEvent?(event: DriverEvent): void } = {}) {
    const { python, folder } = this.environment;
    const { MOOT_THREADS } = process.env;
    this.task.onProgress?.({ done: 0, total: 0, unit: "steps", stage: what });
    return runProgram([python, ...words], {
      ...{ what, cwd: folder, log: join(folder, "log"), signal: this.task.signal },
      ...(options as Partial<ProgramOptions>),
      env: {
        ...{ PYTHONPATH: DRIVER, PYTHONUTF8: "1", PYTHONPYCACHEPREFIX: join(folder, "cache") },
        ...{ HF_HUB_DISABLE_TELEMETRY: "1", HF_HUB_DISABLE_PROGRESS_BARS: "1" },
        ...(MOOT_THREADS && { OMP_NUM_THREADS: MOOT_THREADS }),
      },
    });
  }
}
