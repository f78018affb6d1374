import { Dialog } from "../components/Dialog";
import { AgreementDialog } from "./AgreementDialog";
import { AuthorForm } from "./AuthorForm";
import { CodebookDialog } from "./CodebookDialog";
import { ImportLabelsDialog } from "./ImportLabelsDialog";
import { closeDialog, type LabelDialog } from "./labelDialog";
import { QueuesDialog } from "./QueuesDialog";
import { useAuthor } from "./useLabelling";
import "../debate/dialogs.css";
import "./dialogs.css";

export function LabelDialogs({ dialog }: { dialog: LabelDialog }) {
  const author = useAuthor();
  if (dialog.kind === "import") return <ImportLabelsDialog files={dialog.files} onClose={closeDialog} />;
  if (dialog.kind === "agreement") return <AgreementDialog />;
  if (author) return dialog.kind === "queues" ? <QueuesDialog /> : <CodebookDialog />;
  return (
    <Dialog title="Who is labelling?" width={400} onClose={closeDialog}>
      <AuthorForm />
    </Dialog>
  );
}
