export const THEME_KEY = 'lobscope.theme';
/** In sessionStorage, so that a share link holds for its own tab only. */
export const SHARE_KEY = 'lobscope.share';
