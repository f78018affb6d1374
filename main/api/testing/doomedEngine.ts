// A process that works on a study until SIGKILL ends it, and prints a line for all that the engine acknowledges.
import { once } from "node:events";
import { writeSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { Study } from "../../study/Study";
import type { Input } from "../contract";
import { createEngine } from "../createEngine";
import { clientOf } from "./clientOf";
import { scriptedModels } from "./scriptedModels";

export interface Life {
  folder: string;
  work: keyof typeof WORK;
  setup: Input<"runs.start">["setup"];
  /** The first file to import, or pair of labels to give. */
  from: number;
  /** The kill comes this many microseconds after that many writing statements. */
  statements: number;
  microseconds: number;
}

/** How far the process may get while the killing thread waits for a processor. */
const GRACE_STATEMENTS = 10;

const life: Life = JSON.parse(process.argv[2] ?? "");
const engine = createEngine({ emit() {}, loadModels: async () => scriptedModels(() => undefined, []) });
const { call, finish, file } = clientOf(engine, life.folder);
const acknowledge = (count: number) => writeSync(1, `${count}\n`);

const WORK = {
  async run() {
    // The window shows a turn once it hears of the commit.
    const { write } = Study.prototype;
    Study.prototype.write = function <Result>(this: Study, ...args: Parameters<typeof write<Result>>) {
      this.onChange = () => acknowledge(this.column<number>("select count(*) from turn")[0] ?? 0);
      return write.apply(this, args) as Result;
    };
    await finish(call("runs.start", { setup: life.setup }));
  },
  async import() {
    for (let n = life.from; ; acknowledge(++n))
      await finish(call("import.debates", { files: [file(`${n}.jsonl`)] }));
  },
  async label() {
    const { items } = await call("cases.list", {});
    for (let n = life.from; ; acknowledge(++n)) {
      const debate = items[n % items.length]?.id ?? "";
      const changes = ["drift", "redundancy"].map((code) => ({ kind: "label" as const, code, note: `${n}` }));
      await call("labels.change", { debate, author: "me", changes });
    }
  },
};

// From another thread, so that a kill can also land inside a statement or a commit.
const fuse = new Int32Array(new SharedArrayBuffer(4));
const killer = new Worker(
  `const { workerData: { fuse, microseconds }, parentPort } = require("node:worker_threads");
   parentPort.postMessage("ready");
   Atomics.wait(fuse, 0, 0);
   Atomics.wait(fuse, 0, 1, microseconds / 1000);
   process.kill(process.pid, "SIGKILL");`,
  { eval: true, workerData: { fuse, microseconds: life.microseconds } },
);
await once(killer, "message");
killer.unref();

const { run } = Study.prototype;
let statements = 0;
Study.prototype.run = function (this: Study, ...args) {
  const result = run.apply(this, args);
  if (++statements === life.statements) {
    Atomics.store(fuse, 0, 1);
    Atomics.notify(fuse, 0);
  }
  if (statements === life.statements + GRACE_STATEMENTS) process.kill(process.pid, "SIGKILL");
  return result;
};

await call("study.open", { file: file("killed.moot") });
await WORK[life.work]();
