import { optionsOf } from "../debate/protocol";
import type { Run } from "../debate/record";
import { moderatorsOf } from "../moderation/method";
import { isUnverified, type Moderator } from "../moderation/moderator";
import { formatNumber } from "./figureText";
import type { Table } from "./table";
import { type ComparedMethod, isOracle } from "./verdict";

const LEFT_OUT = {
  recording: "still being recorded",
  noGold: "without a gold answer",
  illustration: "illustrative",
};

/** What a reader must know before quoting a table. */
export function notesOn(table: Table): string[] {
  const leftOut = Object.entries(LEFT_OUT).flatMap(([reason, words]) => {
    const count = table.leftOut[reason as keyof typeof LEFT_OUT];
    return count ? [`${formatNumber(count)} ${words}`] : [];
  });
  const notes = [
    leftOut.length > 0 && `Debates left out: ${leftOut.join(", ")}.`,
    table.censored > 0 &&
      `${formatNumber(table.censored)} of ${formatNumber(table.counted)} debates were stopped before their horizon: a method that wants a later ` +
        "round answers at the last one, and the full-horizon measures are lower bounds.",
    table.tokensEstimated && "Token counts are estimates where an imported file or a server gave none.",
    table.questions < table.counted &&
      `${formatNumber(table.counted)} debates repeat ${formatNumber(table.questions)} questions; intervals and tests treat a question as one cluster.`,
  ];
  for (const { name, n, tunedOn, trainedOn } of table.methods) {
    if (tunedOn === "shown")
      notes.push(`${name}: its threshold was picked on the questions shown, which flatters it.`);
    if (trainedOn > 0)
      notes.push(
        `${name}: its figures leave out ${formatNumber(trainedOn)} debates on questions that it was trained on.`,
      );
    if (n === 0 || n === table.counted) continue;
    const why = tunedOn === "validation" ? " (its threshold was chosen on the validation questions)" : "";
    notes.push(
      `${name} has a verdict on ${formatNumber(n)} of ${formatNumber(table.counted)} debates${why}, so its row is not on the same questions ` +
        "as the others. Its paired test uses only the debates in common.",
    );
  }
  return notes.filter((note) => typeof note === "string");
}

export function unverifiedNotes(
  table: Table,
  methods: readonly ComparedMethod[],
  moderators: readonly Moderator[],
) {
  const unverified = moderators.filter(({ spec }) => isUnverified(spec)).map(({ id }) => id);
  return methods.flatMap((method, index) =>
    !isOracle(method) && table.methods[index]?.n && moderatorsOf(method).some((id) => unverified.includes(id))
      ? `${method.name} is unverified: it has no card, so its base is unchecked and its training questions may be among these.`
      : [],
  );
}

/** The settings in force that differ from the paper's. */
export function departures(runs: readonly Run[], moderators: readonly Moderator[]): string[] {
  const found: string[] = [];
  for (const { spec } of runs) {
    if (spec.kind === "imported") found.push("debates recorded elsewhere");
    if (spec.kind !== "recorded") continue;
    const { sampler, memory } = spec.protocol;
    if (sampler.temperature > 0) found.push(`debaters at temperature ${sampler.temperature}`);
    if (memory !== "last") found.push(`debaters see ${memory} of their own earlier replies`);
    const options = optionsOf(spec.protocol);
    if (options.length > 0) found.push(`protocol options: ${options.join(", ")}`);
  }
  for (const { spec } of moderators) {
    if (spec.kind === "policy") found.push("a small policy as moderator, in place of a language model");
    if (spec.kind !== "model") continue;
    if (spec.constrained) found.push("moderator held to the valid forms");
    if (spec.view !== "round") found.push(`moderator's view: ${spec.view}`);
  }
  return [...new Set(found)];
}
