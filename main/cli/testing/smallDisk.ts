import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

const PRIVATE_MOUNTS = ["--user", "--map-root-user", "--mount"];

export const canMount = spawnSync("unshare", [...PRIVATE_MOUNTS, "true"]).status === 0;

/**
 * A real file system that can fill up or turn read-only, which binds root too, as permission bits do not.
 * It is mounted in a namespace of its own, so it needs no privilege, and only its commands see it.
 */
export async function smallDisk() {
  const folder = mkdtempSync(join(tmpdir(), "moot-disk-"));
  const hold = 'mount -t tmpfs -o size=16m tmpfs "$0" && echo mounted; exec cat';
  const holder = spawn("unshare", [...PRIVATE_MOUNTS, "sh", "-c", hold, folder]);
  onTestFinished(() => {
    holder.stdin.end();
    rmSync(folder, { recursive: true });
  });
  await once(holder.stdout, "data");

  const inside = ["--target", String(holder.pid), "--user", "--mount", "--preserve-credentials"];
  const shell = (script: string, ...words: string[]) => [
    ...inside,
    "sh",
    "-c",
    `cd "$0" && ${script}`,
    folder,
    ...words,
  ];
  const sh = (script: string, ...words: string[]) =>
    execFileSync("nsenter", shell(script, ...words), { encoding: "utf8" });
  return {
    sh,
    moot: (...words: string[]) =>
      spawnSync("nsenter", shell('exec "$@"', process.execPath, resolve("scripts/moot.js"), ...words), {
        encoding: "utf8",
        env: { ...process.env, INIT_CWD: folder },
      }),
    leaveRoom: (kilobytes: number) =>
      sh(`mount -o remount,size=$(( $(df -k --output=used . | tail -1) + ${kilobytes} ))k "$0"`),
    makeReadOnly: () => sh('mount -o remount,ro "$0"'),
    /** Every file's name and hash. */
    contents: () => sh("sha256sum -- *"),
  };
}
