import type { FileHandle } from "../../main/api/contract";
import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { Notice } from "../components/Notice";
import { Progress } from "../components/Progress";
import { useAction } from "../engine/useAction";
import { showDialog } from "./labelDialog";
import { useBlind } from "./useLabelling";
import "./dialogs.css";

export function ImportLabelsDialog({ files, onClose }: { files: FileHandle[]; onClose: () => void }) {
  const { mutate, data: report, error, isPending } = useAction("labels.import", { quiet: true });
  const blind = useBlind();
  const seeAgreement = () => {
    onClose();
    showDialog({ kind: "agreement" });
  };
  const footer = (
    <>
      <Button onPress={onClose}>{report ? "Done" : "Cancel"}</Button>
      {report ? (
        <Button variant="primary" isDisabled={blind} onPress={seeAgreement}>
          See the agreement
        </Button>
      ) : (
        <Button
          variant="primary"
          autoFocus
          isDisabled={isPending}
          onPress={() => mutate({ files: files.map(({ handle }) => handle) })}
        >
          Import
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="Import labels" width={560} footer={footer} onClose={onClose}>
      {report ? (
        <ul className="import-report" aria-label="What was imported">
          {report.map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      ) : (
        <p>
          The labels and codebook edits of <b>{files.map(({ name }) => name).join(", ")}</b> join this study
          under their authors’ names. What the study already has is passed over.
        </p>
      )}
      {isPending && <Progress label="Importing" value={null} />}
      {error && <Notice tone="danger">{error.message}</Notice>}
    </Dialog>
  );
}
