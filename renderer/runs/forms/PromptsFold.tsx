import { RotateCcw } from "lucide-react";
import { Button } from "../../components/Button";
import { Fold } from "../../components/Fold";
import { TextField } from "../../components/TextField";
import { namesIn, PROMPTS, type Prompts, promptsSummary } from "./prompts";
import "./forms.css";

interface PromptsFoldProps<Own> {
  title: string;
  path: string;
  value: Own;
  defaults: Own;
  onChange: (prompts: Own) => void;
}

export function PromptsFold<Own extends Prompts>(props: PromptsFoldProps<Own>) {
  const { title, path, value, defaults, onChange } = props;
  return (
    <Fold title={title} summary={promptsSummary(value, defaults)}>
      {namesIn(defaults).map((name) => (
        <div key={name} className="prompt-field">
          <TextField
            name={path + name}
            label={PROMPTS[name].label}
            description={`Needs ${PROMPTS[name].needs}. {{format}} says what form the answer takes.`}
            rows={5}
            mono
            spellCheck="false"
            value={value[name]}
            onChange={(text) => onChange({ ...value, [name]: text })}
          />
          {value[name] !== defaults[name] && (
            <Button
              variant="ghost"
              size="small"
              icon={RotateCcw}
              aria-label={`Reset the prompt “${PROMPTS[name].label}”`}
              onPress={() => onChange({ ...value, [name]: defaults[name] })}
            >
              Reset
            </Button>
          )}
        </div>
      ))}
    </Fold>
  );
}
