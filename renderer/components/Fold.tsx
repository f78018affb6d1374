import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import "./Fold.css";

/** `summary` says what is inside, so that nothing that was changed hides. */
export function Fold({ title, summary, children }: { title: string; summary?: string; children: ReactNode }) {
  return (
    <details className="fold">
      <summary>
        <ChevronRight aria-hidden className="muted" />
        <b>{title}</b>
        <span className="muted truncate">{summary}</span>
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
