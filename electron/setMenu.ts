import { app, Menu, type MenuItemConstructorOptions } from "electron";
import type { MenuItem } from "./bridge";

const mac = process.platform === "darwin";

let builtFrom = "";

export function setMenu(items: MenuItem[], run: (id: string) => void): void {
  // Commands come and go at nearly every key, and the engine's answers would wait while a menu is built.
  const table = JSON.stringify(items.map(({ enabled, ...item }) => item));
  if (table !== builtFrom) buildMenu(items, run);
  builtFrom = table;
  const enabled = new Map(items.map(({ id, enabled }) => [id, enabled]));
  for (const item of Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? []) ?? [])
    item.enabled = enabled.get(item.id) ?? item.enabled;
}

/** From the page's command table, with the system's own items around it. */
function buildMenu(items: MenuItem[], run: (id: string) => void): void {
  const systemItems: Record<string, MenuItemConstructorOptions[]> = {
    File: [{ type: "separator" }, { role: mac ? "close" : "quit" }],
    View: [
      { type: "separator" },
      { role: "resetZoom" },
      { role: "zoomIn" },
      { role: "zoomOut" },
      { role: "togglefullscreen" },
      { role: "toggleDevTools", visible: !app.isPackaged },
    ],
  };
  const menus = [...new Set(items.map(({ menu }) => menu))].map((label) => ({
    label,
    submenu: [
      ...items
        .filter(({ menu }) => menu === label)
        .map(({ id, title, accelerator }) => ({
          id,
          label: title,
          // The page hears keys itself, as only it knows when one is being typed into a field.
          // macOS cannot show a key without taking it, so there the bare keys go unshown.
          registerAccelerator: false,
          accelerator: mac && !accelerator?.includes("CmdOrCtrl") ? undefined : accelerator,
          click: () => run(id),
        })),
      ...(systemItems[label] ?? []),
    ],
  }));
  const template: MenuItemConstructorOptions[] = [
    ...menus.slice(0, 1),
    { role: "editMenu" },
    ...menus.slice(1),
  ];
  if (mac) template.unshift({ role: "appMenu" });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
