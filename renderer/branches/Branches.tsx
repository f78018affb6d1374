import { CornerLeftUp, GitBranch, Trash2 } from "lucide-react";
import { askToRemove } from "../app/RemovalDialog";
import { CommandButton } from "../commands/CommandButton";
import { useCommand } from "../commands/useCommand";
import { Button } from "../components/Button";
import { Notice } from "../components/Notice";
import { type Debate, debaterName, turnAt } from "../debate/debate";
import { useEngine } from "../engine/useEngine";
import { describeChange, showDebate } from "./branch";
import "./branches.css";

/** Where a debate came from, if it is a branch, and the branches that leave it. */
export function Branches({ debate }: { debate: Debate }) {
  const branches = useEngine("branch.list", { debate: debate.id }).data ?? [];
  const latest = branches.at(-1)?.id;
  const parent = debate.branch?.parent;
  useCommand("latestBranch", latest ? () => showDebate(latest) : null);
  useCommand("branchParent", parent ? () => showDebate(parent) : null);
  const leadsTo = { screen: "debate", debate: parent ?? undefined } as const;
  useCommand("removeBranch", debate.branch && (() => askToRemove({ of: { branch: debate.id }, leadsTo })));

  const actions = (
    <span className="row">
      {parent && (
        <Button size="small" icon={CornerLeftUp} onPress={() => showDebate(parent)}>
          Open the original
        </Button>
      )}
      <CommandButton id="removeBranch" size="small" icon={Trash2} />
    </span>
  );
  return (
    <>
      {debate.branch && (
        <Notice tone="accent" icon={GitBranch} action={actions}>
          <b>What if.</b> {account(debate, debate.branch)}
        </Notice>
      )}
      {branches.length > 0 && (
        <nav className="row branch-list small" aria-label="Branches">
          <span className="muted">Branches</span>
          {branches.map((branch, index) => (
            <Button key={branch.id} size="small" icon={GitBranch} onPress={() => showDebate(branch.id)}>
              {index + 1}. {describeChange(branch)}
              {branch.status === "open" && " (unfinished)"}
            </Button>
          ))}
        </nav>
      )}
    </>
  );
}

function account(debate: Debate, branch: NonNullable<Debate["branch"]>): string {
  const { round, debater, redraw, protocol, parent } = branch;
  const change = redraw
    ? `drawn again by ${protocol?.debaters[debater]?.model.name}, at temperature ${redraw.temperature}`
    : `written by ${turnAt(debate, round, debater)?.call.writtenBy ?? "a person"}`;
  const models = [...new Set(protocol?.debaters.map(({ model }) => model.name))];
  return [
    `${debaterName(debater)}’s reply in round ${round} was ${change}.`,
    debate.horizon > round && models.length > 0 && `Later rounds are by ${models.join(" and ")}.`,
    !parent && "The original is not in this study.",
  ]
    .filter(Boolean)
    .join(" ");
}
