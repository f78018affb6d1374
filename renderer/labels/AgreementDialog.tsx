import { Users } from "lucide-react";
import { useState } from "react";
import type { CaseFilter, Scope } from "../../main/api/contract";
import { navigate, useLocation } from "../app/navigation";
import { runCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { EmptyState } from "../components/EmptyState";
import { formatCount, formatNumber, formatPercent } from "../components/format";
import { Select } from "../components/Select";
import { useEngine } from "../engine/useEngine";
import { closeDialog } from "./labelDialog";
import { useLabelling } from "./useLabelling";
import { useCodebook } from "./useLabelNames";
import { cellWords, codeName } from "./words";

const CELLS = ["both", "onlyA", "onlyB", "neither"] as const;

/** Over Compare it keeps to that screen's scope; elsewhere it is of the whole study. */
export function AgreementDialog() {
  const scope: Scope = useLocation("compare").scope ?? {};
  const agreement = useEngine("labels.agreement", { scope }).data;
  const codebook = useCodebook();
  const [chosen, choose] = useState(0);
  if (!agreement) return null;
  const { pairs, disputed } = agreement;
  const pair = pairs[chosen];
  const open = (filter: CaseFilter) => {
    useLabelling.setState({ open: true });
    navigate({ screen: "cases", filter: { ...scope, ...filter } });
    closeDialog();
  };

  if (!pair) {
    const actions = <Button onPress={() => runCommand("importLabels")}>Import a colleague’s labels</Button>;
    return (
      <Dialog title="Agreement" onClose={closeDialog}>
        <EmptyState icon={Users} title="No two authors have looked at the same debate" actions={actions}>
          Send a colleague a copy of this study with a queue in it, and import their labels or their copy.
        </EmptyState>
      </Dialog>
    );
  }
  const { a, b, n, rows } = pair;
  const words = cellWords(a, b);
  const footer = (
    <>
      <span className="spacer muted small">Settling a disagreement does not change kappa.</span>
      <Button
        variant="primary"
        autoFocus
        isDisabled={disputed === 0}
        onPress={() => open({ label: { is: "disputed" } })}
      >
        {disputed === 0 ? "Nothing to settle" : `Settle ${formatCount(disputed, "debate")}`}
      </Button>
    </>
  );
  return (
    <Dialog title="Agreement" width={760} footer={footer} onClose={closeDialog}>
      {pairs.length > 1 && (
        <Select
          label="Authors"
          hideLabel
          value={chosen}
          options={pairs.map((it, value) => ({
            value,
            label: `${it.a} and ${it.b}`,
            detail: formatCount(it.n, "debate"),
          }))}
          onChange={choose}
        />
      )}
      <p className="muted">
        Whether a debate has each label, on the {formatCount(n, "debate")} that both {a} and {b} looked at
        {Object.values(scope).some(Boolean) && " in this scope"}.
      </p>
      <table className="table agreement" aria-label="Agreement by label">
        <thead>
          <tr>
            <th>Label</th>
            {CELLS.map((cell) => (
              <th key={cell} className="numeric truncate">
                {words[cell]}
              </th>
            ))}
            <th className="numeric">Agree</th>
            <th className="numeric">Cohen’s κ</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ code, observed, kappa, ...counts }) => (
            <tr key={code} className={kappa === null ? "muted" : undefined}>
              <th scope="row">{codeName(codebook, code)}</th>
              {CELLS.map((cell) => (
                <td key={cell} className="numeric">
                  <button
                    type="button"
                    disabled={counts[cell] === 0}
                    aria-label={`${codeName(codebook, code)}, ${words[cell]}: open ${formatCount(counts[cell], "debate")}`}
                    onClick={() => open({ agreement: { a, b, code, cell } })}
                  >
                    {formatNumber(counts[cell])}
                  </button>
                </td>
              ))}
              <td className="numeric">{formatPercent(observed, 0)}</td>
              <td
                className="numeric"
                title={kappa === null ? "Undefined: both gave it always, or never" : undefined}
              >
                <b>{formatNumber(kappa, 2)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
