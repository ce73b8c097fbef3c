/**
 * Moves an element with `will-change: transform` to the right, which then needs neither layout nor paint. To a whole
 * pixel of the screen, so that it stays sharp, and a slow one costs nothing in most frames.
 */
export function slide(element: ElementCSSInlineStyle, pixels: number): void {
  element.style.transform = `translateX(${Math.round(pixels * devicePixelRatio) / devicePixelRatio}px)`;
}
