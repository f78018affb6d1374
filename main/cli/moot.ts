#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json";
import { messageOf } from "../debate/UserError";
import { branchCommand } from "./commands/branch";
import { compareCommand } from "./commands/compare";
import { copyCommand } from "./commands/copy";
import { exportCommand } from "./commands/export";
import { gradeCommand } from "./commands/grade";
import { importCommand } from "./commands/import";
import { labelsCommand } from "./commands/labels";
import { modelsCommand } from "./commands/models";
import { promptsCommand } from "./commands/prompts";
import { questionsCommand } from "./commands/questions";
import { removeCommand } from "./commands/remove";
import { replayCommand } from "./commands/replay";
import { reportCommand } from "./commands/report";
import { rewardsCommand } from "./commands/rewards";
import { runCommand } from "./commands/run";
import { trainCommand } from "./commands/train";
import { plain } from "./plain";
import { withFlagNames } from "./withFlagNames";

const program = new Command("moot").description(manifest.description).version(manifest.version);
const commands = [
  questionsCommand,
  runCommand,
  importCommand,
  replayCommand,
  reportCommand,
  compareCommand,
  branchCommand,
  trainCommand,
  exportCommand,
  labelsCommand,
  modelsCommand,
  promptsCommand,
  gradeCommand,
  copyCommand,
  removeCommand,
  rewardsCommand,
];
for (const add of commands) add(program);

let running = program;
program.hook("preAction", (_program, command) => {
  running = command;
});

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

// Left to guess, commander misreads the arguments when a package's Electron runs this as Node.
program.parseAsync(process.argv).catch((error: unknown) => {
  process.stderr.write(`moot: ${plain(withFlagNames(messageOf(error), running))}\n`);
  process.exitCode ||= 1;
});
