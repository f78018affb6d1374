import cliProgress from "cli-progress";
import { formatNumber } from "../analysis/figureText";
import type { Job } from "../api/contract";
import { plain } from "./plain";

const QUIET_MS = 300;
const LOG_EVERY_MS = 5000;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function describe(runtime: Job["runtimes"][number]): string {
  const { model, backend, gpuLayers, totalLayers, slots, contextSize, endpoint } = runtime;
  if (!endpoint)
    return `${model}: ${backend}, ${gpuLayers} of ${totalLayers} layers on the GPU, ${slots} slots of ${contextSize} tokens`;
  const sampling = endpoint.ownSampling ? ", with its own top-k and min-p" : "";
  return `${model}: ${backend} serving ${endpoint.model}, ${slots} calls at once${sampling}`;
}

/** A job's progress on stderr: a bar on a terminal, and a line every few seconds in a log. */
export class ProgressDisplay {
  #bar: cliProgress.SingleBar | null = null;
  #stage = "";
  #runtimes = 0;
  #message: string | null = null;
  readonly #startedAt = performance.now();
  #loggedAt = this.#startedAt;

  show({ state, progress, runtimes, tokensPerSecond, secondsLeft, message }: Job): void {
    if (runtimes.length > this.#runtimes) this.#stop();
    for (const runtime of runtimes.slice(this.#runtimes))
      process.stderr.write(plain(`${describe(runtime)}\n`));
    this.#runtimes = runtimes.length;
    if (state === "running" && message && message !== this.#message) {
      this.#stop();
      process.stderr.write(plain(`${message}\n`));
    }
    this.#message = message;

    if (progress && performance.now() - this.#startedAt > QUIET_MS) {
      const { done, total, unit, stage } = progress;
      const amount = (value: number) => formatNumber(unit === "bytes" ? value / 1e6 : value);
      const share = `${amount(done)}/${amount(total)} ${unit === "bytes" ? "MB" : unit}`;
      const facts = [
        total > 0 && (unit === "%" ? `${amount(done)}%` : share),
        tokensPerSecond !== null && `${Math.round(tokensPerSecond)} tokens/s`,
        secondsLeft !== null && done < total && `${duration(secondsLeft)} left`,
      ];
      const payload = { stage: plain(stage), facts: facts.filter(Boolean).join(", ") };
      if (!process.stderr.isTTY) this.#log(`${payload.stage} ${payload.facts}`);
      else if (stage !== this.#stage) this.#start(stage, total, done, payload);
      this.#bar?.setTotal(total);
      this.#bar?.update(done, payload);
    }
    if (state !== "running") this.#stop();
  }

  #log(line: string): void {
    if (performance.now() - this.#loggedAt < LOG_EVERY_MS) return;
    this.#loggedAt = performance.now();
    process.stderr.write(`${line}\n`);
  }

  #start(stage: string, total: number, done: number, payload: object): void {
    this.#stop();
    this.#stage = stage;
    this.#bar = new cliProgress.SingleBar(
      {
        format: "{stage} {bar} {facts}",
        barsize: 24,
        clearOnComplete: true,
      },
      cliProgress.Presets.shades_classic,
    );
    this.#bar.start(total, done, payload);
  }

  #stop(): void {
    this.#bar?.stop();
    this.#bar = null;
    this.#stage = "";
  }
}
