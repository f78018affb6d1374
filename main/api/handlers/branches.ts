import { z } from "zod";
import { listBranches } from "../../study/branches";
import { readDebate, seqOf } from "../../study/debates";
import { procedure } from "../procedure";
import { BranchSetup, branchDefaults, planBranch } from "../runs/planBranch";
import { recordBranch } from "../runs/recordBranch";
import { Hardware } from "../setup";

const Debate = z.object({ debate: z.string() });

export const branches = {
  "branch.defaults": procedure(Debate, ({ study }, { debate }) =>
    branchDefaults(study, readDebate(study, seqOf(study, debate))),
  ),

  /** The branches that leave a debate. */
  "branch.list": procedure(Debate, ({ study }, { debate }) => listBranches(study, seqOf(study, debate))),

  /** Changes one reply and lets the debate go on. The job's `subject` becomes the branch's id once the models are found. */
  "branch.start": procedure(BranchSetup.extend({ hardware: Hardware.default({}) }), (engine, input) => {
    const store = planBranch(engine, input);
    const title = `What if: debater ${input.debater + 1}, round ${input.round}`;
    return engine.jobs.start({ kind: "ask", title }, async (control) => {
      const seq = await store(control);
      control.update({ subject: readDebate(engine.study, seq).id });
      return recordBranch(engine, seq, input, control);
    });
  }),
};
