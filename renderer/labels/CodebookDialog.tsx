import { Plus } from "lucide-react";
import { useState } from "react";
import { Form } from "react-aria-components";
import type { Code } from "../../main/api/contract";
import { Button } from "../components/Button";
import { Checkbox } from "../components/Checkbox";
import { Dialog } from "../components/Dialog";
import { formatTime } from "../components/format";
import { Keys } from "../components/Keys";
import { Notice } from "../components/Notice";
import { Select } from "../components/Select";
import { TextField } from "../components/TextField";
import { useAction } from "../engine/useAction";
import { closeDialog } from "./labelDialog";
import { useAuthor } from "./useLabelling";
import { LABEL_KEYS, useCodebook } from "./useLabelNames";

const NO_KEY = "none";

export function CodebookDialog() {
  const codebook = useCodebook();
  const [editing, setEditing] = useState<Code | "new" | null>(null);
  if (!codebook) return null;
  if (editing) {
    const code = editing === "new" ? undefined : editing;
    const free = LABEL_KEYS.filter(
      (key) => key === code?.key || !codebook.some((other) => other.key === key),
    );
    return <CodeDialog code={code} free={free} onClose={() => setEditing(null)} />;
  }
  const footer = (
    <Button icon={Plus} onPress={() => setEditing("new")}>
      New label
    </Button>
  );
  return (
    <Dialog title="Codebook" width={760} footer={footer} onClose={closeDialog}>
      <table className="table codebook">
        <thead>
          <tr>
            <th>Key</th>
            <th>Label</th>
            <th colSpan={2}>Definition</th>
          </tr>
        </thead>
        <tbody>
          {codebook.map((code) => (
            <tr key={code.code} className={code.retired ? "muted" : undefined}>
              <td>{code.key && <Keys keys={code.key} />}</td>
              <th scope="row">
                {code.name}
                {code.retired && " (retired)"}
              </th>
              <td className="small">{code.definition}</td>
              <td>
                <Button
                  size="small"
                  variant="ghost"
                  aria-label={`Edit ${code.name}`}
                  onPress={() => setEditing(code)}
                >
                  Edit
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}

function CodeDialog({ code, free, onClose }: { code?: Code; free: string[]; onClose: () => void }) {
  const author = useAuthor();
  const start = code ?? { name: "", definition: "", key: free[0] ?? null, retired: false };
  const [fields, setFields] = useState<Pick<Code, "name" | "definition" | "key" | "retired">>(start);
  const set = (change: Partial<typeof fields>) => setFields({ ...fields, ...change });
  const save = useAction("codebook.save", { quiet: true });
  const footer = (
    <>
      <span className="spacer muted small truncate">{code && `Its id stays “${code.code}”.`}</span>
      <Button onPress={onClose}>Cancel</Button>
      <Button variant="primary" type="submit" form="code" isDisabled={fields === code || !fields.name.trim()}>
        Save
      </Button>
    </>
  );
  return (
    <Dialog title={code ? `Edit ${code.name}` : "New label"} width={560} footer={footer} onClose={onClose}>
      <Form
        id="code"
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate({ ...fields, code: code?.code, author }, { onSuccess: onClose });
        }}
      >
        <div className="form-columns">
          <TextField
            label="Name"
            autoFocus
            maxLength={80}
            value={fields.name}
            onChange={(name) => set({ name })}
          />
          <Select
            label="Key"
            value={fields.key ?? NO_KEY}
            options={[NO_KEY, ...free].map((key) => ({ value: key, label: key }))}
            onChange={(key) => set({ key: key === NO_KEY ? null : key })}
          />
        </div>
        <TextField
          label="Definition"
          rows={3}
          value={fields.definition}
          onChange={(definition) => set({ definition })}
        />
        {code && (
          <Checkbox isSelected={fields.retired} onChange={(retired) => set({ retired })}>
            Retired: no longer offered, though labels already given stay
          </Checkbox>
        )}
      </Form>
      {save.error && <Notice tone="danger">{save.error.message}</Notice>}
      {code && (
        <ol className="history code-history" aria-label="History">
          {code.history.toReversed().map(({ name, definition, retired, author: editor, at }) => (
            <li key={`${editor} ${at}`}>
              <p className="row">
                <span className="truncate spacer">
                  {name}
                  {retired && " (retired)"}
                </span>
                <span className="muted">{at ? `${editor} · ${formatTime(at)}` : "As Moot ships it"}</span>
              </p>
              <p className="muted">{definition}</p>
            </li>
          ))}
        </ol>
      )}
    </Dialog>
  );
}
