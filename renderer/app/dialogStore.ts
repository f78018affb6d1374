import { create } from "zustand";
import { type ScreenName, showScreen, useHistory } from "./navigation";
import { useShell } from "./useShell";

/**
 * What a dialog is open for, kept outside its component so that a command can open it from anywhere.
 * `home` is the screen that draws it, if only one does.
 */
export function dialogStore<About>(home?: ScreenName) {
  const useAbout = create<About | null>(() => null);
  const close = () => useAbout.setState(null, true);
  function open(about: About): void {
    if (home) showScreen(home);
    useAbout.setState(about, true);
  }
  // Otherwise it would come back unasked, on a later visit or over another study.
  useHistory.subscribe((now, before) => now.current.screen !== before.current.screen && close());
  useShell.subscribe((now, before) => now?.study?.id !== before?.study?.id && close());
  return [useAbout, open, close] as const;
}
