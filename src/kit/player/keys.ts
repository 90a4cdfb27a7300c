const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ' ': 1,
  Enter: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
  Backspace: -1,
};
const JUMPS: Readonly<Record<string, number>> = { Home: -Infinity, End: Infinity };

/** A pedal's keys mean the same whatever was last touched. Only typing a step, or a control reached by Tab, keeps Enter. */
export function listenToKeys(step: (by: number) => void, jump: (to: number) => void): void {
  let isTabbing = false;
  addEventListener('pointerdown', () => {
    isTabbing = false;
  });
  const isTheControls = ({ key, target }: KeyboardEvent): boolean => {
    if (target instanceof HTMLInputElement) return target.value !== '' && /^(Enter|Backspace|Home|End)$/.test(key);
    return key === 'Enter' && isTabbing && target !== document.body;
  };
  const isOurs = (event: KeyboardEvent): boolean =>
    (event.key in STEPS || event.key in JUMPS) &&
    !(event.altKey || event.ctrlKey || event.metaKey) &&
    !isTheControls(event);
  addEventListener(
    'keydown',
    (event) => {
      isTabbing ||= event.key === 'Tab';
      if (!isOurs(event)) return;
      event.preventDefault();
      (document.activeElement as HTMLElement | null)?.blur();
      // A foot that rests on the pedal is one step.
      if (event.repeat) return;
      if (event.key in JUMPS) jump(JUMPS[event.key]);
      else step(STEPS[event.key]);
    },
    true,
  );
}
