import { ChevronRight, Ellipsis, FileCog, FileOutput, History, StepForward, Trash2 } from "lucide-react";
import { useState } from "react";
import type { DebateFlag, Moderator } from "../../../main/api/contract";
import { navigate } from "../../app/navigation";
import { askToRemove } from "../../app/RemovalDialog";
import { useOffers } from "../../commands/useOffers";
import { Badge } from "../../components/Badge";
import { Button } from "../../components/Button";
import { formatCount, formatNumber } from "../../components/format";
import { Menu, MenuItem } from "../../components/Menu";
import { Progress } from "../../components/Progress";
import { beginExport } from "../../exports/exporting";
import type { RunSummary } from "../overview";
import { begin } from "../task";
import { TROUBLES } from "../troubles";
import { RunProtocol } from "./RunProtocol";
import { Unfinished } from "./Unfinished";

interface RunRowProps {
  run: RunSummary;
  moderators: Moderator[];
  startsOpen: boolean;
}

export function RunRow({ run, moderators, startsOpen }: RunRowProps) {
  const { id, name, spec, debates, open, stopped, turns, maxRound, benchmarks } = run;
  const [expanded, setExpanded] = useState(startsOpen);
  const scope = { runs: [id] };
  const showCases = (flag?: DebateFlag) =>
    navigate({ screen: "cases", filter: { ...scope, flags: flag && [flag] } });
  const compare = () => navigate({ screen: "compare", scope });
  const recorded = spec.kind === "recorded";
  // `label` is for its menu, and `title` for the palette.
  const more = [
    {
      icon: History,
      label: "Replay methods…",
      title: `Replay methods on ${name}…`,
      run: () => begin({ kind: "replay", scope }),
    },
    recorded && {
      icon: StepForward,
      label: "Extend to a later round…",
      title: `Extend the run ${name}…`,
      run: () => begin({ kind: "extend", run }),
    },
    {
      icon: FileOutput,
      label: "Export debates…",
      title: `Export the run ${name}…`,
      run: () => beginExport({ what: "debates", filter: scope }),
    },
    recorded && {
      icon: FileCog,
      label: "Export its specification…",
      title: `Export the specification of ${name}…`,
      run: () => beginExport({ what: "spec", filter: scope }),
    },
    {
      icon: Trash2,
      label: "Remove…",
      title: `Remove the run ${name}…`,
      run: () => askToRemove({ of: { run: id } }),
    },
  ].filter((action) => action !== false);
  useOffers(() => [
    { title: `Show the cases of ${name}`, run: () => showCases() },
    { title: `Compare the methods on ${name}`, run: compare },
    ...more,
  ]);
  const flags = [
    ...TROUBLES.map(({ flag, label, meaning }) => ({
      flag,
      count: run[flag],
      text: `${formatCount(run[flag], "turn")} ${label}`,
      meaning,
    })),
    {
      flag: "censored" as const,
      count: stopped,
      text: `${formatCount(stopped, "debate")} ended early`,
      meaning: "Ended before the last round",
    },
  ].filter(({ count }) => count > 0);
  const facts = [
    open > 0
      ? `${formatNumber(debates - open)} of ${formatCount(debates, "debate")}`
      : formatCount(debates, "debate"),
    formatCount(turns, "turn"),
    maxRound > 0 ? `rounds 0–${maxRound}` : "round 0",
    benchmarks.join(", "),
  ];

  return (
    <li className="run-row" aria-label={name}>
      <div className="row">
        <h3>
          <button
            type="button"
            className="row"
            aria-expanded={expanded}
            onClick={() => setExpanded(!expanded)}
          >
            <ChevronRight aria-hidden className="muted" />
            <span className="truncate">{name}</span>
          </button>
        </h3>
        {spec.kind === "imported" && <Badge>Imported</Badge>}
        {open > 0 ? <Unfinished run={id} name={name} /> : <span className="spacer" />}
        <div className="run-actions">
          <Button variant="ghost" size="small" onPress={() => showCases()}>
            Cases
          </Button>
          <Button variant="ghost" size="small" onPress={compare}>
            Compare
          </Button>
          <Menu
            trigger={
              <Button
                variant="ghost"
                size="small"
                className="icon-button"
                icon={Ellipsis}
                aria-label="More"
              />
            }
          >
            {more.map(({ icon, label, run }) => (
              <MenuItem key={label} icon={icon} onAction={run}>
                {label}
              </MenuItem>
            ))}
          </Menu>
        </div>
      </div>
      <div className="run-facts">
        {open > 0 && <Progress label="Debates recorded" value={1 - open / debates} />}
        <span className="muted small">{facts.join(" · ")}</span>
        {flags.map(({ flag, text, meaning }) => (
          <button
            key={flag}
            type="button"
            className="badge run-flag"
            data-tone={flag === "censored" ? "neutral" : "warning"}
            title={`${meaning}. Opens those debates.`}
            onClick={() => showCases(flag)}
          >
            {text}
          </button>
        ))}
      </div>
      {expanded && <RunProtocol run={run} moderators={moderators} />}
    </li>
  );
}
