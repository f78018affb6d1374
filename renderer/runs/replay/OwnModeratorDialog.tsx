import { FileOutput } from "lucide-react";
import { useState } from "react";
import type { FileHandle } from "../../../main/api/contract";
import { Button } from "../../components/Button";
import { FileField } from "../../components/FileField";
import { TextField } from "../../components/TextField";
import { call } from "../../engine/call";
import { useEngine } from "../../engine/useEngine";
import { useExport } from "../../exports/useExport";
import { JSON_FILES } from "../add/pickData";
import { JobDialog } from "../forms/JobDialog";
import "./OwnModeratorDialog.css";

const DECISION = '{"debate": "…", "round": 0, "decision": "STOP", "answer": "B"}';

export function OwnModeratorDialog({ dropped, onClose }: { dropped?: FileHandle; onClose: () => void }) {
  const [file, setFile] = useState(dropped);
  const [typed, setTyped] = useState("");
  const states = useExport();
  const kind = useEngine("export.kinds", {}).data?.find(({ what }) => what === "states");
  const format = kind?.formats[0];
  const fileStem = file?.name.replace(/(\.\w+)?(\.gz)?$/, "");
  return (
    <JobDialog
      title="Your own moderator"
      width={620}
      submit="Import decisions"
      isDisabled={!file}
      start={() =>
        call("import.decisions", { file: file?.handle ?? "", name: typed.trim() || (fileStem ?? "") })
      }
      onClose={onClose}
    >
      <ol className="own-steps">
        <li>
          <div className="row">
            <div className="spacer">
              <h3>Export the states</h3>
              <p className="muted small">{kind?.about}</p>
            </div>
            <Button
              icon={FileOutput}
              isDisabled={!format}
              onPress={() => format && !states.isPending && states.mutate({ what: "states", format })}
            >
              {states.isPending ? "Exporting…" : "Export states…"}
            </Button>
          </div>
        </li>
        <li>
          <h3>Write one decision for each, in any language</h3>
          <pre className="text-block">{DECISION}</pre>
          <p className="muted small">
            With <code>CONTINUE</code>, <code>answer</code> is what it would say if it had to. Add{" "}
            <code>pStop</code> to replay thresholds, and <code>tokens</code> to count its cost.
          </p>
        </li>
        <li>
          <h3>Import the decisions</h3>
          <div className="field-grid" data-columns="2">
            <FileField label="Decisions file" filters={JSON_FILES} value={file} onChange={setFile} />
            <TextField
              name="name"
              label="Name of the method"
              placeholder={fileStem}
              value={typed}
              onChange={setTyped}
            />
          </div>
        </li>
      </ol>
    </JobDialog>
  );
}
