import { useState } from "react";
import {
  Autocomplete,
  Dialog,
  Header,
  Input,
  Menu,
  MenuSection,
  Modal,
  ModalOverlay,
  TextField,
  useFilter,
} from "react-aria-components";
import { flushSync } from "react-dom";
import { MenuItem } from "../components/Menu";
import { byMenu } from "./commands";
import { runAction, runCommand, useCommandList, useLiveCommands } from "./useCommand";
import { type Offer, useCurrentOffers } from "./useOffers";
import "./commands.css";

const MOST_OFFERS = 40;

/** `screen` is the title of the one that is shown, whose commands come first. */
export function CommandPalette({ screen, onClose }: { screen: string; onClose: () => void }) {
  const { contains } = useFilter({ sensitivity: "base" });
  const commandList = useCommandList();
  const live = useLiveCommands();
  const offers = useCurrentOffers();
  const [typed, setTyped] = useState("");
  const words = typed.split(" ").filter(Boolean);
  const matches = ({ title }: Offer) => words.every((word) => contains(title, word));
  const entries: (Offer & { id: string; keys?: string; menu?: string })[] = [
    ...commandList
      .filter(({ id }) => live[id] && id !== "palette")
      .map((command) => ({ ...command, run: () => runCommand(command.id) }))
      .filter(matches)
      .sort((a, b) => Number(contains(b.title, typed)) - Number(contains(a.title, typed))),
    // There may be hundreds, so they wait to be asked for.
    ...(words.length ? offers : [])
      .map((offer, index) => ({ ...offer, id: `offer ${index}` }))
      .filter(matches)
      .slice(0, MOST_OFFERS),
  ];
  function choose(run: Offer["run"]) {
    // The page is inert until the palette has gone, and React Aria gives the focus back a frame later.
    // An action may move the focus, or ask where it is.
    flushSync(onClose);
    requestAnimationFrame(() => runAction(run));
  }
  const item = ({ id, title, keys, run }: (typeof entries)[number]) => (
    <MenuItem key={id} id={id} keys={keys} onAction={() => choose(run)}>
      {title}
    </MenuItem>
  );
  const menus = byMenu(entries.toSorted((a, b) => Number(b.menu === screen) - Number(a.menu === screen)));

  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="modal palette">
        <Dialog className="dialog" aria-label="Command palette">
          <Autocomplete inputValue={typed} onInputChange={setTyped}>
            <TextField aria-label="Command" autoFocus>
              <Input
                placeholder="Type a command, or the name of something on the screen…"
                role="combobox"
                aria-expanded
              />
            </TextField>
            <Menu
              className="options"
              renderEmptyState={() => <p className="option muted">No such command</p>}
            >
              {words.length > 0
                ? entries.map(item)
                : menus.map(([menu, own]) => (
                    <MenuSection key={menu}>
                      <Header>{menu}</Header>
                      {own.map(item)}
                    </MenuSection>
                  ))}
            </Menu>
          </Autocomplete>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
