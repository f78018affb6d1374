import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import type { Input, Output, Procedure } from "../api/contract";
import { UserError } from "../debate/UserError";
import { plain } from "./plain";

export interface Client {
  call<P extends Procedure>(name: P, input: Input<P>): Promise<Output<P>>;
  file(path: string, access?: "read" | "write"): string;
  /** A GGUF path becomes a ref of the library; a catalogue name, an `hf:` URI or an endpoint is one already. */
  model(name: string): Promise<string>;
  /** Waits for a job and returns its closing sentence. Ctrl-C pauses it; a second quits at once. */
  finish(started: Promise<{ job: number }>): Promise<string>;
}

/** Runs one command against the engine, which is loaded only now so that `--help` stays quick. */
export async function withEngine(
  study: { path: string; create?: boolean } | null,
  command: (client: Client, fresh: boolean) => Promise<void>,
): Promise<void> {
  const [{ createEngine }, { ProgressDisplay }] = await Promise.all([
    import("../api/createEngine"),
    import("./ProgressDisplay"),
  ]);
  const display = new ProgressDisplay();
  const engine = createEngine({ emit: (event) => event.type === "job" && display.show(event.job) });
  const client: Client = {
    call: <P extends Procedure>(name: P, input: Input<P>) => engine.call(name, input) as Promise<Output<P>>,
    file: (path, access = "read") => engine.grant(path, access).handle,
    async model(name) {
      if (/^(hf|endpoint):/.test(name)) return name;
      if (existsSync(name) || /\.gguf$/i.test(name))
        return (await client.call("models.add", { file: client.file(name) })).ref;
      if (/[/\\]/.test(name))
        throw new UserError(
          `There is no file ${name}. For a GGUF on Hugging Face, write hf:OWNER/REPO:QUANT.`,
        );
      return name;
    },
    async finish(started) {
      const job = await started;
      let signals = 0;
      const pause = () => (signals++ ? process.exit(130) : void client.call("jobs.pause", job));
      // Not `once`: dependencies' exit hooks end the process when they find no other listener.
      process.on("SIGINT", pause).on("SIGTERM", pause);
      const { state, message } = await client.call("jobs.wait", job);
      process.off("SIGINT", pause).off("SIGTERM", pause);
      if (state === "done") return plain(message ?? "");
      // 75 is sysexits' temporary failure: the job paused itself, and a script may try again.
      if (state === "paused") process.exitCode = message ? 75 : 130;
      throw new UserError(message ?? "Stopped. What was finished is kept: run the same command to go on.");
    },
  };

  const fresh = study !== null && !existsSync(study.path);
  let unused = false;
  try {
    if (study)
      await client.call("study.open", { file: client.file(study.path, "write"), create: study.create });
    await command(client, fresh).catch(async (error: unknown) => {
      unused = fresh && (await client.call("study.overview", {})).questionSets.length === 0;
      throw error;
    });
  } finally {
    await engine.close();
    // A command that failed leaves no empty study behind, unless another program has it open by now.
    if (study && unused && !existsSync(`${study.path}-wal`)) rmSync(resolve(study.path));
  }
}
