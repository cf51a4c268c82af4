import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

const PAGE = 25;

/** A list that starts short. `children` gives an item's `<li>`. */
export function ShowMore<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children: (item: Item) => VNode;
}): VNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {items.length > 0 && <ul class="cards">{items.slice(0, shown).map(children)}</ul>}
      {items.length > shown && (
        <button type="button" onClick={() => setShown(shown + PAGE)}>
          Show more of the {items.length}
        </button>
      )}
    </>
  );
}
