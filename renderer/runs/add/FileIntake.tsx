import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import type { FileHandle, Output } from "../../../main/api/contract";
import { navigate, useLocation } from "../../app/navigation";
import { Button } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { Progress } from "../../components/Progress";
import { call } from "../../engine/call";
import { ImportLabelsDialog } from "../../labels/ImportLabelsDialog";
import { useAddModels } from "../../models/useAddModels";
import { addPolicies } from "../../training/moderatorFiles";
import { SpecDialog } from "../record/SpecDialog";
import { OwnModeratorDialog } from "../replay/OwnModeratorDialog";
import { endTask } from "../task";
import { ImportDialog } from "./ImportDialog";
import { QuestionFilesDialog } from "./QuestionFilesDialog";

type Holds = Output<"import.inspect">;
type Inspected = FileHandle & { holds: Holds };

const forget = () => navigate({ screen: "runs" }, { replace: true });

/** Works out what dropped or picked files hold, and leads each kind to its dialog in turn. */
export function FileIntake() {
  const { files } = useLocation("runs");
  useEffect(() => files && endTask(), [files]);
  return files && <Inspection key={files[0]?.handle} files={files} />;
}

function Inspection({ files }: { files: FileHandle[] }) {
  const { data, isError } = useQuery({
    queryKey: ["inspect", files],
    // The files do not change with the study.
    staleTime: "static",
    async queryFn({ signal }) {
      const inspected: Inspected[] = [];
      for (const file of files) {
        signal.throwIfAborted();
        inspected.push({ ...file, holds: await call("import.inspect", { file: file.handle }) });
      }
      return inspected;
    },
  });
  if (data) return <Queue inspected={data} />;
  return (
    !isError && (
      <Dialog title="Reading the files" onClose={forget}>
        <Progress label="Reading the files" value={null} />
      </Dialog>
    )
  );
}

function Queue({ inspected }: { inspected: Inspected[] }) {
  const [waiting, setWaiting] = useState(inspected);
  const addModels = useAddModels();
  const holding = (...kinds: Holds[]) => waiting.filter(({ holds }) => kinds.includes(holds));
  const done = (...files: FileHandle[]) =>
    setWaiting((all) => all.filter(({ handle }) => !files.some((file) => file.handle === handle)));

  const models = holding("model");
  const finished = holding("model", "policy").length === waiting.length;
  const finish = useEffectEvent(() => {
    forget();
    void addPolicies(holding("policy"));
    if (models.length > 0) addModels.mutate(models);
  });
  useEffect(() => void (finished && finish()), [finished]);

  const [unknown] = holding(null);
  if (unknown) {
    const settle = (holds: Holds) => () =>
      setWaiting(waiting.with(waiting.indexOf(unknown), { ...unknown, holds }));
    const footer = (
      <>
        <Button onPress={() => done(unknown)}>Skip it</Button>
        <span className="spacer" />
        <Button onPress={settle("debates")}>Debates</Button>
        <Button onPress={settle("questions")}>Questions</Button>
      </>
    );
    return (
      <Dialog key={unknown.handle} title="What does this file hold?" footer={footer} onClose={forget}>
        <p>
          Moot found neither a column of questions nor a known format of debates in <b>{unknown.name}</b>. For
          questions, you can choose the columns next.
        </p>
      </Dialog>
    );
  }

  const questions = holding("questions");
  // A question file fits one history, so each is imported on its own.
  const histories = holding("textlessDebates");
  const [history] = histories;
  if (history) {
    const companion = histories.length === 1 && questions.length === 1 ? questions[0] : undefined;
    return (
      <ImportDialog
        key={history.handle}
        files={[history]}
        lacksText
        companion={companion}
        onClose={(used) => done(history, ...(used ? [used] : []))}
      />
    );
  }
  const debates = holding("debates");
  if (debates.length > 0) return <ImportDialog files={debates} onClose={() => done(...debates)} />;
  if (questions.length > 0)
    return <QuestionFilesDialog offered={questions} onClose={() => done(...questions)} />;
  const [spec] = holding("spec");
  if (spec) return <SpecDialog key={spec.handle} dropped={spec} onClose={() => done(spec)} />;
  const labels = holding("labels");
  if (labels.length > 0) return <ImportLabelsDialog files={labels} onClose={() => done(...labels)} />;
  const [decisions] = holding("decisions");
  return (
    decisions && (
      <OwnModeratorDialog key={decisions.handle} dropped={decisions} onClose={() => done(decisions)} />
    )
  );
}
