import { CircleAlert, CircleCheck, X } from "lucide-react";
import { create } from "zustand";
import { Button } from "./Button";
import "./Toasts.css";

interface Toast {
  text: string;
  failed: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 5000;
const useToasts = create<Toast[]>(() => []);

const dismiss = (toast: Toast) => useToasts.setState((all) => all.filter((other) => other !== toast), true);
const show = (toast: Toast) =>
  useToasts.setState((all) => [...all.filter(({ text }) => text !== toast.text), toast].slice(-4), true);

/** Says that something is done, then goes away. */
export function toast(text: string, action?: Toast["action"]): void {
  const shown = { text, failed: false, action };
  show(shown);
  setTimeout(() => dismiss(shown), action ? 2 * SHOWN_MS : SHOWN_MS);
}

/** Stays until it is dismissed: the cause may take a while to read. */
export function toastError(error: unknown): void {
  show({ text: error instanceof Error ? error.message : String(error), failed: true });
}

export function Toasts() {
  return (
    // The attribute keeps toasts within reach while a dialog is open.
    <section className="toasts" aria-label="Notifications" data-react-aria-top-layer>
      {useToasts().map((shown) => (
        <div key={shown.text} className="toast" role={shown.failed ? "alert" : "status"}>
          {shown.failed ? <CircleAlert color="var(--danger)" /> : <CircleCheck color="var(--correct)" />}
          <p>{shown.text}</p>
          {shown.action && (
            <Button size="small" onPress={shown.action.run}>
              {shown.action.label}
            </Button>
          )}
          <button type="button" aria-label="Dismiss" className="muted" onClick={() => dismiss(shown)}>
            <X aria-hidden />
          </button>
        </div>
      ))}
    </section>
  );
}
