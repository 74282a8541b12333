import { THEME_KEY, TOKEN_KEY } from '@/session/storage-keys';

/**
 * Runs before the first paint, so that the chosen theme shows with no flash, and before the router starts, which
 * would otherwise keep a sign-in link's token in the address bar.
 */
export const EARLY_SCRIPT = `(() => {
  const applyTheme = () => {
    document.documentElement.dataset.theme = localStorage.getItem('${THEME_KEY}') ?? 'system';
  };
  const takeToken = () => {
    const link = /^#token=([\\w.~-]*)/.exec(location.hash);
    if (!link) return;
    history.replaceState(null, '', location.pathname + location.search);
    localStorage.setItem('${TOKEN_KEY}', link[1]);
    dispatchEvent(new Event('storage'));
  };
  takeToken();
  applyTheme();
  addEventListener('hashchange', takeToken);
  addEventListener('storage', applyTheme);
})()`;
