import { useCommand } from "../commands/useCommand";
import { useTabCommands } from "../compare/useTabCommands";
import { bridge } from "../engine/bridge";
import { useModelCommands } from "../models/useModelCommands";
import { useRunCommands } from "../runs/useRunCommands";
import { goBack, goForward, showScreen, useHistory } from "./navigation";
import { saveCopy } from "./saveCopy";

/** The commands that are the same on every screen. */
export function useAppCommands({ hasStudy, blind }: { hasStudy: boolean; blind: boolean }): void {
  useCommand("newStudy", () => bridge.request("newStudy", undefined));
  useCommand("openStudy", () => bridge.request("openStudy", undefined));
  useCommand("openDemo", () => bridge.request("openDemo", undefined));
  useCommand("saveCopy", hasStudy && saveCopy);

  // Blind mode covers the screens that these lead to.
  useRunCommands(hasStudy && !blind);
  useTabCommands(hasStudy && !blind);
  useModelCommands(!blind);

  useCommand("debate", () => showScreen("debate"));
  useCommand("compare", () => showScreen("compare"));
  useCommand("cases", () => showScreen("cases"));
  useCommand("runs", () => showScreen("runs"));
  useCommand("models", () => showScreen("models"));

  useCommand("back", useHistory(({ past }) => past.length > 0) && goBack);
  useCommand("forward", useHistory(({ future }) => future.length > 0) && goForward);

  useCommand("themeSystem", () => bridge.request("setTheme", "system"));
  useCommand("themeLight", () => bridge.request("setTheme", "light"));
  useCommand("themeDark", () => bridge.request("setTheme", "dark"));
}
