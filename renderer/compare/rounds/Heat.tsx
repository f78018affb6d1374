import type { CSSProperties } from "react";
import { type Behind, CasesLink } from "../CasesLink";

/** A count on a tint that deepens with its share of `of`. */
export function Heat({ of, ...behind }: Behind & { of: number }) {
  return (
    <td className="heat">
      <CasesLink {...behind} style={{ "--heat": behind.count / of } as CSSProperties} />
    </td>
  );
}
