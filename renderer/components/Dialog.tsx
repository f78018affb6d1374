import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";
import { Button } from "./Button";
import { catchFocus } from "./catchFocus";
import "./overlays.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  /** In pixels. Defaults to 520. */
  width?: number;
  /** The buttons, the main one last. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, width = 520, footer, children }: DialogProps) {
  // React Aria takes a frame to give the focus back, if what opened the dialog is still there.
  useEffect(() => () => void requestAnimationFrame(() => requestAnimationFrame(catchFocus)), []);
  return (
    // A stray click must not throw away a half-filled form.
    <ModalOverlay className="backdrop" isOpen isDismissable={!footer} onOpenChange={onClose}>
      <Modal className="modal" style={{ width }}>
        <AriaDialog className="dialog">
          <div className="dialog-header">
            <Heading slot="title">{title}</Heading>
            <Button variant="ghost" className="icon-button" icon={X} aria-label="Close" onPress={onClose} />
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text is scrolled with the arrow keys. */}
          <div className="dialog-body" tabIndex={0}>
            {children}
          </div>
          {footer && <div className="dialog-footer">{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
