import { navigate } from "../app/navigation";
import { Button } from "../components/Button";
import { Notice } from "../components/Notice";
import { useEngine } from "../engine/useEngine";
import { changeView, type Figures } from "./view";
import { listNames } from "./wording";

/** Says so, above every page, when the methods are not all measured on the same debates. */
export function UnevenNotice({ report: { methods, counted }, scope }: Figures) {
  const partial = methods.filter(({ n }) => n > 0 && n < counted);
  const absent = methods.filter(({ n }) => n === 0);
  const uneven = partial.length + absent.length > 0;
  // A moderator that leaves out its training questions has nothing to finish.
  const added = useEngine("methods.replayable", uneven ? { scope } : null, { quiet: true }).data?.methods;
  if (!uneven) return null;
  const actions = (
    <>
      {partial.length > 0 && (
        <Button size="small" onPress={() => changeView({ scope: { ...scope, common: true } })}>
          Compare on the same debates
        </Button>
      )}
      {added?.some(({ lacking }) => lacking > 0) && (
        <Button size="small" onPress={() => navigate({ screen: "runs" })}>
          Finish in Runs
        </Button>
      )}
    </>
  );
  return (
    <Notice tone={partial.length > 0 ? "warning" : "neutral"} action={actions}>
      {partial.length > 0 && `Measured on only some of these debates: ${listNames(partial)}. `}
      {absent.length > 0 && `No verdict here yet: ${listNames(absent)}.`}
    </Notice>
  );
}
