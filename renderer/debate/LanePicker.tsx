import { ChevronDown } from "lucide-react";
import { memo } from "react";
import type { Lane } from "../../main/api/contract";
import { useOffers } from "../commands/useOffers";
import { Button } from "../components/Button";
import { Menu, MenuItem } from "../components/Menu";
import { usePreferences } from "./usePreferences";

const choose = (name: string, shown: boolean) =>
  usePreferences.setState(({ lanes }) => ({ lanes: { ...lanes, [name]: shown } }));

export const LanePicker = memo(function LanePicker({
  all,
  shown,
  pinned,
}: {
  all: Lane[];
  shown: Lane[];
  pinned: string[];
}) {
  useOffers(() =>
    all
      .filter(({ name }) => !pinned.includes(name))
      .map((lane) => ({
        title: `${shown.includes(lane) ? "Hide" : "Show"} the lane of ${lane.name}`,
        run: () => choose(lane.name, !shown.includes(lane)),
      })),
  );
  return (
    <Menu
      selectionMode="multiple"
      escapeKeyBehavior="none"
      selectedKeys={shown.map(({ name }) => name)}
      disabledKeys={pinned}
      trigger={
        <Button variant="ghost" size="small">
          Methods <ChevronDown aria-hidden />
        </Button>
      }
    >
      {all.map((lane) => (
        <MenuItem
          key={lane.name}
          id={lane.name}
          detail={lane.description}
          onAction={() => choose(lane.name, !shown.includes(lane))}
        >
          {lane.name}
        </MenuItem>
      ))}
    </Menu>
  );
});
