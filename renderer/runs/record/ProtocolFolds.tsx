import { Checkbox } from "../../components/Checkbox";
import { Fold } from "../../components/Fold";
import { Select } from "../../components/Select";
import { TextField } from "../../components/TextField";
import { debaterName } from "../../debate/debate";
import { type Defaults, hearingSummary, TOPOLOGIES } from "./debateSettings";

type Settings = Pick<Defaults["debate"], "debaters" | "personas" | "topology" | "shuffle" | "anonymise">;

/** One for each seat: those typed for seats that have since been taken away are left out. */
export const personasOf = ({ debaters, personas }: Settings) =>
  Array.from({ length: debaters }, (_, seat) => personas[seat] ?? "");

export function ProtocolFolds({
  value,
  onChange,
}: {
  value: Settings;
  onChange: (change: Partial<Settings>) => void;
}) {
  const personas = personasOf(value);
  const given = personas.filter((persona) => persona.trim()).length;
  return (
    <>
      <Fold title="Who hears whom" summary={hearingSummary(value)}>
        <Select
          label="Topology"
          options={TOPOLOGIES}
          value={value.topology}
          onChange={(topology) => onChange({ topology })}
        />
        <Checkbox isSelected={value.shuffle} onChange={(shuffle) => onChange({ shuffle })}>
          Shuffle: each debater reads the replies in a seeded order of its own
        </Checkbox>
        <Checkbox isSelected={value.anonymise} onChange={(anonymise) => onChange({ anonymise })}>
          Anonymise: replies carry no names, and a debater’s own stands among them
        </Checkbox>
      </Fold>
      <Fold title="Personas" summary={given ? `${given} of ${personas.length} debaters` : "None"}>
        {personas.map((persona, seat) => (
          <TextField
            key={debaterName(seat)}
            label={`${debaterName(seat)}’s persona`}
            placeholder={seat === 0 ? "Such as: You are a sceptic who checks every step." : "None"}
            rows={2}
            value={persona}
            onChange={(text) => onChange({ personas: personas.with(seat, text) })}
          />
        ))}
        <p className="muted small">A persona is that debater’s system message. Nobody else reads it.</p>
      </Fold>
    </>
  );
}
