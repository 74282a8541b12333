import { useState, type ComponentProps, type ReactNode } from 'react';
import { Failure } from '@/ui/failure';
import { Field } from '@/ui/field';
import { Form, Row } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import styles from './accounts.module.css';

interface Props {
  button: string;
  /** Gets the fields by name, and may give a confirmation to show. What it throws is shown too. */
  onSubmit: (values: Record<string, string>) => Promise<string | void> | void;
  children: ReactNode;
}

export function AccountForm({ button, onSubmit, children }: Props): ReactNode {
  const [outcome, setOutcome] = useState<{ isSending?: boolean; error?: string; done?: string | void }>({});

  async function submit(form: HTMLFormElement): Promise<void> {
    setOutcome({ isSending: true });
    try {
      setOutcome({ done: await onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>) });
      for (const input of form.querySelectorAll('input')) if (input.type === 'password') input.value = '';
    } catch (error) {
      setOutcome({ error: (error as Error).message });
    }
  }

  return (
    <Form className={styles.form} onSubmit={(form) => void submit(form)}>
      {children}
      <Failure error={outcome.error} />
      {outcome.done ? <Notice tone="good">{outcome.done}</Notice> : null}
      <Row>
        <button className="primary" disabled={outcome.isSending}>
          {button}
        </button>
      </Row>
    </Form>
  );
}

export function Input({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input required {...control} {...input} />}
    </Field>
  );
}

export function NameInput({ value }: { value?: string }): ReactNode {
  return <Input label="Name" name="name" autoComplete="name" maxLength={100} defaultValue={value} />;
}

export function EmailInput({ value }: { value?: string | null }): ReactNode {
  return <Input label="E-mail address" name="email" type="email" autoComplete="username" defaultValue={value ?? ''} />;
}

export function NewPasswordInput(): ReactNode {
  return (
    <Input
      label="New password"
      hint="12 to 128 characters."
      name="password"
      type="password"
      autoComplete="new-password"
      minLength={12}
    />
  );
}
