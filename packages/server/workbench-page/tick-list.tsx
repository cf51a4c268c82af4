import type { VNode } from 'preact';

interface Props {
  legend: string;
  texts: readonly { text: string; count?: number }[];
  ticked: readonly string[];
  onTick: (texts: string[], isTicked: boolean) => void;
}

/** Texts to choose from. The button that ticks them all comes after them, so that it is reached by reading them. */
export function TickList({ legend, texts, ticked, onTick }: Props): VNode {
  const all = texts.map(({ text }) => text);
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="ticks">
        {texts.map(({ text, count = 1 }) => (
          <label key={text}>
            <input
              type="checkbox"
              checked={ticked.includes(text)}
              onChange={({ currentTarget }) => onTick([text], currentTarget.checked)}
            />
            <span>
              <bdi>{text}</bdi> {count > 1 && <span class="muted">×{count}</span>}
            </span>
          </label>
        ))}
      </div>
      <div class="row">
        <button type="button" onClick={() => onTick(all, true)}>
          Tick all
        </button>
        <button type="button" onClick={() => onTick(all, false)}>
          Untick all
        </button>
      </div>
    </fieldset>
  );
}
