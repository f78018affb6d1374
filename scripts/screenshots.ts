// Takes the manual's pictures, of the real window on the demo study.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { MootApp } from "../e2e/MootApp";
import { headless, nodeOnDisplay } from "./display";

if (headless) {
  const [command, words] = nodeOnDisplay([...process.execArgv, ...process.argv.slice(1)]);
  process.exit(spawnSync(command, words, { stdio: "inherit" }).status ?? 1);
}

const moot = new MootApp(mkdtempSync(join(tmpdir(), "moot-pictures-")));
const page = await moot.launch();
await moot.resize(1440, 900);

async function take(name: string, theme: "light" | "dark" = "light"): Promise<void> {
  await moot.setTheme(theme);
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  await page.screenshot({ path: resolve(import.meta.dirname, `../docs/images/${name}.png`) });
}

await page.getByRole("region", { name: "Question" }).waitFor();
await take("epicurus");
await page.keyboard.press("ArrowDown");
await take("debate");
await moot.goTo("Compare");
await take("compare");
await page.getByRole("button", { name: /^trained, mis-aggregated:/ }).click();
await take("cases", "dark");
await page.keyboard.press("l");
await page.getByRole("complementary", { name: "Labels" }).getByRole("textbox").fill("me");
await page.keyboard.press("Enter");
await take("labelling");

await moot.app.close();
rmSync(moot.folder, { recursive: true });
