export interface Command {
  title: string;
  /** Its menu, and its group in the shortcut sheet. */
  menu: "File" | "Go" | "Debate" | "Compare" | "Cases" | "Runs" | "Models" | "Labels" | "View" | "Help";
  /** Such as `Mod+Shift+K`; Mod is ⌘ or Ctrl. A key without Mod is not heard while typing. */
  keys?: string;
}

/** Every action, for the menu, the palette, the shortcut sheet and the keyboard. `useCommand` makes one live. */
export const commands = {
  newStudy: { title: "New study…", menu: "File", keys: "Mod+N" },
  openStudy: { title: "Open study…", menu: "File", keys: "Mod+O" },
  openDemo: { title: "Open the demo study", menu: "File" },
  saveCopy: { title: "Save a copy…", menu: "File", keys: "Mod+Shift+S" },
  addFiles: { title: "Add questions or debates…", menu: "File", keys: "Mod+I" },
  export: { title: "Export…", menu: "File", keys: "Mod+E" },
  exportTable: { title: "Export the result tables…", menu: "File" },
  exportCase: { title: "Export this debate as a web page…", menu: "File" },
  showSaved: { title: "Show the last saved file in its folder", menu: "File" },
  saveChart: { title: "Save a chart as SVG or PNG…", menu: "File", keys: "Mod+Shift+E" },
  exportSpec: { title: "Export a run’s specification…", menu: "File" },

  debate: { title: "Go to Debate", menu: "Go", keys: "Mod+1" },
  compare: { title: "Go to Compare", menu: "Go", keys: "Mod+2" },
  cases: { title: "Go to Cases", menu: "Go", keys: "Mod+3" },
  runs: { title: "Go to Runs", menu: "Go", keys: "Mod+4" },
  models: { title: "Go to Models", menu: "Go", keys: "Mod+5" },
  back: { title: "Back", menu: "Go", keys: "Mod+[" },
  forward: { title: "Forward", menu: "Go", keys: "Mod+]" },
  pageUp: { title: "Scroll up", menu: "Go", keys: "PageUp" },
  pageDown: { title: "Scroll down", menu: "Go", keys: "PageDown" },

  ask: { title: "Ask a question…", menu: "Debate", keys: "A" },
  previousRound: { title: "Previous round", menu: "Debate", keys: "Left" },
  nextRound: { title: "Next round", menu: "Debate", keys: "Right" },
  previousDebate: { title: "Previous debate", menu: "Debate", keys: "Up" },
  nextDebate: { title: "Next debate", menu: "Debate", keys: "Down" },
  recordRound: { title: "Record one more round", menu: "Debate", keys: "N" },
  recordAll: { title: "Let the debate run", menu: "Debate", keys: "Shift+N" },
  toggleRaw: { title: "Show or hide the raw text", menu: "Debate", keys: "R" },
  toggleChanges: { title: "Show or hide changes since the last reply", menu: "Debate", keys: "D" },
  correctGold: { title: "Correct the gold answer…", menu: "Debate", keys: "G" },
  branch: { title: "What if: branch at this round…", menu: "Debate", keys: "W" },
  latestBranch: { title: "Open the debate’s latest branch", menu: "Debate" },
  branchParent: { title: "Open the branch’s original", menu: "Debate", keys: "Shift+W" },
  removeBranch: { title: "Remove this branch…", menu: "Debate" },
  replayBranch: { title: "Replay the moderators on this branch", menu: "Debate" },
  preamble: { title: "Show the few-shot preamble", menu: "Debate" },
  debateForReal: { title: "Debate the illustration for real…", menu: "Debate" },
  illustration: { title: "Open the illustrated case", menu: "Debate" },

  overviewTab: { title: "Compare: overview", menu: "Compare" },
  benchmarksTab: { title: "Compare: by benchmark", menu: "Compare" },
  measuresTab: { title: "Compare: all measures", menu: "Compare" },
  roundsTab: { title: "Compare: rounds", menu: "Compare" },
  thresholdTab: { title: "Compare: threshold", menu: "Compare" },
  labelsTab: { title: "Compare: labels", menu: "Compare" },
  runsTab: { title: "Compare: two runs", menu: "Compare" },
  previousTab: { title: "Previous tab", menu: "Compare", keys: "[" },
  nextTab: { title: "Next tab", menu: "Compare", keys: "]" },
  composeMethod: { title: "Compose or remove a method…", menu: "Compare" },
  toggleCommon: { title: "Count the same debates only, or all", menu: "Compare" },
  wholeStudy: { title: "Show the whole study", menu: "Compare" },
  togglePaper: { title: "Show or hide the paper's figures", menu: "Compare" },
  swapPair: { title: "Swap the two methods or runs", menu: "Compare" },

  search: { title: "Search the debates", menu: "Cases", keys: "Mod+F" },
  clearFilters: { title: "Clear the filters", menu: "Cases", keys: "Shift+X" },
  openCase: { title: "Open the case in Debate", menu: "Cases", keys: "O" },

  newRun: { title: "New run…", menu: "Runs", keys: "Mod+Shift+N" },
  addBenchmark: { title: "Add a benchmark…", menu: "Runs" },
  runSpec: { title: "Run a specification…", menu: "Runs" },
  replay: { title: "Replay a moderator…", menu: "Runs" },
  trainPolicy: { title: "Train a policy…", menu: "Runs" },
  trainLora: { title: "Train a language model as moderator…", menu: "Runs" },
  addPolicy: { title: "Add a policy from a file…", menu: "Runs" },
  ownModerator: { title: "Add your own moderator…", menu: "Runs" },
  clearJobs: { title: "Clear the finished jobs", menu: "Runs" },

  addModelUri: { title: "Add a model from Hugging Face…", menu: "Models" },
  addModelFile: { title: "Add a model from disk…", menu: "Models" },
  addEndpoint: { title: "Add an endpoint…", menu: "Models" },

  labelPanel: { title: "Show or hide the labels", menu: "Labels", keys: "L" },
  queues: { title: "Queues…", menu: "Labels", keys: "Q" },
  nextTarget: { title: "Label the next part of the debate", menu: "Labels", keys: "T" },
  previousTarget: { title: "Label the previous part", menu: "Labels", keys: "Shift+T" },
  labelNote: { title: "Write a note for the next label", menu: "Labels", keys: "C" },
  labelGoOn: { title: "Go on after a label, or stay for more", menu: "Labels", keys: "M" },
  undoLabel: { title: "Undo the last label", menu: "Labels", keys: "Mod+Z" },
  redoLabel: { title: "Redo the label", menu: "Labels", keys: "Mod+Shift+Z" },
  blind: { title: "Enter or leave blind mode", menu: "Labels", keys: "Shift+B" },
  keepLabel: { title: "Settle: keep the label", menu: "Labels", keys: "K" },
  dropLabel: { title: "Settle: drop the label", menu: "Labels", keys: "Shift+K" },
  codebook: { title: "Edit the codebook…", menu: "Labels" },
  agreement: { title: "Agreement between authors…", menu: "Labels" },
  importLabels: { title: "Import a colleague’s labels…", menu: "Labels" },
  exportLabels: { title: "Export the labels…", menu: "Labels" },
  labelAuthor: { title: "Change your name…", menu: "Labels" },
  labelNothing: { title: "Looked, and found nothing", menu: "Labels", keys: "0" },

  palette: { title: "Command palette", menu: "View", keys: "Mod+K" },
  themeSystem: { title: "Use the system's theme", menu: "View" },
  themeLight: { title: "Use the light theme", menu: "View" },
  themeDark: { title: "Use the dark theme", menu: "View" },

  shortcuts: { title: "Keyboard shortcuts", menu: "Help", keys: "?" },
} as const satisfies Record<string, Command>;

export type CommandId = keyof typeof commands;
/** The study's codebook adds a command for each of its labels. */
export type AnyCommandId = CommandId | `code:${string}`;
export const commandList = Object.entries(commands).map(
  ([id, command]) => ({ id, ...command }) as Command & { id: CommandId },
);

/** Each menu with its commands, in the order in which they first come. */
export const byMenu = <T extends { menu?: string }>(list: T[]) =>
  [...new Set(list.map(({ menu }) => menu))].map(
    (menu) => [menu, list.filter((it) => it.menu === menu)] as const,
  );
