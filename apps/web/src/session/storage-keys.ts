export const TOKEN_KEY = 'lobscope.token';
export const THEME_KEY = 'lobscope.theme';
