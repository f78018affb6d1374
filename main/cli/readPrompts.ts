import { UserError } from "../debate/UserError";
import type { Client } from "./withEngine";

/** The default templates, overlaid with those of the user's file. */
export async function readPrompts(client: Client, path: string | undefined) {
  const defaults = await client.call("runs.defaults", {});
  const [debate, moderator] = [{ ...defaults.debate.prompts }, { ...defaults.moderator.prompts }];
  if (path === undefined) return { debate, moderator };

  const { readJsonObject } = await import("../formats/readJsonObject");
  const own = await readJsonObject(path);
  if (!own) throw new UserError(`${path} must hold one JSON object, such as \`moot prompts\` prints.`);
  for (const [name, text] of Object.entries(own)) {
    const prompts = [debate, moderator].find((known) => Object.hasOwn(known, name));
    if (!prompts)
      throw new UserError(
        `${path}: "${name}" is no prompt. Use ${Object.keys({ ...debate, ...moderator }).join(", ")}.`,
      );
    Object.assign(prompts, { [name]: text });
  }
  return { debate, moderator };
}
