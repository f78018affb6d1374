/** What had the focus may have gone. Tab should then go on from the screen's title, not from the sidebar. */
export function catchFocus(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>(".screen-header h1")?.focus();
}
