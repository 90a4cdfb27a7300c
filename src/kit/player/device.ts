// What the player asks of the browser. Each of these may be lacking or may fail, and then the maker is told.

import type { PlayerData } from './data.js';
import type { Place } from './place.js';

/** Tells that something works, or what to know as it does not. */
export type Tell = (trouble?: string) => void;

export interface Memory {
  read(): { at: number; rest?: Partial<Place> };
  write(place: Place): void;
}

/** The address may hold a piece, and a step where storage fails: `#PIECE~STEP`, or in a kit's own file `#STEP`. */
export function fragmentParts(): { link: string; step?: string } {
  const [, link = '', step] = /^#([a-z][\w-]*)?~?(\d+)?/.exec(location.hash) ?? [];
  return { link, step };
}

/** Earlier releases kept one place for all kits of a tour. A kit starts from that, and leaves it as it is. */
export function memoryFor({ hash, kit }: PlayerData, report: Tell, onElsewhere: () => void): Memory {
  const stepKey = `tour-art:${hash}:${kit}`;
  const restKey = `${stepKey}:places`;
  const { link } = fragmentParts();
  let unstored: Place | undefined;
  const trouble = 'This browser will not store your place. Bookmark the page, or note the step, before you close it.';
  addEventListener('storage', ({ key }) => key === restKey && onElsewhere());
  const parsed = (text: string | null): Partial<Place> | undefined => {
    try {
      return JSON.parse(text ?? '');
    } catch {
      return undefined;
    }
  };
  return {
    read() {
      if (unstored) return { at: unstored.at, rest: unstored };
      const { step } = fragmentParts();
      if (step) return { at: Number(step) };
      try {
        const key = localStorage.getItem(stepKey) === null ? `tour-art:${hash}` : stepKey;
        return { at: Number(localStorage.getItem(key)), rest: parsed(localStorage.getItem(`${key}:places`)) };
      } catch {
        return { at: 0 };
      }
    },
    write(place) {
      try {
        localStorage.setItem(stepKey, String(place.at));
        localStorage.setItem(restKey, JSON.stringify(place));
        if (fragmentParts().step) location.replace(`#${link}`);
        unstored = undefined;
      } catch {
        unstored = place;
        location.replace(`#${link && `${link}~`}${place.at}`);
      }
      report(unstored && trouble);
    },
  };
}

/** Says a text, in place of any that is being said. */
export function say(text: string | undefined, report: Tell): void {
  const trouble = 'This browser cannot speak the steps.';
  try {
    speechSynthesis.cancel();
    if (text !== undefined) {
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.lang = 'en';
      utterance.onstart = () => report();
      utterance.onerror = ({ error }) => /interrupted|canceled/.test(error) || report(trouble);
      speechSynthesis.speak(utterance);
    } else report();
  } catch {
    report(text === undefined ? undefined : trouble);
  }
}

/** Busy hands cannot wake a screen. A browser lets go of it whenever the page is hidden, and may grant it only after a key or a tap. */
export function keepAwake(report: Tell): void {
  let isHeld = false;
  const request = async (event?: Event): Promise<void> => {
    if (isHeld || document.hidden) return;
    isHeld = true;
    try {
      const lock = await navigator.wakeLock.request('screen');
      lock.addEventListener?.('release', () => {
        isHeld = false;
      });
      report();
    } catch {
      isHeld = false;
      if (event || !navigator.wakeLock)
        report('This browser will not keep the screen on. Set it to stay on in the settings.');
    }
  };
  for (const type of ['keydown', 'click']) addEventListener(type, request, true);
  document.addEventListener('visibilitychange', () => request());
  void request();
}
