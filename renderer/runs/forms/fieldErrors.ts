import { inAppWords } from "../inAppWords";

/** Sorts the engine's `path: cause` lines into those that a field of this name shows, and the rest. */
export function fieldErrors(message: string, hasField: (name: string) => boolean) {
  const fields: Record<string, string[]> = {};
  const rest: string[] = [];
  for (const line of message.split("\n")) {
    const [, path, cause = ""] = /^([\w.]+): (.+)/.exec(line) ?? [];
    if (path && hasField(path)) {
      fields[path] = [...(fields[path] ?? []), cause];
    } else rest.push(line);
  }
  return { fields, rest: inAppWords(rest.join("\n")) };
}
