import { formatCount, formatNumber } from "../../analysis/figureText";
import type { importDebates } from "../../study/importDebates";
import { sentences } from "../wording";

export function importMessage(imported: ReturnType<typeof importDebates>): string {
  const { added, known, extended, decisions, corrections, methods, apart, edited, joined, goldConflicts } =
    imported;
  return sentences(
    `Imported ${formatCount(added, "debate")}.`,
    known > 0 && `The study already had ${formatNumber(known)}.`,
    extended > 0 && `Of those, ${formatNumber(extended)} gained replies.`,
    decisions > 0 && `Added ${formatCount(decisions, "moderator call")}.`,
    corrections > 0 && `Added ${formatCount(corrections, "correction")}.`,
    methods.length > 0 && `New methods: ${methods.join(", ")}.`,
    apart.length > 0 &&
      `The study has other replies for ${apart.join(" and ")}, so the file's are in a run of their own.`,
    edited > 0 &&
      `${formatCount(edited, "debate")} had been edited since the export, and came in as recorded elsewhere, with no decisions or corrections.`,
    joined > 0 && `Gave ${formatCount(joined, "debate")} their question's text.`,
    goldConflicts > 0 &&
      `On ${formatCount(goldConflicts, "debate")} the gold answer differs from the study's, which stands.`,
  );
}
