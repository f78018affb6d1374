import { FileSpreadsheet, Library, Play, Plus, Trash2 } from "lucide-react";
import { useOffers } from "../../commands/useOffers";
import { Button, IconButton } from "../../components/Button";
import { formatCount, formatNumber } from "../../components/format";
import { Menu, MenuItem } from "../../components/Menu";
import { Section } from "../../components/Section";
import { pickQuestions } from "../add/pickData";
import type { Overview } from "../overview";
import { begin } from "../task";
import { SideRow } from "./SideRow";

const remove = (set: string, undebated: number) => begin({ kind: "remove questions", set, undebated });

export function QuestionSets({ sets }: { sets: Overview["questionSets"] }) {
  useOffers(() =>
    sets.flatMap(({ name, withText, undebated }) => [
      withText > 0 && { title: `New run on ${name}…`, run: () => begin({ kind: "run", set: name }) },
      undebated > 0 && {
        title: `Remove the undebated questions of ${name}…`,
        run: () => remove(name, undebated),
      },
    ]),
  );
  const add = (
    <Menu
      trigger={
        <Button variant="ghost" size="small" icon={Plus} aria-label="Add questions">
          Add
        </Button>
      }
    >
      <MenuItem icon={Library} onAction={() => begin({ kind: "benchmark" })}>
        A benchmark…
      </MenuItem>
      <MenuItem icon={FileSpreadsheet} onAction={pickQuestions}>
        Question files…
      </MenuItem>
    </Menu>
  );
  return (
    <Section title="Question sets" count={sets.length} actions={add}>
      <ul className="card rows">
        {sets.map(({ name, questions, withText, withGold, undebated }) => {
          const lacks = [
            undebated > 0 && undebated < questions && `${formatNumber(undebated)} not debated`,
            withGold < questions && `${formatNumber(questions - withGold)} without gold`,
            withText < questions && `${formatNumber(questions - withText)} without text`,
          ].filter(Boolean);
          return (
            <SideRow
              key={name}
              name={name}
              count={formatCount(questions, "question")}
              action={
                <span className="button-group">
                  {undebated > 0 && (
                    <IconButton
                      size="small"
                      icon={Trash2}
                      label={`Remove the undebated questions of ${name}`}
                      onPress={() => remove(name, undebated)}
                    />
                  )}
                  <IconButton
                    size="small"
                    icon={Play}
                    label={`Debate ${name}`}
                    isDisabled={withText === 0}
                    onPress={() => begin({ kind: "run", set: name })}
                  />
                </span>
              }
            >
              {lacks.length > 0 && <p className="muted small">{lacks.join(" · ")}</p>}
            </SideRow>
          );
        })}
      </ul>
    </Section>
  );
}
