// Keeps the focus on the page when the control that has it goes away, as a pane's × does.

/** Where the focus may land. Never on a button, which a second Enter would press. */
const CONTENT = '[tabindex="0"]:not(.splitter, .problems)';

/** There, an editor that gets the focus brings up a keyboard over half of the page. */
export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

function isShown(element: Element): boolean {
  return element.getClientRects().length > 0;
}

/** The first content in the closest of `ancestors` that still shows any. */
function heir(ancestors: Element[]): HTMLElement | undefined {
  // The editor takes most keys for itself, a presenter's arrows too. So it gets the focus only from its own side.
  const mayEdit = ancestors.some((ancestor) => ancestor.matches(".editor-side")) && !isTouchScreen();
  const suits = (element: Element): element is HTMLElement =>
    element.matches(CONTENT) && isShown(element) && (mayEdit || !element.matches(".cm-content"));
  for (const ancestor of ancestors) {
    const found = [ancestor, ...ancestor.querySelectorAll(CONTENT)].find(suits);
    if (found) return found;
  }
  return undefined;
}

export function keepFocus(): void {
  /** The element that has the focus, and those around it, from the inside out. */
  let path: Element[] = [];
  const check = (): void => {
    const [focused, ...ancestors] = path;
    if (!focused) return;
    const active = document.activeElement;
    // Measuring would lay the page out after each keystroke.
    if (focused === active && focused.matches(".cm-content")) return;
    if (isShown(focused)) {
      // A click on empty space gives the focus up on purpose.
      if (focused !== active) path = [];
    } else if (active === focused || active === document.body) {
      path = [];
      heir(ancestors)?.focus({ preventScroll: true });
    }
  };
  addEventListener("focusin", (event: Event) => {
    path = event.composedPath().filter((target) => target instanceof Element);
  });
  // Not every browser reports the blur of an element that is removed, and none at once that of one that is hidden.
  addEventListener("focusout", () => queueMicrotask(check));
  new MutationObserver(check).observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
