import type { ReactNode } from "react";
import type { MethodRow } from "../../main/api/contract";
import { MethodName } from "./MethodName";
import { ruledRows } from "./rows";
import type { Figures } from "./view";

interface MethodRowsProps extends Pick<Figures, "report"> {
  /** The cells after the method's name. */
  children(row: MethodRow): ReactNode;
}

/** A table's row for each method that has ruled on some debate. */
export function MethodRows({ report, children }: MethodRowsProps) {
  return ruledRows(report).map((row) => (
    <tr key={row.name} data-kind={row.kind}>
      <MethodName row={row} counted={report.counted} />
      {children(row)}
    </tr>
  ));
}
