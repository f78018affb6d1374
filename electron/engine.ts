// The utility process's entry: the engine behind a message port.
import { createBirpc } from "birpc";
import type { EngineEvent } from "../main/api/contract";
import { createEngine } from "../main/api/createEngine";
import { importApart } from "./importApart";

export type EngineFunctions = Pick<ReturnType<typeof createEngine>, "call" | "grant" | "close">;
export interface ShellFunctions {
  emit(event: EngineEvent): void;
}

// Forked children run as plain Node, which refuses Chromium's flags.
process.execArgv = [];

const engine = createEngine({
  emit: (event) => void shell.emit(event),
  runImport: importApart,
});

const shell = createBirpc<ShellFunctions, EngineFunctions>(
  {
    call: (name, input) => engine.call(name, input),
    grant: (path, access) => engine.grant(path, access),
    close: () => engine.close(),
  },
  {
    post: (message) => process.parentPort.postMessage(message),
    on: (receive) => void process.parentPort.on("message", ({ data }) => receive(data)),
    eventNames: ["emit"],
  },
);
