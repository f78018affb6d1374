import { z } from "zod";
import { judgedIn } from "../../analysis/caseFilter";
import { contentId } from "../../debate/contentId";
import { UserError } from "../../debate/UserError";
import { drawQueue, QueuePlan } from "../../labels/queue";
import { listQueues, putQueue, removeQueue } from "../../study/queues";
import { procedure } from "../procedure";
import { findCases } from "./cases";

export const queues = {
  /** Each queue with one author's progress, and the next debate that they have yet to look at. */
  "queues.list": procedure(
    z.object({ author: z.string(), after: z.string().optional() }),
    async ({ open, study }, { author, after }) => {
      const all = await open.grades.all();
      const held = listQueues(study);
      if (held.length === 0) return [];
      const index = open.labels.all();
      const labelled = new Map(
        all.filter(({ seq }) => index.has(seq)).map(({ id, seq }) => [id, index.get(seq)]),
      );
      const present = new Set(all.map(({ id }) => id));
      return held.map(({ debates: drawn, ...queue }) => {
        const debates = drawn.filter((id) => present.has(id));
        const method = judgedIn(queue.filter);
        const from = after === undefined ? 0 : debates.indexOf(after) + 1;
        const unseen = [...debates.slice(from), ...debates.slice(0, from)].filter(
          (id) => !labelled.get(id)?.codes({ author, method }),
        );
        return {
          ...queue,
          size: debates.length,
          done: debates.length - unseen.length,
          next: unseen[0] ?? null,
        };
      });
    },
  ),

  /** Draws a seeded sample of the debates that pass a filter and have ended. Branches and illustrations enter on request only. */
  "queues.add": procedure(QueuePlan.extend({ size: z.number().int().min(1) }), async (engine, input) => {
    const { open, study } = engine;
    const { size, ...plan } = input;
    if (plan.filter.standing === "branch")
      throw new UserError("A queue samples the study's debates, not their branches.");
    const ended = (await findCases(open, plan.filter)).filter(
      ({ status, origin }) =>
        status !== "open" && (plan.filter.standing || origin === "recorded" || origin === "imported"),
    );
    if (ended.length === 0) throw new UserError("No finished debate passes these filters.");
    const debates = drawQueue(
      ended.map(({ id }) => id),
      plan.seed,
      size,
    );
    const id = contentId(plan.name, plan.filter, plan.blind, debates);
    await study.writeWhenFree(() =>
      putQueue(study, { ...plan, id, debates, drawnFrom: ended.length, at: engine.now() }),
    );
    return { id };
  }),

  "queues.remove": procedure(z.object({ id: z.string() }), ({ study }, { id }) =>
    study.writeWhenFree(() => removeQueue(study, id)),
  ),
};
