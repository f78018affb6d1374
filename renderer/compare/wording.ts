import { formatP } from "../../main/api/contract";
import { formatList } from "../components/format";

export {
  formatDifference,
  formatDifferenceInterval,
  formatInterval,
  formatP,
} from "../../main/api/contract";

export const pEquals = (p: number) => (p < 0.001 ? "p < 0.001" : `p = ${formatP(p)}`);

export const listNames = (rows: { name: string }[]) => formatList(rows.map(({ name }) => name));

/** "vote is", or "vote and judge are". */
export const namesAre = (rows: { name: string }[]) => `${listNames(rows)} ${rows.length > 1 ? "are" : "is"}`;
