import { memo } from "react";
import type { PageCase } from "../../main/api/contract";
import { CaseOutcome } from "../cases/CaseOutcome";
import { chooseLanes } from "../debate/chooseLanes";
import { InlineText } from "../text/InlineText";
import "../cases/cases.css";

const SNIPPET_LENGTH = 240;

export function PageList({
  cases,
  shown,
  pinned,
}: {
  cases: PageCase[];
  shown?: PageCase;
  pinned: string[];
}) {
  return (
    <nav className="cases case-list" aria-label="Cases">
      {cases.map((debate) => (
        <Row key={debate.id} debate={debate} pinned={pinned} isShown={debate === shown} />
      ))}
    </nav>
  );
}

const reveal = (row: HTMLElement | null) => row?.scrollIntoView({ block: "nearest" });

const Row = memo(function Row({
  debate,
  pinned,
  isShown,
}: {
  debate: PageCase;
  pinned: string[];
  isShown: boolean;
}) {
  const { id, question, benchmark, origin } = debate;
  return (
    <a className="case-row" href={`#${id}`} aria-current={isShown} ref={isShown ? reveal : undefined}>
      <p className="case-question">
        <InlineText text={question.text?.slice(0, SNIPPET_LENGTH) ?? "Question text not recorded"} />
      </p>
      <div className="row case-facts muted">
        {chooseLanes(debate, {}, pinned)
          .slice(0, 2)
          .map(({ name, verdict }) => (
            <CaseOutcome key={name} method={name} outcome={verdict?.outcome} />
          ))}
        <span className="truncate case-benchmark">
          {origin === "illustration" ? "Illustration" : benchmark}
        </span>
      </div>
    </a>
  );
});
