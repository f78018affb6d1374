import { BookOpen, ChevronsUpDown, Copy, FilePlus2, FolderOpen } from "lucide-react";
import { Button, Header, MenuSection, Separator } from "react-aria-components";
import type { ShellState } from "../../electron/bridge";
import { CommandMenuItem } from "../commands/CommandMenuItem";
import { useOffers } from "../commands/useOffers";
import { Menu, MenuItem } from "../components/Menu";
import { toastError } from "../components/Toasts";
import { bridge } from "../engine/bridge";
import { Logo } from "./Logo";

export function StudySwitcher({ shell }: { shell: ShellState }) {
  const name = shell.study?.name ?? "No study";
  const others = shell.recent.filter(({ id }) => id !== shell.study?.id);
  useOffers(() =>
    others.map(({ id, name, folder }) => ({
      title: `Open the study ${name} (${folder})`,
      run: () => bridge.request("openRecent", { id }),
    })),
  );
  return (
    <Menu
      trigger={
        <Button className="sidebar-item study-switcher" aria-label={`Study: ${name}`}>
          <Logo />
          <span className="truncate spacer">{name}</span>
          <ChevronsUpDown aria-hidden className="muted" />
        </Button>
      }
    >
      <CommandMenuItem id="newStudy" icon={FilePlus2} />
      <CommandMenuItem id="openStudy" icon={FolderOpen} />
      <CommandMenuItem id="openDemo" icon={BookOpen} />
      <CommandMenuItem id="saveCopy" icon={Copy} />
      {others.length > 0 && (
        <>
          <Separator />
          <MenuSection>
            <Header>Recent</Header>
            {others.map(({ id, name, folder }) => (
              <MenuItem
                key={id}
                detail={folder}
                onAction={() => bridge.request("openRecent", { id }).catch(toastError)}
              >
                {name}
              </MenuItem>
            ))}
          </MenuSection>
        </>
      )}
    </Menu>
  );
}
