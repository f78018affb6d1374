import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { _electron, type ElectronApplication, expect, type Page } from "@playwright/test";
import type { AxeResults } from "axe-core";
import { electronArguments } from "../scripts/electronArguments";
import { provideElectron } from "../scripts/provideElectron";

/** The built app in a real window, with a scratch folder for its profile and its studies. */
export class MootApp {
  app!: ElectronApplication;
  page!: Page;
  /** Uncaught errors in the page; any fails the test. */
  readonly errors: Error[] = [];

  constructor(readonly folder: string) {}

  path(name: string): string {
    return join(this.folder, name);
  }

  /** Writes JSON Lines in the scratch folder, and returns the file's path. */
  writeLines(name: string, lines: object[]): string {
    writeFileSync(this.path(name), lines.map((line) => JSON.stringify(line)).join("\n"));
    return this.path(name);
  }

  readLines<Line>(name: string): Line[] {
    return readFileSync(this.path(name), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  /** Runs the built command in the scratch folder and returns what it printed. */
  async cli(...args: string[]): Promise<string> {
    const command = join(dirname(electronArguments[0] as string), "moot.js");
    const options = { cwd: this.folder, maxBuffer: 2 ** 28 };
    return (await promisify(execFile)(process.execPath, [command, ...args], options)).stdout;
  }

  /** Without a study it opens the last one, or at first the demo. `args` may name a study in the folder. */
  async launch(...args: string[]): Promise<Page> {
    this.app = await _electron.launch({
      executablePath: provideElectron(),
      args: [...electronArguments, ...args],
      cwd: this.folder,
      env: { ...process.env, MOOT_USER_DATA: this.path("profile") },
      // Otherwise Playwright forces the light theme.
      colorScheme: null,
    });
    this.page = await this.app.firstWindow();
    this.page.on("pageerror", (error) => this.errors.push(error));
    await this.page.getByRole("navigation", { name: "Screens" }).waitFor();
    return this.page;
  }

  async restart(): Promise<Page> {
    await this.app.close();
    return this.launch();
  }

  /** From now on, every open or save dialog answers with these paths. With none, it is cancelled. */
  async answerDialogs(...paths: string[]): Promise<void> {
    await this.app.evaluate(({ dialog }, filePaths) => {
      const canceled = filePaths.length === 0;
      dialog.showOpenDialog = async () => ({ canceled, filePaths });
      dialog.showSaveDialog = async () => ({ canceled, filePath: filePaths[0] ?? "" });
    }, paths);
  }

  async newStudy(name = "study"): Promise<void> {
    await this.answerDialogs(this.path(`${name}.moot`));
    await this.page.keyboard.press("ControlOrMeta+N");
    await this.page.getByRole("button", { name: `Study: ${name}` }).waitFor();
  }

  async goTo(screen: "Debate" | "Compare" | "Cases" | "Runs" | "Models"): Promise<void> {
    await this.page.getByRole("navigation").getByRole("button", { name: screen, exact: true }).click();
    await this.page.getByRole("heading", { name: screen, level: 1 }).waitFor();
  }

  /** Runs the palette's first entry that holds these words. */
  async command(words: string): Promise<void> {
    const palette = this.page.getByRole("dialog", { name: "Command palette" });
    // Keys do nothing behind a dialog, and a job's form closes only once the engine has answered.
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    await this.page.keyboard.press("ControlOrMeta+K");
    await palette.getByRole("combobox").fill(words);
    await palette.getByRole("menuitem", { name: words }).first().click();
  }

  /** Drags real files onto the window, as the system would. */
  async drop(...files: string[]): Promise<void> {
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    const send = (type: "dragEnter" | "dragOver" | "drop") =>
      devtools.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
    await send("dragEnter");
    await send("dragOver");
    await this.page.getByText("Drop to add").waitFor();
    // Chromium drops only where the last drag event that it has heard back from was accepted.
    await send("dragOver");
    await send("drop");
  }

  async resize(width: number, height: number): Promise<void> {
    const window = await this.app.browserWindow(this.page);
    await window.evaluate((it, size) => it.setContentSize(size.width, size.height), { width, height });
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width);
  }

  async setTheme(theme: "light" | "dark"): Promise<void> {
    await this.app.evaluate(({ nativeTheme }, source) => {
      nativeTheme.themeSource = source;
    }, theme);
    await this.page.waitForFunction((it) => matchMedia(`(prefers-color-scheme: ${it})`).matches, theme);
  }

  /** Fails on any violation that axe rates serious or critical. */
  async expectAccessible(): Promise<void> {
    await this.page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
    const { violations } = await this.page.evaluate<AxeResults>("axe.run()");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`)),
    ).toEqual([]);
  }
}
