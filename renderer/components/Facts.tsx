import type { ReactNode } from "react";
import "./layout.css";

/** Terms beside their values. A term with no value is left out. */
export function Facts({ facts, label }: { facts: Record<string, ReactNode>; label?: string }) {
  return (
    <dl className="fact-list" aria-label={label}>
      {Object.entries(facts).map(
        ([term, value]) =>
          value && (
            <div key={term}>
              <dt className="muted">{term}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
