import { Check, X } from "lucide-react";
import type { Scope, Versus } from "../../../main/api/contract";
import { formatNumber, formatPercent } from "../../components/format";
import { Notice } from "../../components/Notice";
import { useEngine } from "../../engine/useEngine";
import { behindPair, type PairCell } from "../behind";
import { CasesLink } from "../CasesLink";
import { PairPicker } from "../PairPicker";
import { Panel } from "../Panel";
import { contenders } from "../rows";
import { changeView, type Figures, useView } from "../view";
import { choosePair } from "./choosePair";
import { PairedTest } from "./PairedTest";

export function HeadToHead({ report, scope }: Figures) {
  const rows = contenders(report);
  const { a, b } = choosePair(rows, useView().pair);
  const { data: versus, isPlaceholderData } = useEngine(
    "compare.pair",
    { scope, a, b },
    { keepPrevious: true },
  );
  const options = rows.map(({ name, accuracy }) => ({
    value: name,
    label: name,
    detail: formatPercent(accuracy),
  }));

  const pickers = (
    <div className="row pair-pickers">
      <PairPicker
        things="methods"
        labels={{ a: "First method", b: "Second method" }}
        hideLabel
        options={options}
        value={{ a, b }}
        onChange={(pair) => changeView({ pair })}
      />
    </div>
  );
  return (
    <Panel title="Head to head" hint="Who was right, on the debates that both ruled on." actions={pickers}>
      {versus === null && (
        <Notice>
          These two have ruled on no debate in common. Pick others, or replay them on the same run.
        </Notice>
      )}
      {versus && (
        <div className="head-to-head" inert={isPlaceholderData}>
          <WhoWasRight {...{ scope, a, b, versus }} />
          <PairedTest {...{ report, scope, a, b, versus }} />
        </div>
      )}
    </Panel>
  );
}

function WhoWasRight({ scope, a, b, versus }: { scope: Scope; a: string; b: string; versus: Versus }) {
  const head = (name: string, right: boolean, of: "row" | "col") => (
    <th scope={of}>
      <span className="truncate">{name}</span>
      <span className="muted">
        {right ? <Check aria-hidden /> : <X aria-hidden />}
        {right ? "right" : "wrong"}
      </span>
    </th>
  );
  const cell = (name: PairCell, words: string) => {
    const behind = behindPair(scope, a, b, versus, name);
    return (
      <td>
        <CasesLink
          {...behind}
          className={`pair-cell ${name}`}
          reads={`${formatNumber(behind.count)} ${words}`}
        >
          <strong>{formatNumber(behind.count)}</strong> <span className="truncate">{words}</span>
        </CasesLink>
      </td>
    );
  };
  return (
    <table className="who-was-right" aria-label="Who was right">
      <thead>
        <tr>
          <td />
          {head(b, true, "col")}
          {head(b, false, "col")}
        </tr>
      </thead>
      <tbody>
        <tr>
          {head(a, true, "row")}
          {cell("both", "both")}
          {cell("onlyA", `only ${a}`)}
        </tr>
        <tr>
          {head(a, false, "row")}
          {cell("onlyB", `only ${b}`)}
          {cell("neither", "neither")}
        </tr>
      </tbody>
    </table>
  );
}
