import { type ReactNode, useEffect, useRef } from "react";
import { usePaging } from "../commands/usePaging";
import { catchFocus } from "./catchFocus";
import "./layout.css";

interface ScreenProps {
  title: string;
  /** Controls beside the title. */
  toolbar?: ReactNode;
  /** Controls at the far end of the header. */
  actions?: ReactNode;
  /** The content fills the panel and scrolls itself. Otherwise it is a padded, scrolling column. */
  fill?: boolean;
  children: ReactNode;
}

export function Screen({ title, toolbar, actions, fill, children }: ScreenProps) {
  const content = useRef<HTMLDivElement>(null);
  usePaging(!fill && content);
  useEffect(catchFocus, []);
  return (
    <>
      <header className="screen-header">
        <h1 tabIndex={-1}>{title}</h1>
        <div className="row spacer">{toolbar}</div>
        {actions}
      </header>
      <div ref={content} className={fill ? "screen-fill" : "screen-column"}>
        {children}
      </div>
    </>
  );
}
