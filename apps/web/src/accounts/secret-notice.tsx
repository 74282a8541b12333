import { useState, type ReactNode } from 'react';
import { Notice } from '@/ui/notice';
import styles from './accounts.module.css';

export function SecretNotice({ secret, children }: { secret: string; children: ReactNode }): ReactNode {
  const [copied, setCopied] = useState<string>();
  // Browsers give a page the clipboard only over TLS or on this machine.
  const copyButton = isSecureContext && (
    <button onClick={() => void navigator.clipboard.writeText(secret).then(() => setCopied(secret))}>
      {copied === secret ? 'Copied' : 'Copy'}
    </button>
  );
  return (
    <Notice tone="accent" action={copyButton}>
      {children} Copy it now: it is not shown again.
      <code className={styles.secret}>{secret}</code>
    </Notice>
  );
}
