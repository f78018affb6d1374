import type { RefObject } from "react";
import { useCommand } from "./useCommand";

/** Page Up and Page Down scroll this element, wherever the focus is. */
export function usePaging(scroller: RefObject<HTMLElement | null> | false): void {
  const scroll = (pages: number) =>
    scroller && (() => scroller.current?.scrollBy(0, pages * scroller.current.clientHeight));
  useCommand("pageUp", scroll(-0.8));
  useCommand("pageDown", scroll(0.8));
}
