import { once } from "node:events";
import { expect, test, vi } from "vitest";
import { Jobs } from "./Jobs";

test("a dismissal is the last that is heard of a job", async ({ onTestFinished }) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const heard: string[] = [];
  const jobs = new Jobs((event) => heard.push(event.type === "job" ? event.job.state : event.type));
  let reportLate = () => {};
  const { job } = jobs.start({ kind: "train", title: "Training" }, async ({ signal, update }) => {
    reportLate = () => update({ tokensPerSecond: 1 });
    await once(signal, "abort");
    throw signal.reason;
  });
  await jobs.dismiss(job);
  reportLate();
  vi.runAllTimers();
  expect(heard).toEqual(["running", "paused", "jobDismissed"]);
  expect(jobs.list()).toEqual([]);
});
