import { Button } from "../components/Button";
import { formatCount, formatNumber } from "../components/format";
import { Notice } from "../components/Notice";
import { useEngine } from "../engine/useEngine";
import { ruledRows } from "./rows";
import { changeView, type Figures } from "./view";

/** A method that was tried on a few debates leaves only those few in common. Says which, and offers a way round. */
export function CommonNotice({ report: { counted, reference }, scope }: Figures) {
  const { data: all } = useEngine(
    "compare.report",
    { scope: { ...scope, common: undefined }, reference },
    { quiet: true },
  );
  const [scarcest] = all ? ruledRows(all).toSorted((a, b) => a.n - b.n) : [];
  if (!all || !scarcest || counted === all.counted) return null;

  const groups = all.groups.filter((group) => group.counted > 0);
  const without = [...new Set(groups.map(({ run }) => run))].filter(
    (run) =>
      !groups.some(
        (group) => group.run === run && group.methods.some(({ name, n }) => name === scarcest.name && n > 0),
      ),
  );
  const action = without.length > 0 && (
    <Button size="small" onPress={() => changeView({ scope: { ...scope, runs: without } })}>
      Show the runs without {scarcest.name}
    </Button>
  );
  return (
    <Notice action={action}>
      Every method has a verdict on {formatNumber(counted)} of {formatCount(all.counted, "debate")}.{" "}
      {scarcest.name} has the fewest: {formatNumber(scarcest.n)}.
    </Notice>
  );
}
