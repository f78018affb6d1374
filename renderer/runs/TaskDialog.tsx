import { ConfirmDialog } from "../components/ConfirmDialog";
import { formatCount } from "../components/format";
import { call } from "../engine/call";
import { useEngine } from "../engine/useEngine";
import { CardDialog } from "../training/CardDialog";
import { LoraDialog } from "../training/LoraDialog";
import { TrainDialog } from "../training/TrainDialog";
import { BenchmarkDialog } from "./add/BenchmarkDialog";
import { NotYetDialog } from "./NotYetDialog";
import { hasDebatable, type Overview, realRuns } from "./overview";
import { ExtendRunDialog } from "./record/ExtendRunDialog";
import { NewRunDialog } from "./record/NewRunDialog";
import { SpecDialog } from "./record/SpecDialog";
import { FinishDialog } from "./replay/FinishDialog";
import { OwnModeratorDialog } from "./replay/OwnModeratorDialog";
import { ReplayDialog } from "./replay/ReplayDialog";
import { endTask, useTask } from "./task";

export function TaskDialog({ overview }: { overview: Overview }) {
  const task = useTask();
  const defaults = useEngine("runs.defaults", {}).data;
  // Looking at the hardware takes a moment, which is better spent before a form opens.
  useEngine("models.list", overview.questionSets.length > 0 ? {} : null, { quiet: true });

  if (!task || !defaults) return null;
  const hasQuestions = hasDebatable(overview);
  if (task.kind === "run" && !hasQuestions) return <NotYetDialog lacks="questions" hasQuestions={false} />;
  if (["replay", "train", "lora", "own moderator"].includes(task.kind) && realRuns(overview).length === 0)
    return <NotYetDialog lacks="debates" hasQuestions={hasQuestions} />;
  const shared = { overview, onClose: endTask };
  switch (task.kind) {
    case "run":
      return <NewRunDialog {...shared} defaults={defaults} set={task.set} />;
    case "extend":
      return <ExtendRunDialog run={task.run} onClose={endTask} />;
    case "spec":
      return <SpecDialog onClose={endTask} />;
    case "benchmark":
      return <BenchmarkDialog {...shared} />;
    case "replay":
      return <ReplayDialog {...shared} defaults={defaults.moderator} initialScope={task.scope} />;
    case "finish":
      return <FinishDialog {...shared} method={task.method} />;
    case "own moderator":
      return <OwnModeratorDialog onClose={endTask} />;
    case "train":
      return <TrainDialog {...shared} />;
    case "lora":
      return <LoraDialog {...shared} prompts={defaults.moderator.prompts} />;
    case "card":
      return <CardDialog {...shared} moderator={task.moderator} />;
    case "remove questions":
      return (
        <ConfirmDialog
          title={`Remove ${formatCount(task.undebated, "question")} from ${task.set}?`}
          verb="Remove"
          action={() => call("questions.remove", { sets: [task.set] })}
          onClose={endTask}
        >
          These have not been debated. Any that have stay in the study, with their debates.
        </ConfirmDialog>
      );
    case "remove":
      return (
        <ConfirmDialog
          title={`Remove ${task.method}?`}
          verb="Remove"
          action={() => call("methods.remove", { name: task.method })}
          onClose={endTask}
        >
          It leaves every table. Its model calls stay in the study, so adding it again costs nothing.
        </ConfirmDialog>
      );
  }
}
