// An iPhone gives push only to an app on its home screen, and that app shares no storage with Safari.

export const isHomeScreenApp = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

/** An iPad calls itself a Mac. */
export const needsHomeScreen = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0 && !isHomeScreenApp();

/** This page keeps the key in its address, so that an app made from it starts with the seat. */
export const isInstalling = (): boolean => new URLSearchParams(location.search).has('install') && !isHomeScreenApp();
