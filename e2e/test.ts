import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { MootApp } from "./MootApp";

export { expect };

/** For what waits on a real model. */
export const slow = expect.configure({ timeout: 240_000 });

/** Gives each test `moot`, not yet launched, so that the test can first make a study with `moot.cli`. */
export const test = base.extend<{ moot: MootApp }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  moot: async ({}, use) => {
    const moot = new MootApp(mkdtempSync(join(tmpdir(), "moot-e2e-")));
    await use(moot);
    await moot.app?.close();
    rmSync(moot.folder, { recursive: true, force: true });
    expect(moot.errors).toEqual([]);
  },
});
