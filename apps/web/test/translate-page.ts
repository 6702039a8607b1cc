/**
 * Does to the page what Chrome's translation does: it swaps each text node for a <font>. React
 * still holds the old node, so it throws when it removes one, and its changes to one go unseen.
 */
export function translatePage(): void {
  const unseen = new MutationObserver(([{ oldValue, target }]) => {
    throw new Error(`“${oldValue}” became “${target.data}”, which a translated page hides.`);
  });
  new MutationObserver(() => {
    if (!document.querySelector('[data-screen]')) return;
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (text.parentElement.closest('font, script, textarea, svg, [translate="no"]')) continue;
      const font = document.createElement('font');
      font.textContent = text.data;
      text.replaceWith(font);
      unseen.observe(text, { characterDataOldValue: true });
    }
  }).observe(document, { subtree: true, childList: true });
}
