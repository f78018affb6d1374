import "katex/dist/katex.min.css";
import katex from "katex";
import QuickLRU from "quick-lru";
import { useLayoutEffect, useRef } from "react";

/** Copying a formula is many times quicker than typesetting it. */
const recent = new QuickLRU<string, Node | null>({ maxSize: 200 });

/** Null for a formula that KaTeX cannot read. */
export function typeset({ tex, display }: { tex: string; display: boolean }): Node | null {
  const key = `${display} ${tex}`;
  const known = recent.get(key);
  if (known !== undefined) return known;
  const holder = document.createElement("span");
  try {
    // Without trust, KaTeX makes no link, image or attribute.
    katex.render(tex, holder, {
      displayMode: display,
      output: "html",
      trust: false,
      strict: false,
      maxSize: 10,
    });
  } catch {
    holder.replaceChildren();
  }
  recent.set(key, holder.firstChild);
  return holder.firstChild;
}

/** A formula that is too wide scrolls, so the keyboard must be able to reach it. */
const reachIfTooWide = (holder: HTMLElement) => {
  const observer = new ResizeObserver(() => {
    if (holder.scrollWidth > holder.clientWidth) holder.tabIndex = 0;
    else holder.removeAttribute("tabindex");
  });
  observer.observe(holder);
  return () => observer.disconnect();
};

/** A formula that KaTeX cannot read is shown as it was written. */
export function Formula({ tex, display, source }: { tex: string; display: boolean; source: string }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(typeset({ tex, display })?.cloneNode(true) ?? source);
    if (display && holder.current) return reachIfTooWide(holder.current);
  }, [tex, display, source]);
  // Screen readers get the source. KaTeX's hidden MathML twin would add half to the time of layout.
  return (
    <span
      ref={holder}
      role="math"
      aria-label={tex}
      className="formula"
      data-source={source}
      data-display={display || undefined}
    />
  );
}
