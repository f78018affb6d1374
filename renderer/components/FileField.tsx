import { FolderOpen, X } from "lucide-react";
import type { FileHandle } from "../../main/api/contract";
import { pickFiles } from "../engine/files";
import { Button, IconButton } from "./Button";
import { toastError } from "./Toasts";

interface FileFieldProps {
  label: string;
  description?: string;
  filters: Parameters<typeof pickFiles>[0]["filters"];
  value: FileHandle | undefined;
  onChange: (file: FileHandle | undefined) => void;
}

export function FileField({ label, description, filters, value, onChange }: FileFieldProps) {
  const pick = () =>
    pickFiles({ title: label, filters }).then(([file]) => file && onChange(file), toastError);
  return (
    <div className="field">
      <span className="field-label">{label}</span>
      <div className="row">
        <Button icon={FolderOpen} aria-label={`Choose the ${label.toLowerCase()}`} onPress={pick}>
          Choose…
        </Button>
        <span className={value ? "truncate" : "muted"}>{value?.name ?? "None"}</span>
        {value && <IconButton size="small" icon={X} label="Clear" onPress={() => onChange(undefined)} />}
      </div>
      {description && <span className="muted small">{description}</span>}
    </div>
  );
}
