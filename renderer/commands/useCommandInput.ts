import { useEffect } from "react";
import { useShallow } from "zustand/shallow";
import { isMac } from "../components/Keys";
import { bridge } from "../engine/bridge";
import type { AnyCommandId } from "./commands";
import { runCommand, useCommandList, useLiveCommands } from "./useCommand";

const TYPING = "input:not([type=checkbox], [type=radio]), textarea";
const STEERED_BY_ARROWS = "[role=tablist], [role=slider], [data-own-arrows], .formula";

function keysOf({ key, metaKey, ctrlKey, altKey, shiftKey }: KeyboardEvent): string {
  // Shift is part of a sign such as "?", and a modifier only of letters and named keys.
  const shifted = shiftKey && /^[a-z]/i.test(key);
  const name = key.length === 1 ? key.toUpperCase() : key.replace("Arrow", "");
  return [(isMac ? metaKey : ctrlKey) && "Mod", altKey && "Alt", shifted && "Shift", name]
    .filter(Boolean)
    .join("+");
}

export function onKeyDown(event: KeyboardEvent): void {
  const keys = keysOf(event);
  const live = useLiveCommands.getState();
  const command = useCommandList
    .getState()
    .find((candidate) => candidate.keys === keys && live[candidate.id]);
  const target = event.target as Element;
  if (!command || document.querySelector(".backdrop, .popover")) return;
  // A field has its own undo.
  if ((!keys.startsWith("Mod") || keys.endsWith("+Z")) && target.closest(TYPING)) return;
  if (event.key.startsWith("Arrow") && target.closest(STEERED_BY_ARROWS)) return;
  event.preventDefault();
  event.stopPropagation();
  // A key that is held down must not label case after case.
  if (!(event.repeat && command.menu === "Labels")) void runCommand(command.id);
}

function onMouseUp({ button }: MouseEvent): void {
  if (button === 3) void runCommand("back");
  if (button === 4) void runCommand("forward");
}

/** Connects the command table to the keyboard, the mouse's side buttons and the system's menu bar. */
export function useCommandInput(): void {
  useEffect(() => {
    const listening = new AbortController();
    // Captured, since React Aria's controls stop the keys that reach them.
    window.addEventListener("keydown", onKeyDown, { capture: true, signal: listening.signal });
    window.addEventListener("mouseup", onMouseUp, { signal: listening.signal });
    const stop = bridge.onEvent((event) => event.type === "command" && runCommand(event.id as AnyCommandId));
    return () => {
      listening.abort();
      stop();
    };
  }, []);

  const commandList = useCommandList();
  // By name, so that the menu is not built again each time that a command merely changes hands.
  const enabled = useLiveCommands(
    useShallow((live) => commandList.map(({ id }) => id).filter((id) => live[id])),
  );
  useEffect(() => {
    const items = commandList.map(({ id, title, menu, keys }) => ({
      id,
      title,
      menu,
      accelerator: keys?.replace("Mod", "CmdOrCtrl"),
      enabled: enabled.includes(id),
    }));
    void bridge.request("setMenu", items);
  }, [commandList, enabled]);
}
