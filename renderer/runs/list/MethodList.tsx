import { Code, FileInput, History, Plus, Trash2 } from "lucide-react";
import type { Method, Moderator } from "../../../main/api/contract";
import { runCommand } from "../../commands/useCommand";
import { useOffers } from "../../commands/useOffers";
import { Badge } from "../../components/Badge";
import { Button, IconButton } from "../../components/Button";
import { formatCount } from "../../components/format";
import { Menu, MenuItem } from "../../components/Menu";
import { Section } from "../../components/Section";
import { useEngine } from "../../engine/useEngine";
import { useJobs } from "../../engine/useJobs";
import { CardLine } from "../../training/CardLine";
import { moderatorSummary } from "../forms/ModeratorFolds";
import type { Overview } from "../overview";
import { begin } from "../task";
import { SideRow } from "./SideRow";

function moderatorOf({ stop, answer }: Method, moderators: Moderator[]): Moderator | undefined {
  const ids = [stop, answer].map((rule) => "moderator" in rule && rule.moderator);
  return moderators.find(({ id }) => ids.includes(id));
}

/** The methods that were added to the study, and whether any of their model calls are still to be made. */
export function MethodList({ overview }: { overview: Overview }) {
  const added = useEngine("methods.replayable", {}).data?.methods;
  const described = useEngine("methods.list", {}).data;
  const replaying = useJobs((jobs) =>
    jobs.some(({ kind, state }) => kind === "replay" && state === "running"),
  );
  useOffers(() =>
    (added ?? []).flatMap(({ name, lacking }) => [
      { title: `Remove the method ${name}…`, run: () => begin({ kind: "remove", method: name }) },
      lacking > 0 &&
        !replaying && {
          title: `Finish the method ${name}…`,
          run: () => begin({ kind: "finish", method: name }),
        },
    ]),
  );
  useOffers(() =>
    overview.moderators.map(
      ({ id, name, spec }) =>
        "card" in spec && {
          title: `Open the card of ${name}`,
          run: () => begin({ kind: "card", moderator: id }),
        },
    ),
  );
  const add = (
    <Menu
      trigger={
        <Button variant="ghost" size="small" icon={Plus} aria-label="Add a method">
          Add
        </Button>
      }
    >
      <MenuItem icon={History} onAction={() => begin({ kind: "replay" })}>
        A moderator, judge or baseline…
      </MenuItem>
      <MenuItem icon={FileInput} onAction={() => runCommand("addPolicy")}>
        A policy from a file…
      </MenuItem>
      <MenuItem icon={Code} onAction={() => begin({ kind: "own moderator" })}>
        Your own moderator…
      </MenuItem>
    </Menu>
  );
  if (!added) return null;
  return (
    <Section title="Added methods" count={added.length} actions={add}>
      {added.length === 0 ? (
        <p className="section-empty">
          Votes, consensus and the other rules need no model, and are in Compare already. Add a moderator, a
          judge or a baseline to set beside them.
        </p>
      ) : (
        <ul className="card rows">
          {added.map(({ name, verdicts, lacking }) => {
            const { method, description } = described?.find((it) => it.name === name) ?? {};
            const { id, name: model, spec } = (method && moderatorOf(method, overview.moderators)) ?? {};
            const by = spec?.kind === "external" ? "Imported decisions" : (model ?? description);
            const settings = spec?.kind === "model" ? `\n${moderatorSummary(spec)}` : "";
            return (
              <SideRow
                key={name}
                name={name}
                count={formatCount(verdicts, "verdict")}
                action={
                  <IconButton
                    size="small"
                    icon={Trash2}
                    label={`Remove ${name}`}
                    onPress={() => begin({ kind: "remove", method: name })}
                  />
                }
              >
                {id && spec && "card" in spec && spec.card ? (
                  <CardLine
                    moderator={id}
                    what={spec.kind === "policy" ? "A policy" : "An adapter"}
                    runs={spec.card.data.runs}
                  />
                ) : (
                  <p className="muted small truncate" title={`${description}${settings}`}>
                    {spec?.kind === "model" && (spec.adapter || spec.tuned) && (
                      <Badge
                        tone="warning"
                        title="It has no card, so its base and training questions are unknown"
                      >
                        unverified
                      </Badge>
                    )}{" "}
                    {by}
                  </p>
                )}
                {lacking > 0 && !replaying && (
                  <p className="row small method-lacking">
                    <span className="spacer">Not run on {formatCount(lacking, "debate")}</span>
                    <Button size="small" onPress={() => begin({ kind: "finish", method: name })}>
                      Finish…
                    </Button>
                  </p>
                )}
              </SideRow>
            );
          })}
        </ul>
      )}
    </Section>
  );
}
