import type { FileHandle } from "../../../main/api/contract";
import { navigate, useHistory } from "../../app/navigation";
import { toastError } from "../../components/Toasts";
import { pickFiles } from "../../engine/files";

const ANY = { name: "All files", extensions: ["*"] };
export const JSON_FILES = [
  { name: "JSON or JSON Lines", extensions: ["json", "jsonl", "ndjson", "gz"] },
  ANY,
];
export const QUESTION_FILES = [
  { name: "Questions", extensions: ["jsonl", "ndjson", "json", "csv", "tsv", "parquet", "gz"] },
  ANY,
];

/** Hands files to `FileIntake`, which stands on Runs. */
export function takeIn(files: FileHandle[]): void {
  if (files.length === 0) return;
  navigate({ screen: "runs", files }, { replace: useHistory.getState().current.screen === "runs" });
}

const pick = (title: string, filters?: typeof JSON_FILES) => () =>
  pickFiles({ title, filters, multiple: true }).then(takeIn, toastError);

export const pickAnyData = pick("Add questions or debates");
export const pickQuestions = pick("Add question files", QUESTION_FILES);
export const pickDebates = pick("Import debates", JSON_FILES);
