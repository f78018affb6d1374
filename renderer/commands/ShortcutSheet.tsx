import { Dialog } from "../components/Dialog";
import { Facts } from "../components/Facts";
import { Keys } from "../components/Keys";
import { byMenu } from "./commands";
import { useCommandList } from "./useCommand";
import "./commands.css";

export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const commandList = useCommandList();
  const menus = (withKeys: boolean) => byMenu(commandList.filter(({ keys }) => Boolean(keys) === withKeys));
  return (
    <Dialog title="Keyboard shortcuts" width={980} onClose={onClose}>
      <div className="shortcut-sheet">
        {menus(true).map(([menu, commands]) => (
          <section key={menu}>
            <h3 className="muted small">{menu}</h3>
            {commands.map(({ id, title, keys = "" }) => (
              <p key={id} className="row">
                <span className="spacer">{title}</span>
                <span className="visually-hidden">{keys}</span>
                <Keys keys={keys} />
              </p>
            ))}
          </section>
        ))}
      </div>
      <h3>In the command palette</h3>
      <p className="muted small">
        These have no key. Type there also to reach the actions on a run, a method, a model, a job or a reply,
        and the filters of Cases.
      </p>
      <Facts
        facts={Object.fromEntries(
          menus(false).map(([menu, commands]) => [
            menu,
            commands.map(({ title }) => title.replace("…", "")).join(" · "),
          ]),
        )}
      />
    </Dialog>
  );
}
