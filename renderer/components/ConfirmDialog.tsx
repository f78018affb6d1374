import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface ConfirmDialogProps {
  title: string;
  verb: string;
  action: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function ConfirmDialog({ title, verb, action, onClose, children }: ConfirmDialogProps) {
  const { mutate, isPending } = useMutation({ mutationFn: action });
  const footer = (
    <>
      <Button autoFocus isDisabled={isPending} onPress={onClose}>
        Cancel
      </Button>
      <Button
        variant="danger"
        isDisabled={isPending}
        onPress={() => mutate(undefined, { onSuccess: onClose })}
      >
        {verb}
      </Button>
    </>
  );
  return (
    // Once begun, it cannot be called off.
    <Dialog width={420} onClose={() => isPending || onClose()} {...{ title, footer }}>
      <p>{children}</p>
    </Dialog>
  );
}
