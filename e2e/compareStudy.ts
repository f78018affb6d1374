import type { MethodRow, Output } from "../main/api/contract";
import { importDebates } from "./importDebates";
import type { MootApp } from "./MootApp";

const QUESTIONS = 60;
const ROUNDS = 4;

interface State {
  debate: string;
  round: number;
  question: string;
  answers: (string | null)[];
}

/** Repeatable draws in 0..1 (Park and Miller's generator). */
function draws(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Makes `study.moot`: scripted debates of three debaters on two benchmarks, with no moderator yet. */
export async function importSums(moot: MootApp): Promise<void> {
  const draw = draws(20_240_607);
  const debates = Array.from({ length: QUESTIONS }, (_, index) => {
    const gold = 100 + index;
    const ease = draw() ** 1.5;
    const guess = () => (draw() < ease ? gold : gold + 1 + Math.floor(draw() * 2));
    let answers = [guess(), guess(), guess()];
    const rounds = Array.from({ length: ROUNDS }, (_, round) => {
      if (round > 0) answers = answers.map((answer) => (draw() < 0.6 ? answer : guess()));
      return answers.map((answer) =>
        draw() < 0.02 ? "I cannot say." : `Adding up, <answer>${answer}</answer>`,
      );
    });
    return { question: `What is 100 + ${index}?`, gold, benchmark: index % 3 ? "sums" : "totals", rounds };
  });
  await importDebates(moot, debates);
}

/** Adds two scripted moderators: `untrained` follows the last debater; `trained` is told the sums. */
export async function importModerators(moot: MootApp): Promise<void> {
  await moot.cli("export", "study.moot", "--what", "states", "--out", "states.jsonl");
  const states = moot.readLines<State>("states.jsonl");
  const draw = draws(19_991_231);
  const moderators = {
    untrained: ({ answers }: State) => ({ pStop: draw() * 0.8, answer: answers.at(-1) }),
    trained: ({ question, answers }: State) => {
      const gold = String(100 + Number(/(\d+)\?/.exec(question)?.[1]));
      const found = answers.includes(gold);
      return { pStop: draw() * 0.6 + (found ? 0.39 : 0), answer: found || draw() < 0.1 ? gold : answers[0] };
    },
  };
  for (const [name, decide] of Object.entries(moderators)) {
    const decisions = states.map((state) => {
      const { pStop, answer } = decide(state);
      const decision = pStop >= 0.5 ? "STOP" : "CONTINUE";
      return { debate: state.debate, round: state.round, decision, answer, pStop, tokens: 12 };
    });
    moot.writeLines("decisions.jsonl", decisions);
    await moot.cli("replay", "study.moot", "--decisions", "decisions.jsonl", "--name", name);
  }
}

export async function reportOf(moot: MootApp, ...options: string[]): Promise<Output<"compare.report">> {
  return JSON.parse(await moot.cli("report", "study.moot", "--json", ...options));
}

export function rowOf({ methods }: { methods: MethodRow[] }, method: string): MethodRow {
  const row = methods.find(({ name }) => name === method);
  if (!row) throw new Error(`The report has no row for ${method}.`);
  return row;
}

export async function openCompare(moot: MootApp) {
  const page = await moot.launch("study.moot");
  await moot.goTo("Compare");
  return {
    page,
    panel: (name: string) => page.getByRole("region", { name, exact: true }),
    showTab: (name: string) => page.getByRole("tab", { name }).click(),
    /** How many debates the Cases screen lists. */
    found: page.getByLabel("Debates found"),
  };
}
