import { basename } from "node:path";
import { UserError } from "../../debate/UserError";
import { writeWhole } from "../../formats/output/writeWhole";
import { describeIssue } from "../../formats/problem";
import { readJsonObject } from "../../formats/readJsonObject";
import { Policy } from "../../moderation/policy/policy";

export async function readPolicy(path: string): Promise<Policy> {
  const name = basename(path);
  const content = await readJsonObject(path);
  if (content?.kind !== "policy")
    throw new UserError(`${name} is not a policy. Those are the files that \`moot train policy\` writes.`);
  if (typeof content.version === "number" && content.version !== Policy.shape.version.value)
    throw new UserError(`${name} was trained by another version of Moot. Train it again with this one.`);
  const parsed = Policy.safeParse(content);
  if (!parsed.success) throw new UserError(`${name} is damaged: at ${describeIssue(parsed.error)}`);
  return parsed.data;
}

export const writePolicy = (path: string, policy: Policy) =>
  writeWhole(path, [`${JSON.stringify(policy, null, 2)}\n`]);
