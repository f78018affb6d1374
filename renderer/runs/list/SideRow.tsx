import type { ReactNode } from "react";

interface SideRowProps {
  name: string;
  count: string;
  action: ReactNode;
  /** Paragraphs under the name. */
  children: ReactNode;
}

export function SideRow({ name, count, action, children }: SideRowProps) {
  return (
    <li className="side-row" aria-label={name}>
      <h3 className="truncate" title={name}>
        {name}
      </h3>
      <span className="muted small numeric">{count}</span>
      {action}
      {children}
    </li>
  );
}
