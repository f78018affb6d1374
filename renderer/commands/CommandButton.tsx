import type { LucideIcon } from "lucide-react";
import { memo } from "react";
import { IconButton } from "../components/Button";
import { type Command, type CommandId, commands } from "./commands";
import { runCommand, useLiveCommands } from "./useCommand";

/** An icon button that takes its name, shortcut and action from the command table. */
export const CommandButton = memo(function CommandButton({
  id,
  ...props
}: {
  id: CommandId;
  icon: LucideIcon;
  size?: "small";
  "aria-pressed"?: boolean;
}) {
  const { title, keys }: Command = commands[id];
  const live = useLiveCommands((all) => Boolean(all[id]));
  return (
    <IconButton {...props} label={title} keys={keys} isDisabled={!live} onPress={() => runCommand(id)} />
  );
});
