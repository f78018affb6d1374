import { z } from "zod";
import { Scope } from "../../analysis/caseFilter";
import { exclusionOf, type StoredDebate } from "../../analysis/gradedDebate";
import { VERDICT_MEASURES } from "../../analysis/measures";
import { UserError } from "../../debate/UserError";
import { agreementOf } from "../../labels/agreement";
import { UNLABELLED } from "../../labels/DebateLabels";
import { Author, Change, hasFittingCode } from "../../labels/entry";
import { tally } from "../../labels/labelFilter";
import { readCodebook } from "../../study/codebook";
import { seqOf } from "../../study/debates";
import { changeLabels } from "../../study/labels";
import { countWaiting } from "../../study/looseLabels";
import type { OpenStudy } from "../OpenStudy";
import { procedure } from "../procedure";

const Scoped = z.object({ scope: Scope.default({}) });

/** The debates in scope that someone looked at. */
async function lookedAt(open: OpenStudy, scope: Scope) {
  const debates = await open.select(scope);
  const index = open.labels.all();
  const labelsOf = ({ seq }: StoredDebate) => index.get(seq) ?? UNLABELLED;
  return { labelsOf, debates: debates.filter((debate) => labelsOf(debate).findings.length > 0) };
}

export const labels = {
  /** Who has labelled, and how many records wait for debates that the study lacks. */
  "labels.overview": procedure(z.object({}), ({ open, study }) => {
    const authors = new Set<string>();
    for (const debate of open.labels.all().values()) for (const author of debate.authors) authors.add(author);
    return { authors: [...authors].sort(), waiting: countWaiting(study) };
  }),

  /** What stands on a debate. With `only`, nothing of any other author's. */
  "labels.get": procedure(
    z.object({ debate: z.string(), only: z.string().optional() }),
    ({ open, study }, { debate, only }) => {
      const standing = open.labels.all().get(seqOf(study, debate)) ?? UNLABELLED;
      return {
        findings: standing.findings.filter(({ author }) => author === (only ?? author)),
        disagreements: only === undefined ? standing.disagreements() : [],
      };
    },
  ),

  /** On disk by the time it returns. Sending `undo` back as the changes undoes it. */
  "labels.change": procedure(
    z.object({
      debate: z.string(),
      author: Author,
      blind: z.boolean().default(false),
      changes: z.array(Change.refine(hasFittingCode, "All but `nothing` need a code.")).min(1),
    }),
    async (engine, { debate, changes, author, blind }) => {
      const { study } = engine;
      const codebook = readCodebook(study);
      const unknown = changes.find(({ code }) => code !== null && !codebook.some((it) => it.code === code));
      if (unknown) throw new UserError(`The codebook has no code "${unknown.code}".`);
      const by = { author, blind, at: engine.now() };
      return {
        undo: await study.writeWhenFree(() => changeLabels(study, seqOf(study, debate), changes, by)),
      };
    },
  ),

  /** Debates with each label, for every method that ruled on some: in all, and by benchmark. */
  "labels.counts": procedure(
    Scoped.extend({ author: z.string().optional(), measure: z.enum(["wrong"]).optional() }),
    async ({ open, study }, { scope, author, measure }) => {
      const { debates, labelsOf } = await lookedAt(open, scope);
      const counted = debates.filter((debate) => !exclusionOf(debate));
      const codebook = readCodebook(study).map(({ code, name, definition }) => ({ code, name, definition }));
      const codes = codebook.map(({ code }) => code);
      const benchmarks = [...new Set(counted.map(({ benchmark }) => benchmark))];
      const column = (method: string | null, codesOf: (debate: StoredDebate) => Set<string> | null) => {
        const found = counted.map(codesOf);
        const within = (benchmark: string) => found.filter((_, at) => counted[at]?.benchmark === benchmark);
        return {
          method,
          ...tally(found, codes),
          benchmarks: benchmarks.map((benchmark) => ({ benchmark, ...tally(within(benchmark), codes) })),
        };
      };
      const methods = open.methods(counted).map((method) => {
        const verdictOf = open.verdicts.of(method);
        return column(method.name, (debate) => {
          const verdict = verdictOf(debate);
          if (!verdict || (measure && !VERDICT_MEASURES[measure](verdict))) return null;
          return labelsOf(debate).codes({ author, method: method.name, stop: verdict.round });
        });
      });
      return {
        codebook,
        all: column(null, (debate) => labelsOf(debate).codes({ author })),
        methods: methods.filter(({ looked }) => looked > 0),
        disputed: counted.filter((debate) => labelsOf(debate).disputed().length > 0).length,
      };
    },
  ),

  /** Cohen's kappa for each label and pair of authors, and how many debates are still in dispute. */
  "labels.agreement": procedure(Scoped, async ({ open, study }, { scope }) => {
    const { debates, labelsOf } = await lookedAt(open, scope);
    const standing = debates.map(labelsOf);
    const codes = readCodebook(study).map(({ code }) => code);
    return {
      pairs: agreementOf(standing, codes),
      disputed: standing.filter((debate) => debate.disputed().length > 0).length,
    };
  }),

  /** Merges labels files, or the labels, codebook and queues of whole studies. Returns what came of it. */
  "labels.import": procedure(z.object({ files: z.array(z.string()).min(1) }), (engine, { files }) =>
    engine.runImport({ what: "labels", paths: files.map((file) => engine.files.path(file, "read")) }),
  ),

  /** Whether a file is one for `labels.import`. */
  "labels.recognise": procedure(z.object({ file: z.string() }), async ({ files }, { file }) => {
    const { sniffLabels } = await import("../../formats/labels/sniffLabels");
    return (await sniffLabels(files.path(file, "read"))) !== null;
  }),
};
