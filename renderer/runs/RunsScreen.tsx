import {
  ChevronDown,
  CirclePlay,
  FileInput,
  FileOutput,
  FileSpreadsheet,
  History,
  Library,
  Play,
  TrendingUp,
} from "lucide-react";
import { Button } from "../components/Button";
import { EmptyState } from "../components/EmptyState";
import { Menu, MenuItem } from "../components/Menu";
import { Screen } from "../components/Screen";
import { useEngine } from "../engine/useEngine";
import { beginExport } from "../exports/exporting";
import { FileIntake } from "./add/FileIntake";
import { pickDebates, pickQuestions } from "./add/pickData";
import { Activity } from "./jobs/Activity";
import { MethodList } from "./list/MethodList";
import { QuestionSets } from "./list/QuestionSets";
import { RunList } from "./list/RunList";
import { hasDebatable, realRuns } from "./overview";
import { TaskDialog } from "./TaskDialog";
import { begin } from "./task";
import "./runs.css";

export function RunsScreen() {
  const { data: overview, error } = useEngine("study.overview", {});
  if (error && !overview) throw error;
  if (!overview) return <Screen title="Runs">{null}</Screen>;
  const hasQuestions = hasDebatable(overview);
  const hasDebates = realRuns(overview).length > 0;
  const empty = overview.questionSets.length === 0;

  const actions = (
    <>
      <Button
        icon={FileOutput}
        isDisabled={!hasQuestions && !hasDebates}
        onPress={() => beginExport({ what: hasDebates ? "debates" : "questions" })}
      >
        Export
      </Button>
      <Button icon={FileInput} onPress={pickDebates}>
        Import debates
      </Button>
      <Button icon={History} isDisabled={!hasDebates} onPress={() => begin({ kind: "replay" })}>
        Replay
      </Button>
      <Menu
        trigger={
          <Button icon={TrendingUp} isDisabled={!hasDebates}>
            Train <ChevronDown aria-hidden />
          </Button>
        }
      >
        <MenuItem onAction={() => begin({ kind: "train" })}>A policy, in seconds…</MenuItem>
        <MenuItem onAction={() => begin({ kind: "lora" })}>A language model, as in the paper…</MenuItem>
      </Menu>
      <Button variant="primary" icon={Play} isDisabled={!hasQuestions} onPress={() => begin({ kind: "run" })}>
        New run
      </Button>
    </>
  );

  return (
    <Screen title="Runs" actions={actions}>
      {/* One tree for both, or the first questions would take the focus from their own job's buttons. */}
      <div className="runs" data-empty={empty || undefined}>
        <div className="runs-column">
          <Activity />
          {empty ? <Start /> : <RunList overview={overview} />}
        </div>
        {!empty && (
          <div className="runs-column">
            <QuestionSets sets={overview.questionSets} />
            {hasDebates && <MethodList overview={overview} />}
          </div>
        )}
      </div>
      <TaskDialog overview={overview} />
      <FileIntake />
    </Screen>
  );
}

function Start() {
  const actions = (
    <>
      <Button variant="primary" icon={Library} onPress={() => begin({ kind: "benchmark" })}>
        Add a benchmark
      </Button>
      <Button icon={FileSpreadsheet} onPress={pickQuestions}>
        Add question files
      </Button>
    </>
  );
  return (
    <EmptyState icon={CirclePlay} title="Start with questions" actions={actions}>
      Add a benchmark or questions of your own, then set models to debate them. You can also drop question
      files, or debates recorded elsewhere, on this window.
    </EmptyState>
  );
}
