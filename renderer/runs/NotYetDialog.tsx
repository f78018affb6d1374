import { Button } from "../components/Button";
import { Dialog } from "../components/Dialog";
import { pickDebates, pickQuestions } from "./add/pickData";
import { begin, endTask } from "./task";

const LACKS = {
  questions: {
    text: "A run has models debate the study’s questions, and it has none yet.",
    files: ["Add question files", pickQuestions],
  },
  debates: {
    text: "Moderators are replayed and trained on recorded debates, and this study has none yet.",
    files: ["Import debates", pickDebates],
  },
} as const;

/** Stands in for a form that would have nothing to work on, and leads to the step before it. */
export function NotYetDialog({ lacks, hasQuestions }: { lacks: keyof typeof LACKS; hasQuestions: boolean }) {
  const {
    text,
    files: [label, pick],
  } = LACKS[lacks];
  const footer = (
    <>
      <Button onPress={pick}>{label}</Button>
      <Button variant="primary" autoFocus onPress={() => begin({ kind: hasQuestions ? "run" : "benchmark" })}>
        {hasQuestions ? "Set up a run" : "Add a benchmark"}
      </Button>
    </>
  );
  return (
    <Dialog title={`Start with ${lacks}`} width={440} footer={footer} onClose={endTask}>
      <p>{text}</p>
    </Dialog>
  );
}
