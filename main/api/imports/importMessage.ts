import { formatNumber } from "../../analysis/figureText";
import type { importDebates } from "../../study/importDebates";
import { count, sentences } from "../wording";

export function importMessage(imported: ReturnType<typeof importDebates>): string {
  const { added, known, extended, decisions, corrections, methods, apart, edited, joined, goldConflicts } =
    imported;
  return sentences(
    `Imported ${count(added, "debate")}.`,
    known > 0 && `The study already had ${formatNumber(known)}.`,
    extended > 0 && `Of those, ${formatNumber(extended)} gained replies.`,
    decisions > 0 && `Added ${count(decisions, "moderator call")}.`,
    corrections > 0 && `Added ${count(corrections, "correction")}.`,
    methods.length > 0 && `New methods: ${methods.join(", ")}.`,
    apart.length > 0 &&
      `The study has other replies for ${apart.join(" and ")}, so the file's are in a run of their own.`,
    edited > 0 &&
      `${count(edited, "debate")} had been edited since the export, and came in as recorded elsewhere, with no decisions or corrections.`,
    joined > 0 && `Gave ${count(joined, "debate")} their question's text.`,
    goldConflicts > 0 &&
      `On ${count(goldConflicts, "debate")} the gold answer differs from the study's, which stands.`,
  );
}
