import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { replaceWhole } from "../formats/output/writeWhole";
import { Study } from "../study/Study";

/**
 * The user's own copy of a packed demo, made in `folder` on first use. It is named after the demo's content, so
 * another demo gets a new copy, which takes over the labels of the `earlier` ones. Those are never changed:
 * they may hold runs and corrections too.
 */
export async function demoCopy(packedPath: string, folder: string, now: string) {
  const packed = await readFile(packedPath);
  const path = join(folder, `Demo ${createHash("sha256").update(packed).digest("hex").slice(0, 6)}.moot`);
  if (existsSync(path)) return { path, earlier: [] };

  await mkdir(folder, { recursive: true });
  const earlier = (await readdir(folder))
    .filter((name) => /^Demo( [\da-f]{6})?\.moot$/.test(name))
    .map((name) => join(folder, name));
  await replaceWhole(path, async (draft) => {
    await writeFile(draft, gunzipSync(packed));
    for (const copy of earlier) await carryLabels(copy, draft, now);
  });
  return { path, earlier };
}

async function carryLabels(from: string, to: string, now: string): Promise<void> {
  const { readParcel } = await import("./imports/readParcel");
  const { mergeParcels } = await import("./imports/importLabels");
  // A copy that cannot be read must not keep the demo shut. Opening it will tell the user why.
  const parcel = await readParcel(from).catch(() => null);
  if (!parcel) return;
  const study = new Study(to, { create: false });
  try {
    mergeParcels(study, [parcel], now);
  } finally {
    study.close();
  }
}
