// As printed in "Meta-Moderator: Empowering Multi-Agent Debate with Meta-Cognition" (arXiv 2608.23029).

export const PAPER_BENCHMARKS = [
  { name: "GSM8K", n: 500 },
  { name: "AMC", n: 83 },
  { name: "MATH500", n: 500 },
  { name: "StrategyQA", n: 500 },
  { name: "MMLU", n: 500 },
];

/** By method, one figure for each of the paper's benchmarks. */
export type PaperTable = Record<string, number[]>;

export interface PaperSetting {
  name: string;
  /** In per cent. */
  accuracy: PaperTable;
  covered?: PaperTable;
  misAggregated?: PaperTable;
  tokens?: PaperTable;
}

export const MAIN_SETTING: PaperSetting = {
  name: "Llama-3.1-8B throughout",
  accuracy: {
    naive: [22.2, 7.23, 3.8, 68.2, 57.0],
    reflection: [30.4, 3.61, 7.4, 57.8, 34.2],
    cot: [83.4, 16.87, 33.6, 67.4, 62.6],
    "naive-grpo": [81.6, 19.28, 4.6, 68.8, 62.8],
    vote: [79.0, 25.2, 27.8, 66.4, 61.8],
    consensus: [81.8, 22.89, 27.2, 69.8, 64.0],
    judge: [80.0, 25.3, 33.6, 63.0, 62.0],
    untrained: [79.8, 19.28, 33.8, 68.8, 61.6],
    trained: [83.8, 27.71, 35.8, 72.0, 67.2],
    "trained-answer-only": [81.8, 24.1, 28.0, 62.0, 63.6],
    "trained-stop+vote": [79.4, 24.1, 29.4, 66.2, 62.4],
    "trained-stop+judge": [80.4, 27.71, 33.6, 66.8, 62.2],
  },
  covered: { untrained: [432, 21, 180, 386, 385], trained: [431, 24, 187, 369, 351] },
  misAggregated: { untrained: [33, 8, 25, 42, 77], trained: [12, 1, 8, 9, 15] },
  tokens: {
    vote: [10_972, 17_786, 16_442, 18_461, 13_223],
    untrained: [12_330, 8598, 10_061, 7009, 22_351],
    trained: [3522, 12_802, 10_669, 4192, 4018],
  },
};

const setting = (name: string, untrained: number[], trained: number[]) => ({
  name,
  accuracy: { untrained, trained },
});

export const PAPER_SETTINGS: PaperSetting[] = [
  MAIN_SETTING,
  setting("Qwen-2.5-7B throughout", [90.8, 39.76, 13.8, 67.6, 70.6], [91.2, 42.96, 29.4, 70.4, 69.8]),
  setting(
    "Llama 8B debaters, 3B moderator",
    [79.4, 26.51, 27.8, 60.6, 61.4],
    [83.6, 22.89, 28.0, 71.2, 65.6],
  ),
  setting("Llama 8B, three debaters", [78.4, 24.1, 29.4, 67.8, 63.6], [83.8, 22.89, 35.6, 72.6, 66.0]),
  setting("Llama-3.2-3B throughout", [63.4, 8.43, 17.4, 44.8, 39.8], [74.6, 18.07, 23.4, 56.4, 42.4]),
  setting(
    "Qwen-2.5-14B debaters, Llama 8B moderator",
    [92.4, 42.71, 52.2, 77.6, 69.4],
    [92.6, 44.58, 56.0, 77.8, 69.0],
  ),
  setting(
    "Qwen-3-30B debaters, Llama 8B moderator",
    [92.8, 36.14, 47.4, 72.4, 76.6],
    [93.6, 39.76, 59.6, 75.6, 79.8],
  ),
];
