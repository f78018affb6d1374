import { BookOpen, FileOutput, MessagesSquare, Plus, Tags } from "lucide-react";
import { useEffect, useState } from "react";
import { navigate, useLocation } from "../app/navigation";
import { useShell } from "../app/useShell";
import { CommandButton } from "../commands/CommandButton";
import { runCommand, useCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { EmptyState } from "../components/EmptyState";
import { Screen } from "../components/Screen";
import { useEngine } from "../engine/useEngine";
import { AddDebates } from "./AddDebates";
import { AskDialog } from "./AskDialog";
import { AskedQuestion } from "./AskedQuestion";
import { DebateSteps } from "./DebateSteps";
import { DebateView } from "./DebateView";
import { usePreferences } from "./usePreferences";
import { useStepping } from "./useStepping";

const show = (debate: string) => navigate({ screen: "debate", debate }, { replace: true });

export function DebateScreen() {
  const { debate, job } = useLocation("debate");
  const [asking, setAsking] = useState(false);
  useCommand("ask", () => setAsking(true));

  const illustration = useEngine("study.overview", {}).data?.runs.find(
    ({ spec }) => spec.kind === "illustration",
  );
  const illustrated = useEngine("cases.around", illustration ? { filter: { runs: [illustration.id] } } : null)
    .data?.next;
  useCommand("illustration", illustrated ? () => navigate({ screen: "debate", debate: illustrated }) : null);

  const actions = (
    <>
      <CommandButton id="labelPanel" icon={Tags} />
      <CommandButton id="exportCase" icon={FileOutput} />
      {illustrated && illustrated !== debate && (
        <Button icon={BookOpen} onPress={() => runCommand("illustration")}>
          {illustration?.name}
        </Button>
      )}
      <Button variant="primary" icon={Plus} onPress={() => setAsking(true)}>
        Ask a question
      </Button>
    </>
  );
  return (
    <>
      {job === undefined ? (
        <StudyDebates chosen={debate} actions={actions} />
      ) : (
        <Screen title="Debate" actions={actions} fill>
          <AskedQuestion job={job} />
        </Screen>
      )}
      {asking && <AskDialog onClose={() => setAsking(false)} />}
    </>
  );
}

function StudyDebates({ chosen, actions }: { chosen: string | undefined; actions: React.ReactNode }) {
  const study = useShell((shell) => shell?.study?.id) ?? "";
  const debate = chosen ?? usePreferences.getState().lastDebate[study];
  const { data: around, error, isPlaceholderData } = useStepping({}, debate, show);

  // The remembered debate is gone if another file has since taken the study's place.
  const opening = !chosen && around && !isPlaceholderData && (around.index === null ? around.next : debate);
  useEffect(() => {
    if (opening) show(opening);
  }, [opening]);
  useEffect(() => {
    if (chosen)
      usePreferences.setState(({ lastDebate }) => ({ lastDebate: { ...lastDebate, [study]: chosen } }));
  }, [study, chosen]);

  const toolbar = around?.index != null && <DebateSteps index={around.index} total={around.total} />;
  if (error) throw error;
  return (
    <Screen title="Debate" toolbar={toolbar} actions={actions} fill>
      {!chosen && around?.total === 0 ? (
        <EmptyState icon={MessagesSquare} title="No debates yet" actions={<AddDebates />}>
          Ask a question and watch models debate it, or drop a file of questions or of recorded debates on
          this window.
        </EmptyState>
      ) : (
        debate && <DebateView id={debate} nextId={around?.next} />
      )}
    </Screen>
  );
}
