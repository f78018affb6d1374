import type { ReactNode } from "react";
import { formatNumber } from "./format";
import "./Section.css";

interface SectionProps {
  title: string;
  count?: number;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, count, actions, children }: SectionProps) {
  return (
    <section className="titled" aria-label={title}>
      <div className="row titled-head">
        <h2>{title}</h2>
        <span className="muted numeric spacer">{count ? formatNumber(count) : null}</span>
        {actions}
      </div>
      {children}
    </section>
  );
}
