import { LINK_EVENT } from '@/session/links';
import { SHARE_KEY, THEME_KEY } from '@/session/storage-keys';

/**
 * Runs before the first paint, so that the chosen theme shows with no flash, and before the router starts, which
 * would otherwise keep a sign-in link's token in the address bar. A share link stays there, to be bookmarked.
 */
export const EARLY_SCRIPT = `(() => {
  const applyTheme = () => {
    document.documentElement.dataset.theme = localStorage.getItem('${THEME_KEY}') ?? 'system';
  };
  const takeLink = () => {
    const link = /^#(token|join|share)=([\\w.~-]*)/.exec(location.hash);
    if (!link) return;
    if (link[1] === 'share') sessionStorage.setItem('${SHARE_KEY}', link[2]);
    else {
      history.replaceState(null, '', location.pathname + location.search);
      window.openedLink = link[0];
    }
    dispatchEvent(new Event('${LINK_EVENT}'));
  };
  takeLink();
  applyTheme();
  addEventListener('hashchange', takeLink);
  addEventListener('storage', applyTheme);
})()`;
