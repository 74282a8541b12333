import { useState, type RefCallback } from 'react';

interface Editing {
  /** Undefined while the editor is closed. */
  readonly text: string | undefined;
  readonly setText: (text: string) => void;
  readonly close: () => void;
  /** For the button that opens the editor, which gets the focus back. */
  readonly opener: RefCallback<HTMLButtonElement>;
}

function takeLostFocus(button: HTMLButtonElement | null): void {
  if (document.activeElement === document.body) button?.focus();
}

/** An editor that takes the place of the button that opens it. */
export function useEditing(): Editing {
  const [text, setText] = useState<string>();
  const [wasOpen, setWasOpen] = useState(false);
  function close(): void {
    setText(undefined);
    setWasOpen(true);
  }
  return { text, setText, close, opener: wasOpen ? takeLostFocus : () => undefined };
}
