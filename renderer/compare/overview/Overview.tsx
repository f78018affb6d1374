import { Scale, Trophy } from "lucide-react";
import { Notice } from "../../components/Notice";
import { ReplayButtons } from "../ReplayButtons";
import { contenders } from "../rows";
import type { Figures } from "../view";
import { namesAre } from "../wording";
import { Frontier } from "./Frontier";
import { HeadToHead } from "./HeadToHead";
import { OutcomeBars } from "./OutcomeBars";
import "./overview.css";

export function Overview(figures: Figures) {
  const { methods } = figures.report;
  return (
    <>
      <Headline {...figures} />
      <div className="compare-pair">
        <Frontier {...figures} />
        <OutcomeBars {...figures} />
      </div>
      {!methods.some(({ kind }) => kind === "model") && (
        <Notice action={<ReplayButtons scope={figures.scope} size="small" />}>
          These methods need no model. A moderator or a judge can join them, on the same debates.
        </Notice>
      )}
      <HeadToHead {...figures} />
    </>
  );
}

/** What the paired tests support, and no more. */
function Headline({ report }: Figures) {
  const { winner, reference } = report;
  const rows = contenders(report);
  const clauses = ["better", "worse"].flatMap((finding) => {
    const found = rows.filter(({ versus }) => versus?.finding === finding);
    return found.length > 0 ? `${namesAre(found)} ${finding} than ${reference}` : [];
  });
  const flattered = rows.find(({ name }) => name === winner)?.tunedOn === "shown";
  const Icon = winner ? Trophy : Scale;
  return (
    <p className="compare-headline">
      <Icon aria-hidden />
      <span>
        <strong>
          {winner
            ? `${winner} beats every other method${flattered ? ", but it was tuned on these questions" : ""}.`
            : "No method beats all the others."}
        </strong>{" "}
        {!rows.some(({ versus }) => versus)
          ? `${reference} has no verdict in this scope, so nothing is tested against it`
          : clauses.length > 0
            ? clauses.join("; ")
            : `None can be told apart from ${reference}`}{" "}
        <span className="muted">(exact McNemar tests, Holm-corrected, at 5%).</span>
      </span>
    </p>
  );
}
