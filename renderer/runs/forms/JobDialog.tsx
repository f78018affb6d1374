import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from "react";
import { Form } from "react-aria-components";
import type { Job } from "../../../main/api/contract";
import { Button } from "../../components/Button";
import { Dialog } from "../../components/Dialog";
import { Notice } from "../../components/Notice";
import { useAction } from "../../engine/useAction";
import { useJobs } from "../../engine/useJobs";
import { JobMeter } from "../jobs/JobMeter";
import { fieldErrors } from "./fieldErrors";
import "./forms.css";

interface JobDialogProps {
  title: string;
  width?: number;
  submit: string;
  isDisabled?: boolean;
  /** What submitting would do, beside the buttons. */
  summary?: ReactNode;
  /** A field shows the error of the input whose path is its `name`. */
  start: () => Promise<{ job: number }>;
  /** The job has accepted its input, so the form can go. Default: once it reports progress. */
  isAccepted?: (job: Job) => boolean;
  onAccepted?: (job: Job) => void;
  onClose: () => void;
  children: ReactNode;
}

const FIELD = "input:not([type=radio], [type=hidden]), :checked:not(option), button, textarea";

const hasProgress = (job: Job) => job.progress !== null;

/** A form that starts a job. It stays, with all that was typed, until the job has accepted its input. */
export function JobDialog(props: JobDialogProps) {
  const { title, width, submit, isDisabled, summary, start, isAccepted = hasProgress, onClose } = props;
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  const [errors, setErrors] = useState<ReturnType<typeof fieldErrors> | null>(null);
  const fail = (message: string) =>
    setErrors(fieldErrors(message, (name) => Boolean(form.current?.elements.namedItem(name))));
  const starting = useMutation({
    mutationFn: start,
    onError: ({ message }) => fail(message),
    meta: { quiet: true },
  });
  const dismiss = useAction("jobs.dismiss");
  const job = useJobs((jobs) => jobs.find(({ id }) => id === starting.data?.job));
  const busy = starting.isPending || job !== undefined;

  const follow = useEffectEvent((job: Job) => {
    // A run that has begun keeps its card, with "Try again", however soon it fails.
    const begun = isAccepted(job) && (job.state === "paused" || job.runs.length > 0);
    if ((job.state === "failed" || job.state === "paused") && !begun) {
      fail(job.message ?? "");
      dismiss.mutate({ job: job.id });
      starting.reset();
    } else if (job.state === "done" || isAccepted(job)) {
      onClose();
      props.onAccepted?.(job);
    }
  });
  useEffect(() => void (job && follow(job)), [job]);

  useEffect(() => {
    if (!form.current?.contains(document.activeElement))
      form.current?.querySelector<HTMLElement>(FIELD)?.focus();
  }, []);

  useEffect(() => {
    if (!errors || !form.current) return;
    const invalid = [...form.current.querySelectorAll<HTMLElement>("[aria-invalid=true]")];
    for (const field of invalid) field.closest("details")?.setAttribute("open", "");
    if (errors.rest) form.current.lastElementChild?.scrollIntoView({ block: "nearest" });
    invalid[0]?.focus();
  }, [errors]);

  function cancel() {
    if (job) dismiss.mutate({ job: job.id });
    onClose();
  }
  const footer = (
    <>
      <div className="job-form-status numeric">{job ? <JobMeter job={job} /> : summary}</div>
      <Button onPress={cancel}>Cancel</Button>
      <Button variant="primary" type="submit" form={id} isDisabled={isDisabled}>
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, width, footer, onClose }}>
      <Form
        id={id}
        ref={form}
        className="job-form"
        validationBehavior="aria"
        validationErrors={errors?.fields}
        onSubmit={(event) => {
          event.preventDefault();
          if (busy || isDisabled) return;
          setErrors(null);
          starting.mutate();
        }}
      >
        {props.children}
        {errors?.rest && <Notice tone="danger">{errors.rest}</Notice>}
      </Form>
    </Dialog>
  );
}
