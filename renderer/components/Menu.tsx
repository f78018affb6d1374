import { Check, ChevronRight, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  type MenuItemProps,
  type MenuProps,
  MenuTrigger,
  Popover,
} from "react-aria-components";
import { Keys } from "./Keys";
import "./overlays.css";

/** A menu under `trigger`, which is a Button. React Aria's MenuSection, Header and Separator are styled too. */
export function Menu({ trigger, ...props }: MenuProps<object> & { trigger: ReactNode }) {
  return (
    <MenuTrigger>
      {trigger}
      {/* As a submenu is: dismissed by a click outside, without making the page inert, which restyles all of it. */}
      <Popover className="popover" offset={4} isNonModal trigger="SubmenuTrigger">
        <AriaMenu {...props} className="options" />
      </Popover>
    </MenuTrigger>
  );
}

interface ItemProps extends Omit<MenuItemProps, "children"> {
  children: string;
  icon?: LucideIcon;
  detail?: string;
  keys?: string;
}

export function MenuItem({ children, icon: Icon, detail, keys, ...props }: ItemProps) {
  return (
    <AriaMenuItem textValue={children} {...props} className="option">
      {({ isSelected, selectionMode, hasSubmenu }) => (
        <>
          {Icon && <Icon aria-hidden className="muted" />}
          <span className="truncate">{children}</span>
          <span className="option-detail truncate">{detail}</span>
          {keys && <Keys keys={keys} />}
          {hasSubmenu && <ChevronRight aria-hidden className="muted" />}
          {selectionMode !== "none" && <Check aria-hidden opacity={isSelected ? 1 : 0} />}
        </>
      )}
    </AriaMenuItem>
  );
}
