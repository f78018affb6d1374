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
      <Button autoFocus onPress={onClose}>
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
    <Dialog width={420} {...{ title, footer, onClose }}>
      <p>{children}</p>
    </Dialog>
  );
}
