import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { PageCase, PageHead } from "../../main/api/contract";
import { chipsOf } from "../cases/chipsOf";
import { methodsIn } from "../cases/methodsIn";
import { useCommand } from "../commands/useCommand";
import { onKeyDown } from "../commands/useCommandInput";
import { Checkbox } from "../components/Checkbox";
import { Screen } from "../components/Screen";
import { DebateSteps } from "../debate/DebateSteps";
import { PageDebate } from "./PageDebate";
import { PageList } from "./PageList";
import "./page.css";

function onHashChange(changed: () => void) {
  window.addEventListener("hashchange", changed);
  return () => window.removeEventListener("hashchange", changed);
}

/** An exported page. Its address names the case shown, so that a link can point at one. */
export function CasePage({ head, cases }: { head: PageHead; cases: PageCase[] }) {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const index = Math.max(
    0,
    cases.findIndex(({ id }) => `#${id}` === hash),
  );
  const debate = cases[index];
  const [allRounds, setAllRounds] = useState(false);
  const show = (other?: PageCase) => other && (() => location.replace(`#${other.id}`));
  useCommand("previousDebate", show(cases[index - 1]));
  useCommand("nextDebate", show(cases[index + 1]));
  useEffect(() => {
    window.addEventListener("keydown", onKeyDown, true);
    return () => window.removeEventListener("keydown", onKeyDown, true);
  }, []);

  const pinned = useMemo(() => methodsIn(head.filter), [head]);
  const toolbar = (
    <>
      {cases.length > 1 && <DebateSteps index={index} total={cases.length} />}
      <span className="muted small truncate">
        {chipsOf(head.filter, head)
          .map(({ name, value }) => `${name}: ${value}`)
          .join(" · ")}
      </span>
    </>
  );
  const actions = (
    <Checkbox isSelected={allRounds} onChange={setAllRounds}>
      All rounds at once
    </Checkbox>
  );
  return (
    <main className="page">
      <Screen title={head.study} {...{ toolbar, actions }} fill>
        {cases.length > 1 && <PageList {...{ cases, pinned }} shown={debate} />}
        {debate && <PageDebate key={debate.id} {...{ debate, pinned, allRounds }} />}
      </Screen>
    </main>
  );
}
