import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { focusHeading } from './focus-heading.ts';
import { settleAfter } from './settle.ts';
import { TickList } from './tick-list.tsx';
import type { Offer, Workbench } from './use-workbench.ts';
import { count } from './words.ts';

/** They arrive while the user works on, so they go below all else and move nothing. */
export function Offers({ workbench }: { workbench: Workbench }): VNode {
  return (
    <>
      {workbench.offers.map((offer) => (
        <OfferForm key={offer.label} workbench={workbench} offer={offer} />
      ))}
    </>
  );
}

/** For the footer, which is always in view. */
export function OfferLink({ offers: [offer] }: { offers: Offer[] }): VNode | null {
  useLayoutEffect(() => {
    // The footer has grown over what was above it.
    if (offer) settleAfter();
  }, [offer?.label]);
  if (!offer) return null;
  return (
    <p class="offer-link">
      <button type="button" onClick={() => document.querySelector<HTMLElement>('.offer h3')?.focus()}>
        See {count(offer.texts.length, 'earlier answer')} like <bdi>{offer.label}</bdi>
      </button>
    </p>
  );
}

function OfferForm({ workbench, offer }: { workbench: Workbench; offer: Offer }): VNode {
  const { view, answer, dropOffer } = workbench;
  const { label } = offer;
  const [ticked, setTicked] = useState<string[]>([]);
  const texts = offer.texts.filter((text) => ticked.includes(text));
  const close = (): void => {
    dropOffer(label);
    settleAfter();
    focusHeading();
  };
  async function move(): Promise<void> {
    if (texts.length > 0 && (await answer({ texts, label, replaces: view.outOfScope })) === null) close();
  }
  return (
    <section class="card offer">
      <h3 tabIndex={-1}>
        Are these <bdi>{label}</bdi> too?
      </h3>
      <TickList
        legend="You answered them as out of scope. Tick those that belong to the new intent."
        texts={offer.texts.map((text) => ({ text }))}
        ticked={texts}
        onTick={(chosen, isTicked) =>
          setTicked((now) => (isTicked ? [...now, ...chosen] : now.filter((text) => !chosen.includes(text))))
        }
      />
      <div class="row">
        <button type="button" class="primary" aria-disabled={texts.length === 0} onClick={move}>
          Move {count(texts.length, 'text')} to <bdi>{label}</bdi>
        </button>
        <button type="button" onClick={close}>
          Leave them
        </button>
      </div>
    </section>
  );
}
