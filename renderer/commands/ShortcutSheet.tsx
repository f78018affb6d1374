import { Dialog } from "../components/Dialog";
import { Keys } from "../components/Keys";
import { useCommandList } from "./useCommand";
import "./commands.css";

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const commandList = useCommandList();
  const menus = [...new Set(commandList.map(({ menu }) => menu))];
  return (
    <Dialog title="Keyboard shortcuts" width={980} onClose={onClose}>
      <p className="muted small">
        Actions in grey have no key: find them in the command palette. Type there to reach the actions on a
        run, a method, a model, a job or a reply, and the filters of Cases.
      </p>
      <div className="shortcut-sheet">
        {menus.map((menu) => (
          <section key={menu}>
            <h3 className="muted small">{menu}</h3>
            {commandList.map(
              (command) =>
                command.menu === menu &&
                command.keys && (
                  <p key={command.id} className="row">
                    <span className="spacer">{command.title}</span>
                    <span className="visually-hidden">{command.keys}</span>
                    <Keys keys={command.keys} />
                  </p>
                ),
            )}
            <p className="muted small">
              {commandList
                .flatMap((command) =>
                  command.menu === menu && !command.keys ? command.title.replace("…", "") : [],
                )
                .join(" · ")}
            </p>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
