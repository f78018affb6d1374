import { type CSSProperties, type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import type { CaseFilter } from "../../main/api/contract";
import { navigate } from "../app/navigation";
import { formatCount, formatNumber } from "../components/format";
import { Tooltip } from "../components/Tooltip";
import { changeView, currentView } from "./view";

/** The debates behind a figure: how to find them, how many they are, and what they have in common. */
export interface Behind {
  filter: CaseFilter;
  count: number;
  about: string;
}

interface CasesLinkProps extends Behind {
  className?: string;
  style?: CSSProperties;
  /** The count, by default. */
  children?: ReactNode;
  /** The words that `children` show, if they are not a string: voice control finds a button by them. */
  reads?: string;
}

/** One figure may stand in several panels. */
const placeOf = (figure: Element, name: string) => `${figure.closest("section")?.ariaLabel}: ${name}`;

/** A number, bar, point or cell that opens the debates behind it. With none behind it, it is only shown. */
export function CasesLink({ filter, count, about, className = "", style, children, reads }: CasesLinkProps) {
  const button = useRef<HTMLButtonElement>(null);
  const opens = `${about}: open ${formatCount(count, "debate")}`;
  const words = typeof children === "string" ? children : reads;
  const name = words ? `${words}, ${opens}` : opens;
  const shown = children ?? formatNumber(count);

  useEffect(() => {
    const left = currentView()?.left;
    if (left && button.current && left.figure === placeOf(button.current, name)) {
      button.current.focus({ preventScroll: true });
    }
  }, [name]);

  if (count === 0) {
    return (
      <span className={`figure figure-none ${className}`} style={style}>
        {shown}
      </span>
    );
  }

  const open = ({ currentTarget }: MouseEvent) => {
    const scrollTop = currentTarget.closest(".compare-page")?.scrollTop ?? 0;
    changeView({ left: { figure: placeOf(currentTarget, name), scrollTop } });
    navigate({ screen: "cases", filter });
  };
  return (
    <Tooltip text={opens}>
      <button
        ref={button}
        type="button"
        className={`figure ${className}`}
        style={style}
        aria-label={name}
        data-cases={JSON.stringify(filter)}
        onClick={open}
      >
        {shown}
      </button>
    </Tooltip>
  );
}
