import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { contentId } from "../debate/contentId";

/** Changes when a checkpoint is saved again into the same folder, so that nothing made from the old one is reused. */
export function checkpointId(folder: string): string {
  const stamps = readdirSync(folder)
    .filter((name) => /\.(safetensors|bin|json|jinja|model)$/.test(name))
    .sort()
    .map((name) => {
      const { size, mtimeMs } = statSync(join(folder, name));
      return [name, size, mtimeMs];
    });
  return contentId(folder, stamps);
}
