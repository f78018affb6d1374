import { FileSpreadsheet, Library, Play, Plus } from "lucide-react";
import { useOffers } from "../../commands/useOffers";
import { Button, IconButton } from "../../components/Button";
import { formatCount, formatNumber } from "../../components/format";
import { Menu, MenuItem } from "../../components/Menu";
import { Section } from "../../components/Section";
import { pickQuestions } from "../add/pickData";
import type { Overview } from "../overview";
import { begin } from "../task";
import { SideRow } from "./SideRow";

export function QuestionSets({ sets }: { sets: Overview["questionSets"] }) {
  useOffers(() =>
    sets.map(
      ({ name, withText }) =>
        withText > 0 && { title: `New run on ${name}…`, run: () => begin({ kind: "run", set: name }) },
    ),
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
        {sets.map(({ name, questions, withText, withGold }) => {
          const lacks = [
            withGold < questions && `${formatNumber(questions - withGold)} without gold`,
            withText < questions && `${formatNumber(questions - withText)} without text`,
          ].filter(Boolean);
          return (
            <SideRow
              key={name}
              name={name}
              count={formatCount(questions, "question")}
              action={
                <IconButton
                  size="small"
                  icon={Play}
                  label={`Debate ${name}`}
                  isDisabled={withText === 0}
                  onPress={() => begin({ kind: "run", set: name })}
                />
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
