import type { MootApp } from "./MootApp";

/** Makes `study.moot` from debates in Moot's own JSON Lines format, and returns its name. */
export async function importDebates(moot: MootApp, debates: object[]): Promise<string> {
  moot.writeLines("debates.jsonl", debates);
  await moot.cli("import", "study.moot", "debates.jsonl");
  return "study.moot";
}

/** One round in which each debater gives the answer in its place. */
export const answering = (...answers: (string | number)[]) =>
  answers.map((answer) => `I make it <answer>${answer}</answer>`);
