import type { LucideIcon } from "lucide-react";
import { MenuItem } from "../components/Menu";
import { type Command, type CommandId, commands } from "./commands";
import { runCommand, useLiveCommands } from "./useCommand";

/** An item of a menu that takes its name, shortcut and action from the command table. */
export function CommandMenuItem({ id, icon }: { id: CommandId; icon?: LucideIcon }) {
  const { title, keys }: Command = commands[id];
  const live = useLiveCommands((all) => Boolean(all[id]));
  return (
    <MenuItem {...{ icon, keys }} isDisabled={!live} onAction={() => runCommand(id)}>
      {title}
    </MenuItem>
  );
}
