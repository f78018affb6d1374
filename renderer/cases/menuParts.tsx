import { usePrefetchQuery } from "@tanstack/react-query";
import { ChevronDown } from "lucide-react";
import { Popover, Menu as Submenu, SubmenuTrigger } from "react-aria-components";
import { Button } from "../components/Button";
import { MenuItem } from "../components/Menu";
import { engineQuery } from "../engine/useEngine";

export const trigger = (label: string) => (
  <Button variant="ghost">
    {label} <ChevronDown aria-hidden />
  </Button>
);

interface NestedProps {
  label: string;
  /** The method that its items filter by. The engine replays it while the user chooses. */
  method?: string;
  children: React.ReactNode;
}

export function Nested({ label, method, children }: NestedProps) {
  return (
    <SubmenuTrigger>
      <MenuItem>{label}</MenuItem>
      <Popover className="popover" offset={2} crossOffset={-5}>
        <Submenu className="options">{children}</Submenu>
        {method && <ReplayAhead method={method} />}
      </Popover>
    </SubmenuTrigger>
  );
}

function ReplayAhead({ method }: { method: string }) {
  usePrefetchQuery(engineQuery("cases.around", { filter: { verdict: { method } } }, true));
  return null;
}
