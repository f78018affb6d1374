import { ArrowLeft, ArrowRight, Command, Keyboard, Moon, Sun } from "lucide-react";
import type { ShellState } from "../../electron/bridge";
import { CommandButton } from "../commands/CommandButton";
import { commands } from "../commands/commands";
import { Keys } from "../components/Keys";
import { JobIndicator } from "./JobIndicator";
import { type ScreenName, showScreen } from "./navigation";
import { StudySwitcher } from "./StudySwitcher";
import { screens } from "./screens";

export function Sidebar({ shell, screen }: { shell: ShellState; screen: ScreenName }) {
  return (
    <nav className="sidebar" aria-label="Screens">
      <StudySwitcher shell={shell} />
      {(Object.keys(screens) as ScreenName[]).map((name) => {
        const { title, icon: Icon } = screens[name];
        return (
          <button
            key={name}
            type="button"
            className="sidebar-item"
            aria-current={name === screen ? "page" : undefined}
            onClick={() => showScreen(name)}
          >
            <Icon aria-hidden />
            <span className="spacer">{title}</span>
            <Keys keys={commands[name].keys} />
          </button>
        );
      })}
      <div className="spacer" />
      <JobIndicator screen={screen} />
      <div className="sidebar-footer">
        <CommandButton id="back" icon={ArrowLeft} />
        <CommandButton id="forward" icon={ArrowRight} />
        <span className="spacer" />
        <CommandButton id="palette" icon={Command} />
        <CommandButton id="shortcuts" icon={Keyboard} />
        <span className="when-light">
          <CommandButton id="themeDark" icon={Moon} />
        </span>
        <span className="when-dark">
          <CommandButton id="themeLight" icon={Sun} />
        </span>
      </div>
    </nav>
  );
}
