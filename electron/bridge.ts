import { z } from "zod";
import type { EngineEvent, FileHandle } from "../main/api/contract";

export const Theme = z.enum(["system", "light", "dark"]);
export type Theme = z.infer<typeof Theme>;

const FileFilters = z.array(z.object({ name: z.string(), extensions: z.array(z.string()) })).optional();

const MenuItem = z.object({
  id: z.string(),
  title: z.string(),
  menu: z.string(),
  accelerator: z.string().optional(),
  enabled: z.boolean(),
});
export type MenuItem = z.infer<typeof MenuItem>;

/** All that the page may ask of the shell, by input. No input is a path. */
export const shellInputs = {
  call: z.object({ name: z.string(), input: z.unknown().optional() }),
  state: z.void(),
  newStudy: z.void(),
  openStudy: z.void(),
  openDemo: z.void(),
  openRecent: z.object({ id: z.string() }),
  pickFiles: z.object({ title: z.string(), filters: FileFilters, multiple: z.boolean().optional() }),
  pickSaveFile: z.object({ title: z.string(), filters: FileFilters, name: z.string() }),
  showSaved: z.object({ handle: z.string() }),
  setTheme: Theme,
  setMenu: z.array(MenuItem),
  copyText: z.string(),
};
export type ShellRequest = keyof typeof shellInputs;
export type ShellInput<R extends ShellRequest> = z.infer<(typeof shellInputs)[R]>;

export interface ShellState {
  /** `id` changes whenever another study is opened. */
  study: { id: string; name: string; demo: boolean } | null;
  recent: { id: string; name: string; folder: string }[];
  theme: Theme;
  /** Why the study that should have opened at launch did not. */
  problem: string | null;
}

interface ShellOutputs {
  call: unknown;
  state: ShellState;
  pickFiles: FileHandle[];
  pickSaveFile: FileHandle | null;
}
export type ShellOutput<R extends ShellRequest> = R extends keyof ShellOutputs ? ShellOutputs[R] : unknown;

export type ShellEvent =
  | EngineEvent
  | { type: "shell"; state: ShellState }
  | { type: "command"; id: string }
  /** `restarted` is false once the engine keeps dying; it then starts again with the next request. */
  | { type: "engineDied"; restarted: boolean };

export interface Bridge {
  request<R extends ShellRequest>(name: R, input: ShellInput<R>): Promise<ShellOutput<R>>;
  /** Opens a dropped study, and returns handles for the other files. */
  drop(files: File[]): Promise<FileHandle[]>;
  /** Returns the function that stops listening. */
  onEvent(listener: (event: ShellEvent) => void): () => void;
}

/** Errors travel as values, since Electron would put its own words before a thrown one's message. */
export type Reply = { value: unknown } | { error: string };
