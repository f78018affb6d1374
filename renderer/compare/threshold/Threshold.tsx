import { SlidersHorizontal } from "lucide-react";
import { EmptyState } from "../../components/EmptyState";
import { Notice } from "../../components/Notice";
import { Progress } from "../../components/Progress";
import { Select } from "../../components/Select";
import { useEngine } from "../../engine/useEngine";
import { useModerators } from "../methods/useModerators";
import { Panel } from "../Panel";
import { ReplayButtons } from "../ReplayButtons";
import { changeView, type Figures, useView } from "../view";
import { Calibration } from "./Calibration";
import { Choices } from "./Choices";
import { SweepCurve } from "./SweepCurve";
import { ThresholdSlider } from "./ThresholdSlider";
import "./threshold.css";

export function Threshold({ report, scope }: Figures) {
  const view = useView();
  const moderators = useModerators();
  const moderator = moderators?.find(({ id }) => id === view.moderator) ?? moderators?.[0];
  const { data: sweep, error } = useEngine(
    "compare.threshold",
    moderator ? { scope, moderator: moderator.id } : null,
    { quiet: true },
  );

  if (moderators?.length === 0) {
    return (
      <NoSweep scope={scope} title="No moderator has been replayed">
        Replay a moderator over these debates, or import the decisions of your own. Every threshold on its
        P(STOP) can then be tried here, with no further model call.
      </NoSweep>
    );
  }
  if (!moderators || !moderator) return null;

  const picker = (
    <div className="compare-option">
      <Select
        label="Moderator"
        hideLabel
        value={moderator.id}
        options={moderators.map(({ id, name, detail }) => ({ value: id, label: name, detail }))}
        onChange={(id) => changeView({ moderator: id })}
      />
    </div>
  );
  const wanted = view.threshold ?? 0.5;
  const point = sweep?.points.findLast(({ threshold }) => threshold <= wanted) ?? sweep?.points[0];
  const shown = sweep?.calibration && point && { scope, moderator, sweep, point };
  // The picker keeps its place, and so the focus, while another moderator's sweep is made.
  return (
    <>
      <div className={shown ? "compare-pair" : undefined}>
        <Panel
          title="P(STOP) threshold"
          hint={`${moderator.name} stops at the first round whose P(STOP) reaches this.`}
          actions={picker}
          plain={!shown}
        >
          {shown ? (
            <ThresholdSlider {...shown} />
          ) : error ? (
            <Notice tone="danger">{error.message}</Notice>
          ) : sweep ? (
            <NoSweep scope={scope} title={`${moderator.name} gave no P(STOP) on these debates`}>
              Replay it on this scope, or import its decisions with a pStop for each state.
            </NoSweep>
          ) : (
            <Progress label="Trying every threshold" value={null} />
          )}
        </Panel>
        {shown && <SweepCurve {...shown} report={report} />}
      </div>
      {shown && sweep.calibration && (
        <div className="compare-pair">
          <Choices {...shown} report={report} />
          <Calibration scope={scope} moderator={moderator} calibration={sweep.calibration} />
        </div>
      )}
    </>
  );
}

function NoSweep({ scope, title, children }: Pick<Figures, "scope"> & { title: string; children: string }) {
  return (
    <EmptyState icon={SlidersHorizontal} title={title} actions={<ReplayButtons scope={scope} />}>
      {children}
    </EmptyState>
  );
}
