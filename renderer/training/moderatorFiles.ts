import type { FileHandle } from "../../main/api/contract";
import { showScreen } from "../app/navigation";
import { toastError } from "../components/Toasts";
import { call } from "../engine/call";
import { pickFiles, pickSaveFile } from "../engine/files";
import { toastSaved } from "../exports/toastSaved";

const POLICY_FILES = [{ name: "Policy", extensions: ["json"] }];

export async function addPolicyFile(): Promise<void> {
  await addPolicies(await pickFiles({ title: "Add a policy", filters: POLICY_FILES, multiple: true }));
}

export async function addPolicies(files: FileHandle[]): Promise<void> {
  // Each is replayed by a job, whose outcome shows there.
  if (files.length > 0) showScreen("runs");
  for (const { handle } of files) await call("policy.add", { file: handle }).catch(toastError);
}

const SAVED = {
  policy: { procedure: "policy.save", extension: "json" },
  adapter: { procedure: "lora.save", extension: "gguf" },
} as const;

export async function saveModerator(
  kind: keyof typeof SAVED,
  moderator: string,
  name: string,
): Promise<void> {
  const { procedure, extension } = SAVED[kind];
  const filters = [{ name: extension.toUpperCase(), extensions: [extension] }];
  const file = await pickSaveFile({ title: `Save the ${kind}`, name: `${name}.${extension}`, filters });
  if (!file) return;
  await call(procedure, { moderator, file: file.handle }).then(
    () => toastSaved(`Wrote ${file.name}.`, file),
    toastError,
  );
}
